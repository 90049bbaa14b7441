/* Shares its room between two children: side by side, or one above the other when it is narrow. The
 * second gets the larger part, and may be hidden. */
#pragma once

#include <gtk/gtk.h>

#define GW_TYPE_SPLIT (gw_split_get_type())
G_DECLARE_FINAL_TYPE(GwSplit, gw_split, GW, SPLIT, GtkWidget)
