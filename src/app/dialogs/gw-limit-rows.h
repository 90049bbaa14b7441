/* The rows in which the user sets a judge's limits for a program. They are remembered. */
#pragma once

#include "gw-process.h"

#include <adwaita.h>

#define GW_TYPE_LIMIT_ROWS (gw_limit_rows_get_type())
G_DECLARE_FINAL_TYPE(GwLimitRows, gw_limit_rows, GW, LIMIT_ROWS, AdwBin)

void gw_limit_rows_bind(GwLimitRows *self, GSettings *settings);

/* With any number that is still being typed. */
GwRunLimits gw_limit_rows_get(GwLimitRows *self);
