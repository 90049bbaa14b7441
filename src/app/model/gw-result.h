/* The answer of the level shown, and how it stands with the chosen judge. Both are worked out again
 * after every edit; until then, nothing of the older level's answer is left.
 *
 * Properties: "solution", notified for each new level and when a search begins or ends; "progress";
 * "judge"; and "breach", notified when a check of the limits begins or ends. */
#pragma once

#include "gw-document.h"
#include "gw-judge.h"
#include "gw-trace.h"

#define GW_TYPE_RESULT (gw_result_get_type())
G_DECLARE_FINAL_TYPE(GwResult, gw_result, GW, RESULT, GObject)

typedef enum {
  GW_RESULT_STATE_NO_LEVEL,
  GW_RESULT_STATE_UNFINISHED,
  GW_RESULT_STATE_SOLVING,
  GW_RESULT_STATE_ENDED, /* solved, unsolvable or gave up */
} GwResultState;

typedef struct {
  double seconds;
  double limit; /* in seconds */
  guint64 positions;
  GwHeadway headway;
} GwSearchProgress;

/* What the editor spends on a search before it asks. A huge level has the default limits. */
#define GW_FIRST_LIMITS ((GwLimits){.seconds = 15, .memory = GW_LIMITS_DEFAULT.memory})

GwResult *gw_result_new(GwDocument *document, GSettings *settings);

GwResultState gw_result_get_state(GwResult *self);
const GwLevel *gw_result_get_level(GwResult *self);

/* Claims nothing unless the search has ended. */
const GwSolution *gw_result_get_solution(GwResult *self);
/* The solution's line, or NULL. */
const GwTrace *gw_result_get_line(GwResult *self);
gboolean gw_result_is_proved(GwResult *self);
/* Whether the search has ended with no answer. */
gboolean gw_result_gave_up(GwResult *self);
GwSearchProgress gw_result_get_progress(GwResult *self);

/* Why the level is unfinished or has no solution; NULL if neither, or if no reason is known. */
const GwFinding *gw_result_get_finding(GwResult *self);

/* Those of the last search, and some to follow limits that were not enough. */
GwLimits gw_result_get_limits(GwResult *self);
GwLimits gw_limits_extend(GwLimits limits);

void gw_result_stop(GwResult *self);
/* Searches again, with extended limits. */
void gw_result_search_longer(GwResult *self);

/* The judge chosen for the level's puzzle, which is remembered. NULL without a level. */
const GwJudge *gw_result_get_judge(GwResult *self);
void gw_result_set_judge(GwResult *self, const GwJudge *judge);

/* All that the judge expects a program to print; NULL unless the answer is proved. */
char *gw_result_write_output(GwResult *self);

/* Whether the judge's limits have been checked yet, and the one that is broken, or NULL. */
gboolean gw_result_is_checked(GwResult *self);
const GwFinding *gw_result_get_breach(GwResult *self);
