/* How a program fared, in words: on one input, in a stress test, or on a teacher's tests. */
#pragma once

#include "gw-observation.h"
#include "gw-wrong-line.h"

/* Its holder owns it, and it is immutable once it is handed out. All text is valid UTF-8, and
 * short enough to show. What does not apply is NULL. */
typedef struct {
  GwVerdict verdict;
  guint n_levels;    /* tried, up to and including the first failure */
  char *title;       /* translated: "Wrong answer", "No failure in 3000 levels" */
  char *why_judge;   /* translated sentences, if the judge was worked out */
  char *explanation; /* translated sentences */
  char *advice;      /* likewise: what keeps the program from working on a judge at all */
  char *messages;    /* what the compiler, or the program on standard error, had to say */
  gboolean always_fails;
  GwUsage peak; /* over all its runs */
  char *usage;  /* translated sentences on that */

  char *input;    /* the exact bytes for the judge */
  char *expected; /* a right output, without the final newline */
  char *output;   /* what the program printed or returned, likewise */

  /* If that input is to blame. */
  GPtrArray *entries;      /* of GwEntry: its levels; several if the failure needs them all */
  guint culprit;           /* the index of the one whose answer went wrong */
  GwSolvedLevel *solved;   /* that one */
  GPtrArray *observations; /* of GwObservation, if experiments were run; it may be shared */
  const GwMistake *mistake;
  char *guess; /* translated sentences: that it resembles this mistake */
  GwWrongLine *wrong_line;
} GwReport;

/* With the verdict's own title, and nothing else. */
GwReport *gw_report_new(GwVerdict verdict);

/* Takes `messages`. */
GwReport *gw_report_new_compile_error(char *messages);

/* For a program that could not be built or started for a reason outside its code. */
GwReport *gw_report_new_not_run(const GError *error);

/* Blocks as gw_wrong_line_find() does. The run may have passed. `name` is the program's, for the
 * note of the counter-example. `guess` may be NULL. */
GwReport *gw_report_new_for_run(const GwJudge *judge, const char *name, const GwTestRun *run,
                                const GwMistake *guess, GCancellable *cancellable);

/* For a program whose only fault is that it needs a file, as the run without it shows. */
GwReport *gw_report_new_for_missing_file(const GwJudge *judge, const GwTestRun *run);

/* For whoever makes the report. To add is to put a translated sentence into the explanation. */
void gw_report_add(GwReport *report, const char *format, ...) G_GNUC_PRINTF(2, 3);
void gw_report_add_every_input(GwReport *report);
void gw_report_set_title(GwReport *report, const char *format, ...) G_GNUC_PRINTF(2, 3);
void gw_report_set_peak(GwReport *report, GwUsage peak, GwRunLimits limits);

void gw_report_free(GwReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwReport, gw_report_free)

/* Translated: "0.02 s", or "3.00 s, mostly idle". */
char *gw_usage_describe_time(const GwUsage *usage);
