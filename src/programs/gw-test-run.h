/* One run of a person's program on one input, and the verdict on it. */
#pragma once

#include "gw-program.h"
#include "gw-sample.h"
#include "gw-verdict.h"

/* Immutable and atomically reference-counted. An input is an array of GwSample, and has one unless
 * the judge takes several levels a file. */
typedef struct {
  GPtrArray *input;
  GwVerdict verdict;
  GwProcess *process;
  guint culprit;        /* the index of the first level whose answer is wrong or missing, or 0 */
  char *culprit_output; /* after a wrong answer, the part of the output that is for that level */
} GwTrial;

/* Blocks. Fails as gw_program_run() does. */
GwTrial *gw_trial_run(const GwJudge *judge, const GwProgram *program, GPtrArray *input,
                      double seconds, GCancellable *cancellable, GError **error);

GwTrial *gw_trial_ref(const GwTrial *trial);
void gw_trial_unref(GwTrial *trial); /* or NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTrial, gw_trial_unref)

/* An input of one level. Takes `sample`, and gives NULL for NULL. */
GPtrArray *gw_input_new_take(GwSample *sample);

/* The exact bytes of an input, and of an output that the judge expects for it. */
char *gw_input_write(const GwJudge *judge, const GPtrArray *input);
GString *gw_input_write_answers(const GwJudge *judge, const GPtrArray *input);
