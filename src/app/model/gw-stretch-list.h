/* A line cut into stretches of a few moves, as a list of GwStretch that are made on demand. */
#pragma once

#include "gw-object.h"
#include "gw-trace.h"

#define GW_TYPE_STRETCH (gw_stretch_get_type())
G_DECLARE_FINAL_TYPE(GwStretch, gw_stretch, GW, STRETCH, GObject)

/* The moves from step `first` of a line to step `end`. Immutable. */
struct _GwStretch {
  GObject parent_instance;
  GwTrace *trace;
  int first;
  int end;
  gboolean is_variation;
};

#define GW_TYPE_STRETCH_LIST (gw_stretch_list_get_type())
G_DECLARE_FINAL_TYPE(GwStretchList, gw_stretch_list, GW, STRETCH_LIST, GObject)

/* The choice of a start is a stretch of its own, or is left out. */
GwStretchList *gw_stretch_list_new(gboolean lists_start);

/* The moves of `variation` from where it leaves `line` are listed after the stretch with the move
 * that they replace. Either may be NULL. */
void gw_stretch_list_set_lines(GwStretchList *self, const GwTrace *line, const GwTrace *variation);

/* The position of the stretch with the move that leads to a step, of the variation if there is one.
 * A step before all of them gives 0, and one after them the last. */
guint gw_stretch_list_find(GwStretchList *self, int step);
