#include "gw-headers.h"

#include "gw-language.h"

#include <stdlib.h>
#include <string.h>

enum {
  MAX_INCLUDES = 4096
};

typedef struct {
  char *top; /* the source's folder, with no link in it and a slash at its end */
  GRegex *include;
  GPtrArray *found;
  int n_includes;
} Search;

gboolean
gw_is_header(const char *name)
{
  return g_regex_match_simple("\\.(h|hh|hpp|hxx|h\\+\\+|inc|inl|ipp|tpp)$", name,
                              G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gboolean
holds_sources(const char *folder)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;)
    if (gw_language_of(name, NULL) != NULL)
      return TRUE;
  return FALSE;
}

/* `path` has no link in it. */
static gboolean
belongs(const Search *search, const char *path)
{
  if (!g_str_has_prefix(path, search->top) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return FALSE;

  const char *below = path + strlen(search->top);
  if (strstr(below - 1, "/.") != NULL || !gw_is_header(below))
    return FALSE;
  for (const char *slash = below; (slash = strchr(slash + 1, '/')) != NULL;) {
    g_autofree char *folder = g_strndup(path, slash - path);
    if (holds_sources(folder))
      return FALSE;
  }
  return TRUE;
}

static void
add_header(Search *search, const char *folder, const char *name)
{
  g_autofree char *named = g_canonicalize_filename(name, folder);
  g_autofree char *path = realpath(named, NULL);

  if (path != NULL && !g_ptr_array_find_with_equal_func(search->found, path, g_str_equal, NULL) &&
      belongs(search, path))
    g_ptr_array_add(search->found, g_steal_pointer(&path));
}

/* The compiler looks beside the file that includes, and then beside the source. */
static void
add_included(Search *search, const char *code, const char *folder)
{
  g_autoptr(GMatchInfo) match = NULL;

  for (g_regex_match(search->include, code, 0, &match);
       g_match_info_matches(match) && search->n_includes++ < MAX_INCLUDES;
       g_match_info_next(match, NULL)) {
    g_autofree char *name = g_match_info_fetch(match, 1);
    add_header(search, folder, name);
    add_header(search, search->top, name);
  }
}

GStrv
gw_headers_find(const char *code, const char *folder)
{
  g_autofree char *real = realpath(folder, NULL);
  g_autofree char *top = g_build_filename(real != NULL ? real : folder, "/", NULL);
  g_autoptr(GRegex) include =
      g_regex_new("#[ \\t]*include[ \\t]*\"([^\"\\n]+)\"", G_REGEX_RAW, 0, NULL);
  Search search = {top, include, g_ptr_array_new()};

  add_included(&search, code, top);
  for (guint i = 0; i < search.found->len; i++) {
    g_autofree char *beside = g_path_get_dirname(search.found->pdata[i]);
    g_autofree char *text = NULL;
    if (g_file_get_contents(search.found->pdata[i], &text, NULL, NULL))
      add_included(&search, text, beside);
  }
  g_ptr_array_add(search.found, NULL);
  return (GStrv)g_ptr_array_free(search.found, FALSE);
}
