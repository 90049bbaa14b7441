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
  options.seconds = options.shrink_seconds = options.run_seconds = 0;
  options.limits.threads = 2;
  return options;
}
