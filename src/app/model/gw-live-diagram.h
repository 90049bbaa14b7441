/* The diagram of the level shown, kept up to date as values arrive and the user moves about. There
 * is one only while it is wanted. Whoever shows it asks the analysis for the values that it lacks.
 *
 * Properties: "proof", to set; and "diagram", which follows its causes from an idle, before the
 * next frame. */
#pragma once

#include "gw-analysis.h"
#include "gw-diagram.h"

#define GW_TYPE_LIVE_DIAGRAM (gw_live_diagram_get_type())
G_DECLARE_FINAL_TYPE(GwLiveDiagram, gw_live_diagram, GW, LIVE_DIAGRAM, GObject)

GwLiveDiagram *gw_live_diagram_new(GwAnalysis *analysis);

void gw_live_diagram_set_wanted(GwLiveDiagram *self, gboolean wanted);

/* NULL if there is none. It stays valid until the notification of the next has been handled. */
const GwDiagram *gw_live_diagram_get(GwLiveDiagram *self);

/* Another like it, for the caller to own. There must be a finished level. */
GwDiagram *gw_live_diagram_copy(GwLiveDiagram *self);

/* Opens or closes an item of the present diagram, or shows more of a fold. */
void gw_live_diagram_set_open(GwLiveDiagram *self, const GwDiagramItem *item, gboolean open);
