/* The document as a GtkSelectionModel of GwLevelItem. An item exists only while someone holds it,
 * so a million levels cost no more than a screenful. The view decides what the items say. */
#pragma once

#include "gw-level-item.h"
#include "gw-session.h"

#define GW_TYPE_LEVEL_LIST (gw_level_list_get_type())
G_DECLARE_FINAL_TYPE(GwLevelList, gw_level_list, GW, LEVEL_LIST, GObject)

GwLevelList *gw_level_list_new(GwSession *session);
