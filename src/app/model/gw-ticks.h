/* The levels that the user has solved in Play. They are kept in the settings by a digest of the
 * level, so a tick follows its level into any document and changes none. */
#pragma once

#include "gw-level.h"

#include <gio/gio.h>

#define GW_TICKS_KEY "ticks"

typedef enum {
  GW_TICK_NONE,
  GW_TICK_SOLVED,
  GW_TICK_BEST,
} GwTick;

GwTick gw_tick_get(GSettings *settings, const GwLevel *level);

/* A better one stays. */
void gw_tick_award(GSettings *settings, const GwLevel *level, GwTick tick);
