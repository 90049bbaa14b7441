/* The sentence above the board: how the game stands, or which line is being looked at. */
#pragma once

#include "gw-session.h"

typedef enum {
  GW_TONE_PLAIN,
  GW_TONE_GOOD,
  GW_TONE_BAD,
} GwTone;

/* Translated, or NULL if there is nothing to say. */
char *gw_status_text(GwSession *session, GwTone *tone);

/* The line on the board, which is not the best line itself but may be its beginning. */
char *gw_describe_detour(GwSession *session);
