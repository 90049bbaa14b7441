/* A small square picture of a level. */
#pragma once

#include "gw-trace.h"

#include <gtk/gtk.h>

#define GW_TYPE_THUMBNAIL (gw_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(GwThumbnail, gw_thumbnail, GW, THUMBNAIL, GtkWidget)

GtkWidget *gw_thumbnail_new(const GwLevel *level, int side);

/* `level` may be NULL. */
void gw_thumbnail_set_level(GwThumbnail *self, const GwLevel *level);

/* Shows a line on its level, as the path overlay. */
void gw_thumbnail_set_trace(GwThumbnail *self, const GwTrace *trace);

/* Outlines some cells of its level. */
void gw_thumbnail_outline(GwThumbnail *self, const GArray *cells);
