/* Recently used files, kept in the desktop's own list. */
#pragma once

#include <gio/gio.h>

void gw_recent_add(GFile *file, gboolean is_document);
void gw_recent_remove(GFile *file);

/* A new array of GtkRecentInfo, the newest first, without files that are gone. */
GPtrArray *gw_recent_list(guint most);

/* A menu that follows that list. Its items activate win.open-uri. */
GMenuModel *gw_recent_menu_new(void);
