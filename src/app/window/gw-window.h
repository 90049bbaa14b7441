/* An editor window: one document, and the session that goes with it. */
#pragma once

#include "gw-session.h"

#include <adwaita.h>

#define GW_TYPE_WINDOW (gw_window_get_type())
G_DECLARE_FINAL_TYPE(GwWindow, gw_window, GW, WINDOW, AdwApplicationWindow)

GwWindow *gw_window_new(GtkApplication *application, GSettings *settings);
GwSession *gw_window_get_session(GwWindow *self);

/* Reads the file in the background, and shows it here if this window is blank, or else in a new
 * one. A file that is open already is brought forward, and reloaded if it has changed. */
void gw_window_open(GwWindow *self, GFile *file);

/* For a new window: shows the work in a draft that was left behind. */
void gw_window_recover(GwWindow *self, GwDraft *draft);

/* Destroys the window without a question, and leaves unsaved changes in its draft. */
void gw_window_abandon(GwWindow *self);

void gw_window_set_accelerators(GtkApplication *application);
