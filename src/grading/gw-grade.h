/* Runs each of a class's programs on each test, each built and run apart from the others. */
#pragma once

#include "gw-progress.h"
#include "gw-report.h"
#include "gw-score.h"
#include "gw-submissions.h"

typedef struct {
  const GwSubmission *submission;
  char *name;             /* fit to show: a learning system's student, or else the program */
  _Atomic gboolean began; /* it is being built or run, or has been */
  _Atomic guint n_run;    /* of the tests, so far */
  _Atomic guint n_passed;

  /* NULL until it is graded; then the counts and what follows are final. Its verdict is that of the
   * first failed test, and its input the smallest with that verdict. It is for the teacher alone.
   */
  GwReport *_Atomic report;
  const GwSentProgram *program; /* the one that counts; NULL if there is none */
  GwScore score;
  GwInput *failed_input; /* the report's, if a test is to blame; else NULL */

  /* If that one failed: another, which could not be run and might have done better; or NULL. */
  const GwSentProgram *unrun;
  char *why_unrun; /* for the teacher alone */
} GwGrade;

/* FALSE until it is graded, and if its program could not be run, which is no student's fault. */
gboolean gw_grade_has_score(const GwGrade *grade);

/* Atomically reference-counted. Other threads may read its atomic fields as they fill in. */
typedef struct {
  const GwJudge *judge;
  GPtrArray *submissions;
  char *base;
  GwGrade *grades;
  guint n_grades;
  _Atomic guint n_tests;  /* 0 until they are all made, which is before the first report */
  char *_Atomic left_out; /* translated sentences on levels that are no tests, or NULL */
  GHashTable *secrets;    /* the tests' levels, in canonical form; whole by the first report */

  /* The caller may change these before grading. */
  GwTestList *levels; /* owned; NULL for the suite */
  char *unused_files; /* owned; translated sentences on files that gave no test, or NULL */
  guint32 seed;
  GwRunLimits run;
  GwLimits limits; /* `threads` is how many programs are graded at once */
} GwGrading;

/* Refs the array of GwSubmission. Paths are shown without `base`, unless that is NULL. */
GwGrading *gw_grading_new(const GwJudge *judge, GPtrArray *submissions, const char *base);
GwGrading *gw_grading_ref(GwGrading *grading);
void gw_grading_unref(GwGrading *grading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwGrading, gw_grading_unref)

/* Blocks. Fails if none of the levels can be a test, or on cancellation, which leaves the programs
 * that were not finished without a report. */
gboolean gw_grading_run(GwGrading *grading, GwProgress *progress, GCancellable *cancellable,
                        GError **error);

/* Fit to show: the path of the program that counts, or else of the submission. */
char *gw_grading_show_path(const GwGrading *grading, const GwGrade *grade);
