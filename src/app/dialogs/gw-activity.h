/* What a dialog shows while its job works: a line of text over a progress bar. */
#pragma once

#include "gw-job.h"

#include <gtk/gtk.h>

#define GW_TYPE_ACTIVITY (gw_activity_get_type())
G_DECLARE_FINAL_TYPE(GwActivity, gw_activity, GW, ACTIVITY, GtkBox)

void gw_activity_show(GwActivity *self, const char *text, double fraction);
void gw_activity_follow(GwActivity *self, GwJob *job);
