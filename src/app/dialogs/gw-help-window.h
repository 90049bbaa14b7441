/* Help: a puzzle's rules with a picture, and what the marks in its tree mean. */
#pragma once

#include "gw-puzzle.h"

#include <adwaita.h>

#define GW_TYPE_HELP_WINDOW (gw_help_window_get_type())
G_DECLARE_FINAL_TYPE(GwHelpWindow, gw_help_window, GW, HELP_WINDOW, AdwWindow)

/* `parent` has at most one, which is not modal and closes with it. `puzzle` may be NULL. */
void gw_help_window_show(GtkWindow *parent, const GwPuzzle *puzzle);
