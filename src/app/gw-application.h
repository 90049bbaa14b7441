/* The editor's process: its windows, its settings, the recovery of drafts when it starts, and an
 * orderly end on a signal. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_APPLICATION (gw_application_get_type())
G_DECLARE_FINAL_TYPE(GwApplication, gw_application, GW, APPLICATION, AdwApplication)

GwApplication *gw_application_new(void);

/* The settings, by the schema that was installed with this program. */
GSettings *gw_settings_new(void);
