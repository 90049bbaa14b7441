#include "solutions.h"

#include "gw-toolchain.h"

#include <string.h>

#define MARBLE "boj13459 boj13460 boj15644 boj15653"
#define CAPPED "boj13459 boj13460 boj15644"
#define FULLBOARD "boj9944 coil"

static const struct {
  const char *judges; /* those that can see these bugs */
  const char *bugs;
} unlisted[] = {
    {MARBLE, "blue-start-blocks red-start-blocks last-column-lost slide-of-six slide-of-rows "
             "red-rolls-over-hole blue-rolls-over-hole neighbours-swap left-favours-blue "
             "unordered-pair key-lacks-blue-column key-in-32-bit-mask key-by-rows key-is-product "
             "key-is-sum queue-of-50 no-first-right both-dropping-ends-search break-for-continue "
             "blue-climbs-out blue-must-move stack-for-queue"},
    {CAPPED, "last-tilt-unchecked eleventh-in-other-order eleventh-in-two-directions cap-of-eight "
             "cap-of-twelve"},
    {"boj15644", "up-printed-as-down line-of-nine"},
    {"boj15653", "thirty-is-plenty"},
    {"programmers92345",
     "mask-by-rows mask-of-four negative-index last-corner-lost infinity-is-15 "
     "early-return-keeps-gap quickest-of-all-moves last-loss b-hurries win-in-five-will-do "
     "last-move-decides only-a-falls depth-of-twenty meeting-always-wins memo-lacks-places "
     "memo-lacks-board memo-lacks-waiter b-transposed b-moves-first"},
    {FULLBOARD, "slide-of-rows slide-of-28 no-first-up each-slide-once never-branches "
                "no-open-starts only-nook-starts starts-at-dead-end upper-half-starts "
                "one-dead-end-at-most one-sided-parity count-in-a-byte"},
    {"boj9944", "last-cover bound-off-by-one first-good-start infinity-is-100 stale-board "
                "array-of-29 one-digit-case"},
};

GStrv
solution_unlisted_bugs(const GwJudge *judge)
{
  g_autoptr(GString) bugs = g_string_new(NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(unlisted); i++)
    if (strstr(unlisted[i].judges, judge->id) != NULL)
      g_string_append_printf(bugs, "%s ", unlisted[i].bugs);
  return gw_split_words(bugs->str);
}

static char *
find_solution(const GwJudge *judge, const char *suffix)
{
  return g_strdup_printf("%s/%s.%s", SOLUTIONS_DIR, judge->puzzle->id, suffix);
}

static void
confine_again(gpointer data)
{
  gw_programs_set_confined(TRUE);
}

char *
solution_choose(const GwJudge *judge, const char *suffix, const char *bug)
{
  gw_programs_set_confined(FALSE);
  g_test_queue_destroy(confine_again, NULL);
  g_setenv("JUDGE", judge->id, TRUE);
  solution_choose_bug(bug);
  return find_solution(judge, suffix);
}

void
solution_choose_bug(const char *bug)
{
  g_setenv("BUG", bug != NULL ? bug : "", TRUE);
}

static char *
write_in(const char *code, const char *variable, const char *value)
{
  g_autofree char *pattern =
      g_strdup_printf("[\\w:.]*(?:getenv\\(\"|environ\\[\"|env\\.)%s(?:\"[])])?", variable);
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  g_autofree char *literal = g_strdup_printf("\"%s\"", value);

  return g_regex_replace_literal(regex, code, -1, 0, literal, 0, NULL);
}

char *
solution_read(const GwJudge *judge, const char *suffix, ...)
{
  g_autofree char *path = find_solution(judge, suffix);
  g_autofree char *text = NULL;
  va_list texts;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_autoptr(GString) code = g_string_new(text);
  va_start(texts, suffix);
  for (const char *old; (old = va_arg(texts, const char *)) != NULL;)
    g_assert_cmpuint(g_string_replace(code, old, va_arg(texts, const char *), 1), ==, 1);
  va_end(texts);

  g_autofree char *for_judge = write_in(code->str, "JUDGE", judge->id);
  return write_in(for_judge, "BUG", "");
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

  g_free(gw_find_tool(language, language->builders, &error));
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
