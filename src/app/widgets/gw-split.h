/* Holds a GtkPaned, which it sets side by side, or one above the other when it is narrow. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_SPLIT (gw_split_get_type())
G_DECLARE_FINAL_TYPE(GwSplit, gw_split, GW, SPLIT, AdwBin)

/* Where the divider is: the first child's part of the whole, for each GtkOrientation. With 1 the
 * second child has its least size. They are borrowed, and follow the divider when it is dragged. */
void gw_split_use_shares(GwSplit *self, double shares[2]);
