/* One level as the sidebar lists it. A GwLevelList makes it on demand and keeps it up to date.
 *
 * Signals: "changed", when what it says differs; and "viewed", when it comes into view or leaves
 * it, since only the levels that someone can see are worth solving. */
#pragma once

#include "gw-document.h"

#define GW_TYPE_LEVEL_ITEM (gw_level_item_get_type())
G_DECLARE_FINAL_TYPE(GwLevelItem, gw_level_item, GW, LEVEL_ITEM, GObject)

typedef enum {
  GW_ITEM_NAME,
  GW_ITEM_ANSWER,
  GW_ITEM_TWIN,
  GW_ITEM_NOTE,
  GW_N_ITEM_TEXTS,
} GwItemText;

struct _GwLevelItem {
  GObject parent_instance;
  guint position; /* the list's to set; G_MAXUINT once its level has left the document */
  GwEntry *entry;
  char *texts[GW_N_ITEM_TEXTS]; /* NULL where there is nothing to say */
  gboolean in_view;
};

/* For its row. */
void gw_level_item_set_in_view(GwLevelItem *self, gboolean in_view);

/* For the list. Takes the texts. */
void gw_level_item_update(GwLevelItem *self, const GwEntry *entry, char *texts[GW_N_ITEM_TEXTS]);
