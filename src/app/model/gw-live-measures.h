/* The measures of the level shown, and which of its best lines is on the board. Measuring begins
 * once the answer is proved, so it never delays that, and the best lines come first.
 *
 * Properties, to set: "detailed", without which only the best lines are measured; and "marks-idle".
 * Signals: "line-chosen", and "changed", when anything that can be read may differ. */
#pragma once

#include "gw-measures.h"
#include "gw-result.h"

#define GW_TYPE_LIVE_MEASURES (gw_live_measures_get_type())
G_DECLARE_FINAL_TYPE(GwLiveMeasures, gw_live_measures, GW, LIVE_MEASURES, GObject)

GwLiveMeasures *gw_live_measures_new(GwResult *result);

/* NULL until the level is solved and its best lines are counted, and always for a huge one. */
const GwMeasures *gw_live_measures_get(GwLiveMeasures *self);

gboolean gw_live_measures_is_busy(GwLiveMeasures *self);
/* Whether it has been busy for long enough to show it. */
gboolean gw_live_measures_is_slow(GwLiveMeasures *self);
/* Whether it has ended at a limit, or by being stopped. */
gboolean gw_live_measures_gave_up(GwLiveMeasures *self);

/* What is known by then is kept, as bounds. */
void gw_live_measures_stop(GwLiveMeasures *self);
void gw_live_measures_measure_longer(GwLiveMeasures *self);

/* The index of the best line that is on the board. */
guint gw_live_measures_get_line(GwLiveMeasures *self);
/* Goes round from the last to the first. */
void gw_live_measures_step_line(GwLiveMeasures *self, int by);

/* The cells to mark on the board, or NULL. */
const GArray *gw_live_measures_get_marks(GwLiveMeasures *self);
