/* A known mistake is named, and no other mistake is taken for one. */
#include "gw-examples.h"
#include "gw-guess.h"
#include "gw-mistakes.h"
#include "gw-reader.h"
#include "gw-test-feed.h"
#include "solutions.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *own_path;

/* With the arguments JUDGE MISTAKE VARIANT, this executable is a program with that mistake. */
static int
play_model(char **arguments)
{
  const GwJudge *judge = gw_registry_find_judge(arguments[0]);
  const GwMistake *mistake = judge->puzzle->test_kit->mistakes;
  GString *text = g_string_new(NULL);
  const GwLevel *previous = NULL;

  while (!g_str_equal(mistake->id, arguments[1]))
    mistake++;
  for (int c; (c = getchar()) != EOF;)
    g_string_append_c(text, (char)c);

  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
  g_autoptr(GwReading) reading = gw_read_text(bytes, NULL, NULL);
  for (guint i = 0; i < reading->entries->len; i++) {
    const GwEntry *entry = reading->entries->pdata[i];
    g_autofree char *output = gw_mistake_output(mistake, judge, (int)strtol(arguments[2], NULL, 10),
                                                entry->level, previous, (int)i + 1);
    if (output == NULL)
      return EXIT_FAILURE;
    fputs(output, stdout);
    previous = entry->level;
  }
  return EXIT_SUCCESS;
}

/* The examples and then the suite, as a stress test has them. */
static GPtrArray *
make_inputs(const GwJudge *judge, guint32 seed)
{
  GPtrArray *inputs = gw_examples_of_mistakes(judge);
  g_autoptr(GwTestFeed) feed = gw_test_feed_new(judge, NULL, seed, GW_LIMITS_DEFAULT, NULL);
  const GwTest *test;

  for (guint i = 0; (test = gw_test_feed_wait(feed, i)) != NULL; i++)
    if (test->pace == GW_PACE_QUICK)
      g_ptr_array_add(inputs, gw_input_ref(test->input));
  return inputs;
}

/* The id of the guess, made as soon as the program fails, when the least is known of it. */
static const char *
guess(const GwJudge *judge, const GwProgram *program, const GPtrArray *inputs, guint32 seed,
      gboolean avoids_disputes)
{
  g_auto(GwTester) tester = {.judge = judge, .program = program, .seed = seed};
  GwSearch search = gw_search_lasting((GwSearch){.avoids_disputes = avoids_disputes}, 0);

  gw_tester_init(&tester);
  g_autoptr(GwTestRun) failure = gw_tester_find_in(&tester, &search, GW_ANY_FAILURE, inputs);
  /* No deadline has a say in a guess, not even one that has passed. */
  search.deadline = search.began;
  const GwMistake *mistake = failure != NULL ? gw_guess_mistake(&tester, &search, failure) : NULL;

  g_assert_no_error(tester.error);
  return failure == NULL ? "passed" : mistake != NULL ? mistake->id : "none";
}

static guint32
count_seeds(void)
{
  return g_test_thorough() ? 4 : 1;
}

/* A few of the bugs are other ways to make a known mistake. A count of tilts gives one away. */
static gboolean
is_sound(const GwJudge *judge, const char *bug, const char *id)
{
  gboolean allows_eleven = g_str_has_prefix(bug, "eleventh-");

  if (g_str_equal(id, "none"))
    return !allows_eleven || judge->explain_answer != NULL;
  return g_str_equal(id, "passed") || (allows_eleven && g_str_has_prefix(id, "eleventh-")) ||
         (g_str_equal(bug, "last-cover") && g_str_equal(id, "first-cover"));
}

static void
test_unlisted(gconstpointer data)
{
  const GwJudge *judge = data;
  g_autofree char *path = solution_choose(judge, "c", NULL);
  g_autofree char *messages = NULL;
  g_auto(GStrv) bugs = solution_unlisted_bugs(judge);

  if (!solution_can_build(path))
    return;

  g_autoptr(GwProgram) program = gw_program_new(judge, &(GwSource){path}, &messages, NULL, NULL);
  for (guint32 seed = 1; seed <= count_seeds(); seed++) {
    g_autoptr(GPtrArray) inputs = make_inputs(judge, seed);
    for (char **bug = bugs; *bug != NULL; bug++) {
      solution_choose_bug(*bug);
      const char *id = guess(judge, program, inputs, seed, TRUE);
      if (!is_sound(judge, *bug, id)) {
        g_test_message("%s with seed %u: %s", *bug, seed, id);
        g_test_fail();
      }
    }
  }
}

static GwProgram *
new_command(const GwJudge *judge, const char *const *command)
{
  return gw_program_new(judge, &(GwSource){.command = command}, NULL, NULL, NULL);
}

static void
test_known(gconstpointer data)
{
  const GwJudge *judge = data;
  g_autoptr(GPtrArray) mistakes = gw_mistakes_to_guess_from(judge);

  for (guint32 seed = 1; seed <= count_seeds(); seed++) {
    g_autoptr(GPtrArray) inputs = make_inputs(judge, seed);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);

    for (guint i = 0; i < mistakes->len; i++) {
      const GwMistake *mistake = mistakes->pdata[i];
      /* Its model has one name for all starts outside the board, which no program would. */
      if (judge->solvable_only && mistake->is_telltale != NULL)
        continue;

      g_autofree char *variant =
          g_strdup_printf("%d", g_rand_int_range(rand, 0, gw_mistake_count_variants(mistake)));
      g_autoptr(GwProgram) program =
          new_command(judge, (const char *[]){own_path, judge->id, mistake->id, variant, NULL});
      const char *id = guess(judge, program, inputs, seed, mistake->caveat == NULL);
      if (!g_str_equal(id, mistake->id)) {
        g_test_message("%s %s with seed %u: %s", mistake->id, variant, seed, id);
        g_test_fail();
      }
    }
  }
}

static void
test_constants(gconstpointer data)
{
  static const char *const outputs[] = {"-1", "0", "1", "2", "11", "Case 1: -1", "Case 1: 0"};
  const GwJudge *judge = data;
  g_autoptr(GPtrArray) inputs = gw_examples_of_mistakes(judge);

  for (gsize i = 0; i < G_N_ELEMENTS(outputs); i++) {
    g_autoptr(GwProgram) program = new_command(judge, (const char *[]){"echo", outputs[i], NULL});
    g_assert_cmpstr(guess(judge, program, inputs, 1, TRUE), ==, "none");
  }
}

/* A puzzle's judges share most of their mistakes, so a quick run takes the first of each. */
static void
add_for_judges(const char *prefix, GTestDataFunc func)
{
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++) {
    for (const GwJudge *const *judge = (*puzzle)->judges; *judge != NULL; judge++) {
      g_autofree char *path = g_strdup_printf("%s/%s", prefix, (*judge)->id);
      if (judge == (*puzzle)->judges || g_test_thorough())
        g_test_add_data_func(path, *judge, func);
    }
  }
}

int
main(int argc, char **argv)
{
  if (argc == 4 && gw_registry_find_judge(argv[1]) != NULL)
    return play_model(argv + 1);

  own_path = argv[0];
  g_test_init(&argc, &argv, NULL);
  add_for_judges("/guess/unlisted", test_unlisted);
  add_for_judges("/guess/known", test_known);
  support_add_for_each_judge("/guess/constants", test_constants);
  return g_test_run();
}
