/* What experiments say of programs with seeded mistakes, held against runs of the test's own. */
#include "gw-level-maker.h"
#include "gw-observe.h"
#include "solutions.h"

enum {
  MAX_LOOKS = 150,   /* for a first failure */
  N_FRESH = 40,      /* on which a claim about all levels is checked */
  BUGS_AT_A_TIME = 6 /* for each judge, unless the test is thorough */
};

typedef struct {
  GwProgram *program;
  GwTester tester;
  GwTestRun *failure;
  GPtrArray *observations;
} Subject;

static void
subject_clear(Subject *subject)
{
  gw_tester_clear(&subject->tester);
  gw_test_run_unref(subject->failure);
  g_clear_pointer(&subject->observations, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subject, subject_clear)

static GwProgram *
build(const GwJudge *judge, const GwSource *source)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *messages = NULL;
  GwProgram *program = gw_program_new(judge, source, &messages, NULL, &error);

  g_assert_no_error(error);
  g_assert_cmpstr(messages, ==, NULL);
  return program;
}

/* The marble solution, with the mistake that $TWIST names when it runs. */
static GwProgram *
build_twisted(const GwJudge *judge)
{
  g_autofree char *path = solution_choose(judge, "c", NULL);
  g_autofree char *code =
      solution_read(judge, "c", "int solved = search(start, &win);",
                    "int solved = search(start, &win);\n"
                    "#define TWIST(name) (strcmp(getenv(\"TWIST\"), name) == 0)\n"
                    "win.tilts += TWIST(\"high\") - TWIST(\"low\");\n"
                    "win.tilts += TWIST(\"both\") * (win.tilts % 2 ? 1 : -1);\n"
                    "win.tilts += TWIST(\"late\") && win.tilts > 4;\n"
                    "win.tilts += TWIST(\"luck\") * (int)getpid();\n"
                    "solved &= !TWIST(\"constant\") && !(TWIST(\"wide\") && cols > rows);\n"
                    "solved &= !(TWIST(\"oblong\") && cols != rows);\n"
                    "solved &= !(TWIST(\"six\") && win.tilts > 6);\n"
                    "solved &= !(TWIST(\"left\") && start.red % SIDE < start.blue % SIDE);\n"
                    "solved &= !(TWIST(\"corner\") && board[SIDE + 1] == '#');\n"
                    "if (TWIST(\"tall\") && rows > cols) return 3;\n",
                    NULL);

  return solution_can_build(path) ? build(judge, &(GwSource){.text = code}) : NULL;
}

static GwInput *
make_input(const GwJudge *judge, guint32 seed, guint index)
{
  g_auto(GwLevelMaker) maker = gw_level_maker_init(judge, seed, index, NULL);
  g_autoptr(GwSolvedLevel) start = gw_level_maker_any(&maker);

  return gw_input_new_take(gw_level_maker_seek(&maker, start, 1 + (int)index % 11, 40));
}

/* Leaves it with no failure if it passes all that it is given. */
static void
find_failure(Subject *subject, const GwJudge *judge, GwProgram *program, guint32 seed)
{
  subject->program = program;
  subject->tester = (GwTester){judge, program, .limits = {.threads = 1}, .seed = seed};
  gw_tester_init(&subject->tester);
  for (guint i = 0; subject->failure == NULL && i < MAX_LOOKS; i++) {
    g_autoptr(GwInput) input = make_input(judge, seed, i);
    g_autoptr(GwTestRun) run = gw_tester_run(&subject->tester, input, GW_RUN_LIMITS_DEFAULT);
    if (run->verdict != GW_VERDICT_NO_FAILURE)
      subject->failure = g_steal_pointer(&run);
  }
}

/* The level is solved afresh, and the tester is not told. */
static GwTestRun *
run_apart(const Subject *subject, const GwLevel *level)
{
  g_autoptr(GwInput) input =
      gw_input_new_take(gw_solved_level_find(level, (GwLimits){.threads = 1}, NULL));
  return gw_test_run_new(subject->tester.judge, subject->program, input, GW_RUN_LIMITS_DEFAULT,
                         NULL, NULL);
}

static gboolean
says(const GwObservation *observation, const char *words)
{
  return strstr(observation->sentence, words) != NULL;
}

static gint64
count_in(const char *output)
{
  const char *colon = strchr(output, ':');
  return g_ascii_strtoll(colon != NULL ? colon + 1 : output, NULL, 10);
}

static void
assert_run_fits(const Subject *subject, const GwObservation *observation, const GwTestRun *run)
{
  const GwSolvedLevel *solved = run->input->levels[0];
  g_autoptr(GString) expected = gw_input_write_answers(subject->tester.judge, run->input);
  int wider = solved->level->cols - solved->level->rows;

  if (g_str_equal(observation->id, "constant"))
    g_assert_cmpstr(run->process->output->str, ==, subject->failure->process->output->str);
  if (run->verdict == GW_VERDICT_NO_FAILURE)
    return;
  if (g_str_equal(observation->id, "off-by-one") && run->verdict == GW_VERDICT_WRONG_ANSWER)
    g_assert_cmpint(count_in(run->process->output->str) - count_in(expected->str), ==,
                    says(observation, "too low") ? -1 : 1);
  if (g_str_equal(observation->id, "shape"))
    g_assert_true(says(observation, "wider")    ? wider > 0
                  : says(observation, "taller") ? wider < 0
                                                : wider != 0);
  if (g_str_equal(observation->id, "past-answer"))
    g_assert_cmpint(solved->solution.moves, >, observation->pair[1].solved->solution.moves);
}

static void
assert_one_change(const GwObservation *observation)
{
  const GwLevel *failed = observation->pair[0].solved->level;
  const GwLevel *passed = observation->pair[1].solved->level;
  g_autoptr(GwLevel) one = gw_level_canonical(failed);
  g_autoptr(GwLevel) other = gw_level_canonical(passed);
  g_autoptr(GwLevel) opened = gw_level_copy(failed);

  g_assert_false(observation->pair[0].passed);
  g_assert_true(observation->pair[1].passed);
  if (observation->changed == GW_NOWHERE) {
    g_assert_true(gw_level_equal(one, other));
  } else {
    opened->tiles[observation->changed] = GW_TILE_OPEN;
    g_assert_true(gw_level_equal(opened, passed));
  }
}

static void
confirm(const Subject *subject, const GwObservation *observation)
{
  const GwJudge *judge = subject->tester.judge;

  g_test_message("%s: %s", observation->id, observation->sentence);
  for (int i = 0; i < 2; i++) {
    const GwExhibit *exhibit = &observation->pair[i];
    g_autoptr(GwFinding) breach = gw_judge_check(judge, exhibit->solved->level, NULL);
    g_autoptr(GwTestRun) run = run_apart(subject, exhibit->solved->level);
    g_assert_null(breach);
    g_assert_cmpint(run->verdict == GW_VERDICT_NO_FAILURE, ==, exhibit->passed);
    assert_run_fits(subject, observation, run);
  }
  if (g_str_equal(observation->id, "turned") || g_str_equal(observation->id, "one-tile")) {
    assert_one_change(observation);
    return;
  }
  for (guint i = 0; i < N_FRESH; i++) {
    g_autoptr(GwInput) input = make_input(judge, ~subject->tester.seed, i);
    g_autoptr(GwTestRun) run = run_apart(subject, input->levels[0]->level);
    assert_run_fits(subject, observation, run);
  }
}

static void
observe_and_confirm(Subject *subject)
{
  subject->observations = gw_observe(&subject->tester, subject->failure);
  for (guint i = 0; i < subject->observations->len; i++) {
    const GwObservation *observation = subject->observations->pdata[i];
    if (!g_str_equal(observation->id, "unsteady"))
      confirm(subject, observation);
  }
}

static const GwObservation *
find_observation(const Subject *subject, const char *id)
{
  for (guint i = 0; i < subject->observations->len; i++)
    if (g_str_equal(((GwObservation *)subject->observations->pdata[i])->id, id))
      return subject->observations->pdata[i];
  return NULL;
}

static void
test_each_is_found(void)
{
  static const struct {
    const char *twist;
    const char *id;
    const char *words; /* NULL if it must not be observed */
  } twists[] = {
      {"constant", "constant", "the same output"},
      {"high", "off-by-one", "one too high"},
      {"low", "off-by-one", "one too low"},
      {"late", "off-by-one", "one too high"},
      {"both", "off-by-one", NULL},
      {"wide", "shape", "wider than tall"},
      {"tall", "shape", "taller than wide"},
      {"oblong", "shape", "not square"},
      {"six", "past-answer", "only past 6 moves"},
      {"left", "turned", "left and right"},
      {"corner", "one-tile", "the wall at row 1, column 1"},
      {"luck", "unsteady", "two results"},
  };
  const GwJudge *judge = gw_registry_find_judge("boj13460");
  g_autoptr(GwProgram) program = build_twisted(judge);

  for (gsize i = 0; program != NULL && i < G_N_ELEMENTS(twists); i++) {
    g_auto(Subject) subject = {0};

    g_test_message("%s", twists[i].twist);
    g_setenv("TWIST", twists[i].twist, TRUE);
    find_failure(&subject, judge, program, 1);
    observe_and_confirm(&subject);

    const GwObservation *found = find_observation(&subject, twists[i].id);
    g_assert_true(twists[i].words != NULL ? found != NULL && says(found, twists[i].words)
                                          : found == NULL);
  }
}

static void
test_seeded_mistakes(gconstpointer id)
{
  const GwJudge *judge = gw_registry_find_judge(id);
  g_autofree char *path = solution_choose(judge, "c", NULL);
  g_auto(GStrv) bugs = solution_unlisted_bugs(judge);
  guint n_bugs = g_strv_length(bugs);
  guint n_observed = 0;

  if (!solution_can_build(path))
    return;

  g_autoptr(GwProgram) program = build(judge, &(GwSource){path});
  for (guint i = 0; i < n_bugs; i += g_test_thorough() ? 1 : n_bugs / BUGS_AT_A_TIME) {
    g_auto(Subject) subject = {0};

    g_test_message("%s", bugs[i]);
    solution_choose_bug(bugs[i]);
    find_failure(&subject, judge, program, i);
    if (subject.failure == NULL)
      continue;
    observe_and_confirm(&subject);
    n_observed += subject.observations->len;
  }
  g_assert_cmpuint(n_observed, >, 0);
}

static char *
describe_all(const Subject *subject)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < subject->observations->len; i++) {
    const GwObservation *observation = subject->observations->pdata[i];
    g_string_append_printf(text, "%s\n%s%s", observation->sentence, observation->pair[0].input,
                           observation->pair[1].input);
  }
  return g_string_free(text, FALSE);
}

static void
test_secrets(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj13460");
  g_autoptr(GwProgram) program = build_twisted(judge);
  g_auto(Subject) one = {0};
  g_auto(Subject) other = {0};
  g_auto(Subject) third = {0};

  if (program == NULL)
    return;
  g_setenv("TWIST", "high", TRUE);
  find_failure(&one, judge, program, 5);
  find_failure(&other, judge, program, 6);
  find_failure(&third, judge, program, 5);

  g_autoptr(GHashTable) secret = gw_level_set_new();
  g_hash_table_add(secret, gw_level_canonical(one.failure->input->levels[0]->level));
  g_hash_table_add(secret, gw_level_canonical(other.failure->input->levels[0]->level));
  one.tester.secrets = other.tester.secrets = third.tester.secrets = secret;
  one.observations = gw_observe(&one.tester, one.failure);
  other.observations = gw_observe(&other.tester, other.failure);
  g_autofree char *said = describe_all(&one);
  g_autofree char *said_of_other = describe_all(&other);
  g_assert_cmpstr(said, ==, said_of_other);

  /* A teacher's test may happen to be one of the levels that everyone gets. */
  const GwExhibit *shown = find_observation(&one, "off-by-one")->pair;
  for (int i = 0; i < 2; i++)
    g_hash_table_add(secret, gw_level_canonical(shown[i].solved->level));
  third.observations = gw_observe(&third.tester, third.failure);
  g_autofree char *said_again = describe_all(&third);
  g_assert_nonnull(find_observation(&third, "off-by-one"));
  for (int i = 0; i < 2; i++)
    g_assert_null(strstr(said_again, shown[i].input));
}

/* The run that refutes a claim need not be one that may be shown. */
static void
test_any_run_refutes(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj13460");
  g_autoptr(GwProgram) program = build_twisted(judge);
  g_auto(Subject) subject = {0};

  if (program == NULL)
    return;
  g_setenv("TWIST", "constant", TRUE);
  find_failure(&subject, judge, program, 1);

  g_autoptr(GwInput) input =
      gw_input_new_take(gw_solved_level_from_sketch(judge->puzzle, "######/#OR#B#/######"));
  g_setenv("TWIST", "", TRUE);
  gw_test_run_unref(gw_tester_run(&subject.tester, input, GW_RUN_LIMITS_DEFAULT));
  g_setenv("TWIST", "constant", TRUE);
  subject.observations = gw_observe(&subject.tester, subject.failure);
  g_assert_null(find_observation(&subject, "constant"));
}

/* The answer to the first level of a file is cut out without its line's end. */
static void
test_constant_in_files_of_several(void)
{
  const GwJudge *judge = gw_registry_find_judge("boj9944");
  g_autoptr(GwProgram) program =
      build(judge, &(GwSource){.command = (const char *[]){"echo", "Case 1: -1", NULL}});
  g_autoptr(GwInput) input = gw_input_new();
  g_auto(Subject) subject = {0};

  find_failure(&subject, judge, program, 1);
  gw_input_add(input, gw_solved_level_from_sketch(judge->puzzle, ".."));
  gw_input_add(input, gw_solved_level_from_sketch(judge->puzzle, "..."));
  gw_test_run_unref(gw_tester_run(&subject.tester, input, GW_RUN_LIMITS_DEFAULT));
  observe_and_confirm(&subject);
  g_assert_nonnull(find_observation(&subject, "constant"));
}

int
main(int argc, char **argv)
{
  static const char *const judges[] = {"boj15644", "boj9944", "programmers92345"};

  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/observe/each-is-found", test_each_is_found);
  g_test_add_func("/observe/secrets", test_secrets);
  g_test_add_func("/observe/any-run-refutes", test_any_run_refutes);
  g_test_add_func("/observe/constant-in-files-of-several", test_constant_in_files_of_several);
  for (gsize i = 0; i < G_N_ELEMENTS(judges); i++) {
    g_autofree char *path = g_strconcat("/observe/seeded/", judges[i], NULL);
    g_test_add_data_func(path, judges[i], test_seeded_mistakes);
  }
  return g_test_run();
}
