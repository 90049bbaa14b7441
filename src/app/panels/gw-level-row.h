/* A row of the sidebar: a thumbnail, a name and an answer. It can be dragged to reorder. */
#pragma once

#include "gw-level-item.h"
#include "gw-panel.h"

#define GW_TYPE_LEVEL_ROW (gw_level_row_get_type())
G_DECLARE_FINAL_TYPE(GwLevelRow, gw_level_row, GW, LEVEL_ROW, GwPanel)

GtkWidget *gw_level_row_new(GwSession *session);

/* `item` may be NULL. */
void gw_level_row_set_item(GwLevelRow *self, GwLevelItem *item);

/* G_MAXUINT if it shows no level of the document. */
guint gw_level_row_get_position(GwLevelRow *self);

/* Shows its level, and keeps the selection if that has it. FALSE if the row has no level. */
gboolean gw_level_row_show(GwLevelRow *self);
