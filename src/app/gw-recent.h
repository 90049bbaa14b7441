/* Recently used files, kept in the desktop's own list. */
#pragma once

#include <gio/gio.h>

void gw_recent_add(GFile *file, gboolean is_document);
void gw_recent_remove(GFile *file);

/* A menu that follows the list, without files that are gone. Its items activate win.open-uri. */
GMenuModel *gw_recent_menu_new(void);
