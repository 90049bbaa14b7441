#include "gw-package.h"

#include "package/gw-package-files.h"

#include <string.h>

typedef struct {
  const GwJudge *judge;
  GwPackageLimits limits;
  GHashTable *seen;  /* the headers of both kinds */
  GString *includes; /* of the C library, which go to the top */
  GString *body;
} Joining;

GwPackageLimits
gw_package_limits(const GwJudge *judge)
{
  return (GwPackageLimits){judge->min_side, gw_judge_test_side(judge),
                           judge->check_promises != NULL};
}

char *
gw_package_text(const GwJudge *judge, const char *name)
{
  const char *folders[][2] = {{judge->puzzle->id, judge->id}, {judge->puzzle->id, ""}, {"", ""}};

  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
    g_autofree char *path =
        g_build_path("/", "/puzzles", folders[i][0], "package", folders[i][1], name, NULL);
    g_autoptr(GBytes) bytes =
        g_resource_lookup_data(gw_package_files_get_resource(), path, 0, NULL);
    if (bytes != NULL)
      return g_strdup(g_bytes_get_data(bytes, NULL));
  }
  g_error("%s has no %s", judge->name, name);
}

/* Fills in the constants of problem-limits.h. */
static void
append_line(Joining *joining, const char *line)
{
  const struct {
    const char *start;
    int value;
  } constants[] = {
      {"  MIN_SIDE = ", joining->limits.min_side},
      {"  MAX_SIDE = ", joining->limits.max_side},
      {"  HAS_PROMISES = ", joining->limits.has_promises},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(constants); i++) {
    if (g_str_has_prefix(line, constants[i].start)) {
      g_string_append_printf(joining->body, "%s%d", constants[i].start, constants[i].value);
      line = strchr(line, ',');
    }
  }
  if (*line != '\0' || !g_str_has_suffix(joining->body->str, "\n\n"))
    g_string_append_printf(joining->body, "%s\n", line);
}

static void
append_source(Joining *joining, const char *text)
{
  g_auto(GStrv) lines = g_strsplit(text, "\n", 0);

  for (GStrv line = lines; *line != NULL; line++) {
    if (g_str_has_prefix(*line, "#include <")) {
      if (g_hash_table_add(joining->seen, g_strdup(*line)))
        g_string_append_printf(joining->includes, "%s\n", *line);
    } else if (!g_str_has_prefix(*line, "#include ") && !g_str_equal(*line, "#pragma once")) {
      append_line(joining, *line);
    }
  }
}

/* A header goes before the whole of the file that includes it, so that each keeps its own head. */
static void
append_headers(Joining *joining, const char *text)
{
  g_auto(GStrv) pieces = g_regex_split_simple("^#include \"(.+)\"$", text, G_REGEX_MULTILINE, 0);

  for (guint i = 1; i < g_strv_length(pieces); i += 2) {
    if (!g_hash_table_add(joining->seen, g_strdup(pieces[i])))
      continue;
    g_autofree char *header = gw_package_text(joining->judge, pieces[i]);
    append_headers(joining, header);
    append_source(joining, header);
  }
}

char *
gw_package_program(const GwJudge *judge, const char *name, GwPackageLimits limits)
{
  g_autofree char *text = gw_package_text(judge, name);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GString) includes = g_string_new(NULL);
  g_autoptr(GString) body = g_string_new(NULL);
  Joining joining = {judge, limits, seen, includes, body};
  const char *past_head = strstr(text, "\n#include ") + 1;

  append_headers(&joining, past_head);
  append_source(&joining, past_head);
  return g_strdup_printf("%.*s%s\n%s\n", (int)(past_head - text), text, includes->str,
                         g_strchomp(body->str));
}
