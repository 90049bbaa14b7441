/* Clears a level of what plays no part in it. The answer and the number of best lines stay. */
#pragma once

#include "gw-judge.h"
#include "gw-rect.h"

/* A plain value that owns its level; hold it with g_auto(). */
typedef struct {
  GwLevel *level;
  guint n_opened;
  guint n_filled;
  gboolean complete; /* if not, the budget stopped or the best lines are too many to count */
} GwTidied;

/* Fills the floor that is sealed off from the pieces that move. Then, in a solvable level, opens
 * every wall without which the best line still works and both figures are the same. A border stays,
 * and so do the cells in `keep`. Gaps between platforms are not walls.
 *
 * `solution` is the level's, and is proved. If `judge` is not NULL, a level within its limits stays
 * so. */
GwTidied gw_tidy(const GwLevel *level, const GwSolution *solution, const GwJudge *judge,
                 GwRect keep, GwLimits limits, GCancellable *cancellable);

void gw_tidied_clear(GwTidied *tidied);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwTidied, gw_tidied_clear)

/* What was done, as a translated line with no full stop. */
char *gw_tidied_describe(const GwTidied *tidied);

/* Whether open cells lead from the first piece of a finished level to all the others. */
gboolean gw_level_pieces_can_meet(const GwLevel *level);
