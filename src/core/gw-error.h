/* The errors that a user can cause. Their messages are translated and ready to show. */
#pragma once

#include <glib.h>

#define GW_ERROR (gw_error_quark())

typedef enum {
  GW_ERROR_INPUT,        /* text or a document is damaged, or holds no level */
  GW_ERROR_TOO_LARGE,    /* past one of Gridwright's own limits */
  GW_ERROR_UNFINISHED,   /* a level that cannot be played as it stands */
  GW_ERROR_ILLEGAL_MOVE, /* a move that the rules forbid */
  GW_ERROR_JUDGE,        /* outside a judge's limits, or not in its exact format */
  GW_ERROR_GAVE_UP,      /* a search reached a limit before it had an answer */
  GW_ERROR_USAGE,        /* a request that makes no sense */
} GwError;

GQuark gw_error_quark(void);
