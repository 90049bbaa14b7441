#include "gw-grade.h"

#include "gw-error.h"
#include "gw-guess.h"
#include "gw-local-files.h"
#include "gw-mistakes.h"
#include "gw-observe.h"
#include "gw-parallel.h"

#include <glib/gi18n.h>

enum {
  /* Where no judge's limit is set, a right program in a slow language must not fail on the slowest
   * tests. */
  SLOWEST_FACTOR = 10
};

typedef struct {
  GwGrading *grading;
  GwTestFeed *tests;
  GwProgress *progress;
  GCancellable *cancellable;
  _Atomic guint n_done;
  GOnce tests_known; /* gives the GwScoring */
} Class;

/* One of a student's programs, and how it has fared. */
typedef struct {
  Class *class;
  GwGrade *grade;
  const GwSentProgram *sent;
  GwProgram *program; /* NULL if it could not be built */
  char *messages;     /* the compiler's, if that is why */
  GwTester tester;
  GwTestRun *without_files; /* as gw_supply_local_files() gives it */
  GByteArray *passed;       /* a byte for each test that was run */
  guint n_passed;
  GwScore score;
  GwTestRun *failure;    /* the best to show, among those with the verdict of the first */
  const GwTest *failed;  /* its test */
  guint first_failed;    /* the number of the first, from 1 */
  gboolean was_given_up; /* since it hangs on everything */
} Attempt;

static void
attempt_free(Attempt *attempt)
{
  gw_tester_clear(&attempt->tester);
  g_clear_pointer(&attempt->program, gw_program_unref);
  g_free(attempt->messages);
  gw_test_run_unref(attempt->without_files);
  g_byte_array_unref(attempt->passed);
  gw_test_run_unref(attempt->failure);
  g_free(attempt);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attempt, attempt_free)

/* A disputed level shows least, and then the larger the less. */
static guint64
obscurity(const GwJudge *judge, const GwTestRun *failure)
{
  const GwSolvedLevel *solved = gw_test_run_get_culprit(failure);

  if (gw_mistake_disputed_on(judge, solved) != NULL)
    return G_MAXUINT64;
  return ((guint64)gw_test_run_is_silent(failure) + failure->input->len) * G_MAXUINT32 +
         gw_level_area(solved->level);
}

static void
note_failure(Attempt *attempt, const GwTest *test, const GwTestRun *run)
{
  const GwJudge *judge = attempt->tester.judge;

  if (attempt->failure == NULL)
    attempt->first_failed = attempt->passed->len;
  else if (run->verdict != attempt->failure->verdict ||
           obscurity(judge, run) >= obscurity(judge, attempt->failure))
    return;
  gw_test_run_unref(attempt->failure);
  attempt->failure = gw_test_run_ref(run);
  attempt->failed = test;
}

static void
run_tests(Attempt *attempt)
{
  GwTester *tester = &attempt->tester;
  GwSearch search = gw_search_lasting((GwSearch){attempt->class->grading->run}, 0);
  const GwTest *test;

  for (guint i = 0; !attempt->was_given_up && (test = gw_test_feed_wait(attempt->class->tests, i));
       i++) {
    GwRunLimits limits = search.run;
    if (test->pace == GW_PACE_SLOWEST && limits.cpu_seconds == 0)
      limits.seconds *= SLOWEST_FACTOR;
    g_autoptr(GwTestRun) run = gw_tester_run(tester, test->input, limits);
    if (run == NULL)
      return;

    guint8 has_passed = run->verdict == GW_VERDICT_NO_FAILURE;
    g_byte_array_append(attempt->passed, &has_passed, 1);
    attempt->n_passed += has_passed;
    attempt->grade->n_passed = attempt->n_passed;
    attempt->grade->n_run = attempt->passed->len;
    if (!has_passed)
      note_failure(attempt, test, run);
    attempt->was_given_up = i == 0 && run->verdict == GW_VERDICT_TIME_OUT &&
                            gw_tester_always_fails(tester, &search, gw_verdict_bit(run));
  }
}

/* One level shows a mistake better than the file of 25 that it stood in. */
static void
single_out(Attempt *attempt)
{
  const GwTestRun *failure = attempt->failure;
  g_autoptr(GwInput) input =
      gw_input_new_take(gw_solved_level_ref(gw_test_run_get_culprit(failure)));
  g_autoptr(GwTestRun) alone = gw_tester_run(&attempt->tester, input, attempt->class->grading->run);

  if (alone != NULL && alone->verdict == failure->verdict) {
    gw_test_run_unref(attempt->failure);
    attempt->failure = g_steal_pointer(&alone);
  }
}

static GwReport *
report_failure(Attempt *attempt)
{
  GwTester *tester = &attempt->tester;
  GwGrade *grade = attempt->grade;
  const GwEntry *entry = attempt->failed->entries->pdata[attempt->failure->culprit];

  if (attempt->failure->input->len > 1)
    single_out(attempt);

  GwSearch search = gw_search_lasting((GwSearch){attempt->class->grading->run}, 0);
  search.avoids_disputes = obscurity(tester->judge, attempt->failure) != G_MAXUINT64;

  GwReport *report = gw_report_new_for_run(tester->judge, grade->name, attempt->failure,
                                           gw_guess_mistake(tester, &search, attempt->failure),
                                           tester->cancellable);
  report->observations = gw_observe(tester, attempt->failure);
  grade->failed_input = gw_input_ref(attempt->failure->input);
  if (attempt->was_given_up || gw_tester_always_fails(tester, &search, GW_ANY_FAILURE))
    gw_report_add_every_input(report);
  else
    gw_report_add(report, _("The first test that it fails is number %u."), attempt->first_failed);
  if (attempt->was_given_up)
    gw_report_add(report, "%s",
                  _("It timed out on the first test and on small and large levels too, so the "
                    "other tests were not run."));
  if (attempt->class->grading->levels != NULL && entry->name[0] != '\0')
    gw_report_add(report, _("Found on your level “%s”."), entry->name);
  return report;
}

static GwReport *
report_attempt(Attempt *attempt)
{
  const GwTester *tester = &attempt->tester;

  if (attempt->messages != NULL)
    return gw_report_new_compile_error(g_steal_pointer(&attempt->messages));
  if (tester->error != NULL)
    return gw_report_new_not_run(tester->error);

  /* The runs that explain a failure are no part of the grade. */
  GwUsage peak = tester->peak;
  GwReport *report = attempt->failure != NULL ? report_failure(attempt)
                     : attempt->without_files != NULL
                         ? gw_report_new_for_missing_file(tester->judge, attempt->without_files)
                         : gw_report_new(GW_VERDICT_NO_FAILURE);
  gw_report_set_peak(report, peak, attempt->class->grading->run);
  report->advice = gw_advise_on_local_files(attempt->program);
  return report;
}

static gpointer
study_tests(gpointer data)
{
  Class *class = data;
  GwGrading *grading = class->grading;
  GwScoring *scoring = gw_scoring_new(grading->judge, class->tests, grading->levels == NULL);
  const GwTest *test;

  for (guint i = 0; (test = gw_test_feed_wait(class->tests, i)) != NULL; i++)
    for (guint k = 0; k < test->input->len; k++)
      g_hash_table_add(grading->secrets, gw_level_canonical(test->input->levels[k]->level));
  return scoring;
}

/* Blocks until all the tests are made. */
static const GwScoring *
await_scoring(Class *class)
{
  return g_once(&class->tests_known, study_tests, class);
}

static Attempt *
attempt_new(Class *class, GwGrade *grade, const GwSentProgram *sent)
{
  const GwGrading *grading = class->grading;
  Attempt *attempt = g_new(Attempt, 1);
  GwTester *tester = &attempt->tester;

  *attempt = (Attempt){class, grade, sent, .passed = g_byte_array_new()};
  *tester = (GwTester){
      .judge = grading->judge,
      .limits = {.threads = 1},
      .cancellable = class->cancellable,
      .seed = grading->seed,
  };
  gw_tester_init(tester);
  tester->program = attempt->program = gw_program_new(
      grading->judge, sent->source, &attempt->messages, class->cancellable, &tester->error);
  if (attempt->program != NULL)
    attempt->without_files = gw_supply_local_files(grading->judge, attempt->program, grading->run,
                                                   class->cancellable, &tester->error);
  if (attempt->program != NULL && tester->error == NULL)
    run_tests(attempt);
  /* An error is ours. The tests before it make neither a verdict nor a mark. */
  if (tester->error != NULL)
    attempt->n_passed = g_byte_array_set_size(attempt->passed, 0)->len;
  attempt->score = gw_scoring_apply(await_scoring(class), attempt->passed);
  return attempt;
}

static gboolean
is_flawless(const Attempt *attempt)
{
  return attempt->n_passed > 0 && attempt->failure == NULL && attempt->without_files == NULL;
}

static gboolean
is_better(const Attempt *attempt, const Attempt *best)
{
  if (attempt->score.points != best->score.points)
    return attempt->score.points > best->score.points;
  return attempt->n_passed > best->n_passed || is_flawless(attempt);
}

static GwReport *
grade_submission(Class *class, GwGrade *grade)
{
  const GPtrArray *programs = grade->submission->programs;
  g_autoptr(Attempt) best = NULL;

  for (guint i = 0; i < programs->len && (best == NULL || !is_flawless(best)); i++) {
    g_autoptr(Attempt) attempt = attempt_new(class, grade, programs->pdata[i]);
    if (attempt->tester.error != NULL && grade->unrun == NULL) {
      grade->unrun = attempt->sent;
      grade->why_unrun = g_utf8_make_valid(attempt->tester.error->message, -1);
    }
    if (best == NULL || is_better(attempt, best)) {
      g_clear_pointer(&best, attempt_free);
      best = g_steal_pointer(&attempt);
    }
  }
  if (best == NULL) {
    GwReport *report = gw_report_new(GW_VERDICT_NOT_RUN);
    gw_report_add(report, "%s", grade->submission->problem);
    return report;
  }
  if (is_flawless(best) || best->tester.error != NULL)
    grade->unrun = NULL;
  grade->program = best->sent;
  grade->score = best->score;
  grade->n_passed = best->n_passed;
  grade->n_run = best->passed->len;
  return report_attempt(best);
}

gboolean
gw_grade_has_score(const GwGrade *grade)
{
  const GwReport *report = grade->report;
  return report != NULL && (report->verdict != GW_VERDICT_NOT_RUN || grade->program == NULL);
}

static void
report_progress(const Class *class)
{
  guint n_done = class->n_done;
  guint n_grades = class->grading->n_grades;

  gw_progress_report(class->progress, (double)n_done / n_grades, _("Graded %1$u of %2$u"), n_done,
                     n_grades);
}

static gboolean
grade_one(guint index, gpointer data)
{
  Class *class = data;
  GwGrading *grading = class->grading;
  GwGrade *grade = &grading->grades[index];

  grade->began = TRUE;
  g_autoptr(GwReport) report = grade_submission(class, grade);
  await_scoring(class);
  if (g_cancellable_is_cancelled(class->cancellable))
    return FALSE;
  grading->n_tests = gw_test_feed_count(class->tests);
  grade->report = g_steal_pointer(&report);
  class->n_done++;
  report_progress(class);
  return TRUE;
}

gboolean
gw_grading_run(GwGrading *grading, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  g_autoptr(GwTestFeed) tests = gw_test_feed_new(grading->judge, grading->levels, grading->seed,
                                                 grading->limits, cancellable);
  Class class = {grading, tests, progress, cancellable, .tests_known = G_ONCE_INIT};

  report_progress(&class);
  if (gw_test_feed_wait(tests, 0) != NULL)
    gw_parallel_for(grading->n_grades, gw_limits_threads(grading->limits), cancellable, grade_one,
                    &class);
  if (class.tests_known.retval != NULL)
    gw_scoring_free(class.tests_known.retval);
  grading->left_out = gw_test_feed_describe_left_out(tests);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return FALSE;
  if (gw_test_feed_count(tests) > 0)
    return TRUE;

  g_autofree char *message =
      g_strjoin(" ", _("There is no level to grade on."), grading->left_out, NULL);
  g_set_error_literal(error, GW_ERROR, GW_ERROR_INPUT, message);
  return FALSE;
}

/* macOS stores Hangul as separate letters, which other systems show that way. */
static char *
name_of(const char *path, const char *base)
{
  if (base != NULL && g_str_has_prefix(path, base) && path[strlen(base)] == G_DIR_SEPARATOR)
    path += strlen(base) + 1;
  return g_utf8_normalize(path, -1, G_NORMALIZE_NFC);
}

char *
gw_grading_show_path(const GwGrading *grading, const GwGrade *grade)
{
  return name_of(grade->report != NULL && grade->program != NULL ? grade->program->path
                                                                 : grade->submission->path,
                 grading->base);
}

GwGrading *
gw_grading_new(const GwJudge *judge, GPtrArray *submissions, const char *base)
{
  GwGrading *grading = g_atomic_rc_box_new0(GwGrading);

  grading->judge = judge;
  grading->submissions = g_ptr_array_ref(submissions);
  grading->base = base != NULL ? g_filename_display_name(base) : NULL;
  grading->secrets = gw_level_set_new();
  grading->n_grades = submissions->len;
  grading->grades = g_new0(GwGrade, grading->n_grades);
  for (guint i = 0; i < grading->n_grades; i++) {
    const GwSubmission *submission = submissions->pdata[i];
    grading->grades[i].submission = submission;
    grading->grades[i].name = submission->label != NULL ? g_strdup(submission->label)
                                                        : name_of(submission->path, grading->base);
  }
  grading->seed = 1;
  grading->run = GW_RUN_LIMITS_DEFAULT;
  grading->limits = GW_LIMITS_DEFAULT;
  return grading;
}

GwGrading *
gw_grading_ref(GwGrading *grading)
{
  return g_atomic_rc_box_acquire(grading);
}

static void
clear_grading(gpointer data)
{
  GwGrading *grading = data;

  for (guint i = 0; i < grading->n_grades; i++) {
    GwGrade *grade = &grading->grades[i];
    g_clear_pointer(&grade->failed_input, gw_input_unref);
    g_free(grade->name);
    g_free(grade->why_unrun);
    if (grade->report != NULL)
      gw_report_free(grade->report);
  }
  g_free(grading->grades);
  g_ptr_array_unref(grading->submissions);
  g_free(grading->base);
  g_hash_table_unref(grading->secrets);
  g_free(grading->left_out);
  g_free(grading->unused_files);
  g_clear_pointer(&grading->levels, gw_test_list_unref);
}

void
gw_grading_unref(GwGrading *grading)
{
  g_atomic_rc_box_release_full(grading, clear_grading);
}
