#include "gw-data-files.h"

#include "gw-budget.h"
#include "gw-language.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
  MAX_NAMES = 8
};

#define USUAL_NAME "input.txt"

GStrv
gw_data_files_in_code(const char *code)
{
  g_autoptr(GRegex) literal = g_regex_new(
      "[\"'`]([^\"'`/\\x00-\\x1f\\x7f][^\"'`\\x00-\\x1f\\x7f]{0,200}?\\.(?:txt|in|inp|out))[\"'`]",
      G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  GPtrArray *names = g_ptr_array_new();

  for (g_regex_match(literal, code, 0, &match);
       g_match_info_matches(match) && names->len < MAX_NAMES; g_match_info_next(match, NULL)) {
    g_autofree char *written = g_match_info_fetch(match, 1);
    g_autoptr(GString) name = g_string_new(written);

    g_string_replace(name, "\\\\", "\\", 0);
    if (strstr(name->str, "..") == NULL && g_utf8_validate(name->str, -1, NULL) &&
        !g_ptr_array_find_with_equal_func(names, name->str, g_str_equal, NULL))
      g_ptr_array_add(names, g_strdup(name->str));
  }
  g_ptr_array_add(names, NULL);
  return (GStrv)g_ptr_array_free(names, FALSE);
}

GStrv
gw_data_files_in_command(const char *const *command)
{
  g_autoptr(GString) code = g_string_new(NULL);
  g_autoptr(GMappedFile) program = g_mapped_file_new(command[0], FALSE, NULL);

  if (program != NULL && g_mapped_file_get_length(program) > 0 &&
      memmem(g_mapped_file_get_contents(program), g_mapped_file_get_length(program), USUAL_NAME,
             strlen(USUAL_NAME)) != NULL)
    g_string_append(code, "'" USUAL_NAME "'\n");
  for (; *command != NULL; command++) {
    g_autofree char *text = NULL;
    if (gw_language_of(*command, NULL) != NULL && g_file_test(*command, G_FILE_TEST_IS_REGULAR) &&
        g_file_get_contents(*command, &text, NULL, NULL))
      g_string_append(code, text);
  }
  return gw_data_files_in_code(code->str);
}

static gboolean
is_for_output(const char *name)
{
  return g_regex_match_simple("^(?!.*input).*(out|ans|result)[^/\\\\]*$", name, G_REGEX_CASELESS,
                              0);
}

/* A name that cannot be a file here leaves the program without it, as on a judge. */
void
gw_data_files_write(const char *const *names, const GwScratch *folder, const char *input)
{
  for (; *names != NULL; names++) {
    g_autofree char *path = g_build_filename(folder, *names, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    if (g_mkdir_with_parents(parent, S_IRWXU) == 0 && !is_for_output(*names))
      gw_scratch_write(folder, *names, input, NULL);
  }
}

void
gw_data_files_read(const char *const *names, const GwScratch *folder, GString *output)
{
  for (; *names != NULL; names++)
    if (is_for_output(*names))
      gw_scratch_read(folder, *names, GW_MAX_OUTPUT_MIB * GW_MIB, output);
}
