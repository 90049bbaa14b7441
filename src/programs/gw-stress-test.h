/* Looks for a level that a person's program gets wrong, and shrinks it.
 *
 * The program runs with the user's own rights: without a shell and in a scratch folder, but in no
 * sandbox. Nothing of its process group outlives a run. */
#pragma once

#include "gw-entry.h"
#include "gw-judge.h"
#include "gw-progress.h"
#include "gw-verdict.h"

typedef struct {
  const GwJudge *judge;
  const char *source;         /* the path of a source file; or NULL, and */
  const char *const *command; /* a program and its arguments, which ends with NULL */
  const GPtrArray *first;     /* entries of one input to try before all others, or NULL */
  guint32 seed;
  guint max_runs;         /* of the program, in looking for a failure; at least 1 */
  double seconds;         /* for looking, which making the suite is no part of; 0 for no limit */
  gboolean may_cut_suite; /* else `seconds` ends only what comes after the suite */
  double shrink_seconds;  /* 0 for no limit */
  double run_seconds;     /* for one run of the program; likewise */
  GwLimits limits;        /* `threads` is how many copies of the program run at once */
} GwStressOptions;

#define GW_STRESS_OPTIONS_DEFAULT                                                                  \
  ((GwStressOptions){.max_runs = 3000,                                                             \
                     .seconds = 30,                                                                \
                     .shrink_seconds = 20,                                                         \
                     .run_seconds = 5,                                                             \
                     .limits = GW_LIMITS_DEFAULT})

/* All text is valid UTF-8, and short enough to show. What does not apply is NULL. */
typedef struct {
  GwVerdict verdict;
  guint n_levels;    /* tried, up to and including the first failure */
  char *title;       /* translated: "Wrong answer", "No failure in 3000 levels" */
  char *explanation; /* translated sentences */

  GPtrArray *entries; /* of GwEntry: the failing input; several if the failure needs them all */
  guint culprit;      /* the index of the entry whose answer went wrong */
  char *input;        /* the exact bytes of the entries for the judge */
  char *expected;     /* a right output, without the final newline */
  char *output;       /* what the program printed or returned, likewise */
  char *messages;     /* what the compiler, or the program on standard error, had to say */
  char *guess;        /* translated sentences: the known mistake that it resembles */
} GwStressReport;

/* Blocks. A program that does not compile is a verdict. Fails if the source cannot be read or the
 * command cannot be started, with GW_ERROR_USAGE if the language is unknown or its compiler is
 * missing, or if it is cancelled before it has found a failure. To test again, pass the last
 * report's entries as `first`. */
GwStressReport *gw_stress_test(const GwStressOptions *options, GwProgress *progress,
                               GCancellable *cancellable, GError **error);

void gw_stress_report_free(GwStressReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwStressReport, gw_stress_report_free)

/* The translated sentence, to be shown once, that the program runs with the user's rights. */
const char *gw_stress_notice(void);
