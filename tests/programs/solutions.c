#include "fixtures.h"

#include "gw-language.h"
#include "gw-validate.h"

void
fixture_add_for_each_judge(const char *prefix, GTestDataFunc func)
{
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++) {
    for (const GwJudge *const *judge = (*puzzle)->judges; *judge != NULL; judge++) {
      g_autofree char *path = g_strdup_printf("%s/%s", prefix, (*judge)->id);
      g_test_add_data_func(path, *judge, func);
    }
  }
}

char *
fixture_program(const GwJudge *judge, const char *suffix, const char *bug)
{
  g_setenv("JUDGE", judge->id, TRUE);
  fixture_choose_bug(bug);
  return g_strdup_printf("%s/%s.%s", PROGRAMS_DIR, judge->puzzle->id, suffix);
}

void
fixture_choose_bug(const char *bug)
{
  g_setenv("BUG", bug != NULL ? bug : "", TRUE);
}

gboolean
fixture_can_build(const char *path)
{
  const GwLanguage *language = gw_language_of(path, NULL);
  g_autoptr(GError) error = NULL;

  g_free(gw_language_find_tool(language, language->builders, &error));
  if (error != NULL)
    g_test_skip(error->message);
  return error == NULL;
}

GwHuntOptions
fixture_hunt_options(const GwJudge *judge)
{
  GwHuntOptions options = GW_HUNT_OPTIONS_DEFAULT;

  options.judge = judge;
  options.seconds = options.shrink_seconds = options.run_seconds = 0;
  options.limits.threads = 2;
  return options;
}

void
fixture_assert_valid(const GwJudge *judge, const GPtrArray *entries)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < entries->len; i++)
    gw_judge_write_input(judge, text, fixture_level(entries, i));

  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
  g_autoptr(GPtrArray) problems = gw_validate(judge, bytes);
  if (problems->len > 0)
    g_error("%s", ((const GwReadProblem *)problems->pdata[0])->message);
}

const GwLevel *
fixture_level(const GPtrArray *entries, guint index)
{
  g_assert_cmpuint(index, <, entries->len);
  return ((const GwEntry *)entries->pdata[index])->level;
}

void
fixture_assert_same_levels(const GPtrArray *entries, const GPtrArray *others)
{
  g_assert_cmpuint(entries->len, ==, others->len);
  for (guint i = 0; i < entries->len; i++)
    g_assert_true(gw_level_equal(fixture_level(entries, i), fixture_level(others, i)));
}
