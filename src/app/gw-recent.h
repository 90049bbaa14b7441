/* Recently used files, kept in the desktop's own list. */
#pragma once

#include <gio/gio.h>

void gw_recent_add(GFile *file, gboolean is_document);

/* A menu that follows the list. Its items activate win.open-uri. */
GMenuModel *gw_recent_menu_new(void);
