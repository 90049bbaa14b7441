#include "solutions.h"

#include "gw-language.h"

char *
solution_choose(const GwJudge *judge, const char *suffix, const char *bug)
{
  g_setenv("JUDGE", judge->id, TRUE);
  solution_choose_bug(bug);
  return g_strdup_printf("%s/%s.%s", SOLUTIONS_DIR, judge->puzzle->id, suffix);
}

void
solution_choose_bug(const char *bug)
{
  g_setenv("BUG", bug != NULL ? bug : "", TRUE);
}

char *
solution_read(const GwJudge *judge, const char *suffix, ...)
{
  g_autofree char *path = solution_choose(judge, suffix, NULL);
  g_autofree char *text = NULL;
  va_list texts;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  GString *code = g_string_new(text);
  va_start(texts, suffix);
  for (const char *old; (old = va_arg(texts, const char *)) != NULL;)
    g_assert_cmpuint(g_string_replace(code, old, va_arg(texts, const char *), 1), ==, 1);
  va_end(texts);
  return g_string_free(code, FALSE);
}

GwTestList *
solution_levels(const GwJudge *judge, const char *const *sketches)
{
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  for (; *sketches != NULL; sketches++) {
    g_autoptr(GwLevel) level = gw_level_new_from_sketch(judge->puzzle, *sketches);
    g_ptr_array_add(entries, gw_entry_new(level, *sketches, NULL));
  }
  return gw_test_list_new_singles(entries, NULL);
}

gboolean
solution_can_build(const char *path)
{
  const GwLanguage *language = gw_language_of(path, NULL);
  g_autoptr(GError) error = NULL;

  g_free(gw_language_find_tool(language, language->builders, &error));
  if (error != NULL)
    g_test_skip(error->message);
  return error == NULL;
}

GwStressOptions
solution_stress_options(const GwJudge *judge)
{
  GwStressOptions options = GW_STRESS_OPTIONS_DEFAULT;

  options.judge = judge;
  options.seconds = options.shrink_seconds = options.run.seconds = 0;
  options.limits.threads = 2;
  return options;
}
