/* One level as the sidebar lists it. A GwLevelList makes it on demand and keeps it up to date.
 *
 * Properties: "level", "name", "answer", "twin" and "note", to bind to; and "in-view", which
 * its row sets, since only the levels that someone can see are worth solving. */
#pragma once

#include "gw-document.h"

#define GW_TYPE_LEVEL_ITEM (gw_level_item_get_type())
G_DECLARE_FINAL_TYPE(GwLevelItem, gw_level_item, GW, LEVEL_ITEM, GObject)

/* G_MAXUINT once its level has left the document. */
guint gw_level_item_get_position(GwLevelItem *self);
const GwEntry *gw_level_item_get_entry(GwLevelItem *self);
const char *gw_level_item_get_name(GwLevelItem *self);

gboolean gw_level_item_is_in_view(GwLevelItem *self);
void gw_level_item_set_in_view(GwLevelItem *self, gboolean in_view);

/* For the list. `twin` and `note` may be NULL. Only what differs is notified. */
void gw_level_item_set_position(GwLevelItem *self, guint position);
void gw_level_item_update(GwLevelItem *self, const GwEntry *entry, const char *name,
                          const char *answer, const char *twin, const char *note);
