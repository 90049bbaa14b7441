/* One run of a person's program on one input, and the verdict on it. */
#pragma once

#include "gw-input.h"
#include "gw-program.h"
#include "gw-verdict.h"

/* Immutable and atomically reference-counted. */
typedef struct {
  GwInput *input;
  GwVerdict verdict;
  GwRunLimits limits;
  GwProcess *process;
  guint culprit;        /* the index of the first level whose answer is wrong or missing, or 0 */
  char *culprit_output; /* after a wrong answer, the part of the output that is for that level */
} GwTestRun;

/* Blocks. Fails as gw_program_run() does. */
GwTestRun *gw_test_run_new(const GwJudge *judge, const GwProgram *program, GwInput *input,
                           GwRunLimits limits, GCancellable *cancellable, GError **error);

/* The level at `culprit`. Borrowed. */
const GwSolvedLevel *gw_test_run_get_culprit(const GwTestRun *run);

/* Whether the answer is wrong in that there is none. */
gboolean gw_test_run_is_silent(const GwTestRun *run);

/* Whether it was stopped for its time, its memory or its output. */
gboolean gw_test_run_broke_limit(const GwTestRun *run);

GwTestRun *gw_test_run_ref(const GwTestRun *run);
void gw_test_run_unref(GwTestRun *run); /* or NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTestRun, gw_test_run_unref)

/* The lines of an input or an output that are not blank, without the space around them. */
GStrv gw_split_lines(const char *text);
