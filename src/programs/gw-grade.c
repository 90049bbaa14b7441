#include "gw-grade.h"

#include "gw-error.h"
#include "gw-guess.h"
#include "gw-local-files.h"
#include "gw-mistakes.h"
#include "gw-parallel.h"
#include "gw-submissions.h"
#include "gw-test-feed.h"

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
} Class;

typedef struct {
  Class *class;
  GwGrade *grade;
  GwTester *tester;
  GwTestRun *failure;    /* the best to show, among those with the verdict of the first */
  const GwTest *failed;  /* its test */
  guint first_failed;    /* the number of the first, from 1 */
  gboolean was_given_up; /* since it hangs on everything */
} Pupil;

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
note_failure(Pupil *pupil, const GwTest *test, const GwTestRun *run)
{
  const GwJudge *judge = pupil->tester->judge;

  if (pupil->failure == NULL)
    pupil->first_failed = pupil->grade->n_run;
  else if (run->verdict != pupil->failure->verdict ||
           obscurity(judge, run) >= obscurity(judge, pupil->failure))
    return;
  gw_test_run_unref(pupil->failure);
  pupil->failure = gw_test_run_ref(run);
  pupil->failed = test;
}

static void
run_tests(Pupil *pupil)
{
  GwTester *tester = pupil->tester;
  GwSearch search = gw_search_lasting((GwSearch){pupil->class->grading->run}, 0);
  const GwTest *test;

  for (guint i = 0; !pupil->was_given_up && (test = gw_test_feed_wait(pupil->class->tests, i));
       i++) {
    GwRunLimits limits = search.run;
    if (test->pace == GW_PACE_SLOWEST && limits.cpu_seconds == 0)
      limits.seconds *= SLOWEST_FACTOR;
    g_autoptr(GwTestRun) run = gw_tester_run(tester, test->input, limits);
    if (run == NULL)
      return;

    pupil->grade->n_run++;
    if (run->verdict == GW_VERDICT_NO_FAILURE)
      pupil->grade->n_passed++;
    else
      note_failure(pupil, test, run);
    pupil->was_given_up = i == 0 && run->verdict == GW_VERDICT_TIME_OUT &&
                          gw_tester_always_fails(tester, &search, gw_verdict_bit(run));
  }
}

/* One level shows a mistake better than the file of 25 that it stood in. */
static void
single_out(Pupil *pupil)
{
  const GwTestRun *failure = pupil->failure;
  g_autoptr(GwInput) input =
      gw_input_new_take(gw_solved_level_ref(gw_test_run_get_culprit(failure)));
  g_autoptr(GwTestRun) alone = gw_tester_run(pupil->tester, input, pupil->class->grading->run);

  if (alone != NULL && alone->verdict == failure->verdict) {
    gw_test_run_unref(pupil->failure);
    pupil->failure = g_steal_pointer(&alone);
  }
}

static GwReport *
report_failure(Pupil *pupil)
{
  GwTester *tester = pupil->tester;
  const GwGrade *grade = pupil->grade;
  const GwEntry *entry = pupil->failed->entries->pdata[pupil->failure->culprit];

  if (pupil->failure->input->len > 1)
    single_out(pupil);

  GwSearch search = gw_search_lasting((GwSearch){pupil->class->grading->run}, 0);
  search.avoids_disputes = obscurity(tester->judge, pupil->failure) != G_MAXUINT64;

  GwReport *report =
      gw_report_new_for_run(tester->judge, grade->name, pupil->failure,
                            gw_guess_mistake(tester, &search, pupil->failure), tester->cancellable);
  if (pupil->was_given_up || gw_tester_always_fails(tester, &search, GW_ANY_FAILURE))
    gw_report_add_every_input(report);
  else
    gw_report_add(report, _("The first test that it fails is number %u."), pupil->first_failed);
  if (pupil->was_given_up)
    gw_report_add(report, "%s",
                  _("It timed out on the first test and on small and large levels too, so the "
                    "other tests were not run."));
  if (pupil->class->grading->levels != NULL && entry->name[0] != '\0')
    gw_report_add(report, _("Found on your level “%s”."), entry->name);
  return report;
}

static GwReport *
grade_program(Class *class, GwGrade *grade, GwProgram *program)
{
  const GwGrading *grading = class->grading;
  g_auto(GwTester) tester = {
      .judge = grading->judge,
      .program = program,
      .limits = {.threads = 1},
      .cancellable = class->cancellable,
      .seed = grading->seed,
  };
  g_autoptr(GwTestRun) without_files = gw_supply_local_files(grading->judge, program, grading->run,
                                                             class->cancellable, &tester.error);
  Pupil pupil = {class, grade, &tester};

  gw_tester_init(&tester);
  if (tester.error == NULL)
    run_tests(&pupil);
  /* An error is ours. The tests before it make neither a verdict nor a mark. */
  if (tester.error != NULL)
    grade->n_passed = grade->n_run = 0;

  /* The runs that make a guess are no part of the grade. */
  GwUsage peak = tester.peak;
  GwReport *report = tester.error != NULL    ? gw_report_new_not_run(tester.error)
                     : pupil.failure != NULL ? report_failure(&pupil)
                     : without_files != NULL
                         ? gw_report_new_for_missing_file(grading->judge, without_files)
                         : gw_report_new(GW_VERDICT_NO_FAILURE);
  if (grade->n_run > 0)
    gw_report_set_peak(report, peak, grading->run);
  report->advice = gw_advise_on_local_files(program);
  gw_test_run_unref(pupil.failure);
  return report;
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
  g_autoptr(GError) error = NULL;
  char *messages = NULL;

  grade->began = TRUE;
  g_autoptr(GwProgram) program = gw_submission_check(grade->path, &error)
                                     ? gw_program_new(grading->judge, &(GwSource){grade->path},
                                                      &messages, class->cancellable, &error)
                                     : NULL;
  g_autoptr(GwReport) report = program != NULL    ? grade_program(class, grade, program)
                               : messages != NULL ? gw_report_new_compile_error(messages)
                                                  : gw_report_new_not_run(error);

  gw_test_feed_wait(class->tests, G_MAXUINT);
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
  Class class = {grading, tests, progress, cancellable};

  report_progress(&class);
  if (gw_test_feed_wait(tests, 0) != NULL)
    gw_parallel_for(grading->n_grades, gw_limits_threads(grading->limits), cancellable, grade_one,
                    &class);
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

  g_autofree char *name = g_filename_display_name(path);
  return g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
}

GwGrading *
gw_grading_new(const GwJudge *judge, const char *const *paths, const char *base)
{
  GwGrading *grading = g_atomic_rc_box_new0(GwGrading);

  grading->judge = judge;
  grading->n_grades = g_strv_length((GStrv)paths);
  grading->grades = g_new0(GwGrade, grading->n_grades);
  for (guint i = 0; i < grading->n_grades; i++) {
    grading->grades[i].path = g_strdup(paths[i]);
    grading->grades[i].name = name_of(paths[i], base);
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
    g_free(grade->path);
    g_free(grade->name);
    if (grade->report != NULL)
      gw_report_free(grade->report);
  }
  g_free(grading->grades);
  g_free(grading->left_out);
  g_free(grading->unused_files);
  g_clear_pointer(&grading->levels, gw_test_list_unref);
}

void
gw_grading_unref(GwGrading *grading)
{
  g_atomic_rc_box_release_full(grading, clear_grading);
}
