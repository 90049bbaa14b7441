/* Works out which judge a program is written for: by its function's parameters, by its name, or by
 * what it answers to a few levels of each. A program that is right for one judge is never given
 * another, unless its name says so and the two agree on most levels. */
#pragma once

#include "gw-program.h"

/* Each of these sets `reason` to translated sentences that name the judge and say why, or that say
 * why none is clear, in which case it returns NULL. */

/* By the code and the name alone, so nothing is built or run. Sets `reason` only with a judge. */
const GwJudge *gw_detect_judge_by_sight(const GwSource *source, char **reason);

/* Blocks, to build the program and run it. Fails, with no reason, as gw_program_new() does. */
const GwJudge *gw_detect_judge(const GwSource *source, GwRunLimits limits, char **reason,
                               GCancellable *cancellable, GError **error);

/* The same where a judge is at hand. That one is used for a program that fits none, and so would
 * fail with any. Fails with GW_ERROR_JUDGE if the name says one and the output another. */
const GwJudge *gw_detect_judge_or(const GwJudge *usual, const GwSource *source, GwRunLimits limits,
                                  char **reason, GCancellable *cancellable, GError **error);

/* Likewise one judge for a whole class, from up to eight of its programs, of which those that are
 * clear must nearly all agree. `path` is that of its folder or archive, or NULL. A program that
 * cannot be run has no say, so this fails only on cancellation. */
const GwJudge *gw_detect_judge_of_class(const char *path, const GwSource *const *sources,
                                        guint n_sources, GwRunLimits limits, char **reason,
                                        GCancellable *cancellable, GError **error);
