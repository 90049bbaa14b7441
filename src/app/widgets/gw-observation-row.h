/* An observation: its sentence, above its two levels and how the program fared on each. */
#pragma once

#include "gw-observation.h"

#include <gtk/gtk.h>

#define GW_TYPE_OBSERVATION_ROW (gw_observation_row_get_type())
G_DECLARE_FINAL_TYPE(GwObservationRow, gw_observation_row, GW, OBSERVATION_ROW, GtkBox)

/* Puts a row for each in place of what the box holds, and hides the box if there are none.
 * `observations` may be NULL. `side` is that of the pictures. */
void gw_observation_rows_fill(GtkBox *box, const GPtrArray *observations, int side);
