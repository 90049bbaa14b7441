/* All the state of one window. Its widgets hold a reference, read the models and watch them.
 *
 * Properties, to set: "view", and "overlay", the one chosen for Draw. */
#pragma once

#include "gw-attachment.h"
#include "gw-document-file.h"
#include "gw-game.h"
#include "gw-level-summaries.h"
#include "gw-live-diagram.h"
#include "gw-live-measures.h"
#include "gw-tools.h"

#define GW_TYPE_SESSION (gw_session_get_type())
G_DECLARE_FINAL_TYPE(GwSession, gw_session, GW, SESSION, GObject)

typedef enum {
  GW_VIEW_DRAW,
  GW_VIEW_STUDY,
  GW_VIEW_PLAY,
  GW_VIEW_JUDGE,
} GwView;

enum {
  GW_N_VIEWS = GW_VIEW_JUDGE + 1
};

/* Each model watches only those above it. The view tells them what is shown. */
struct _GwSession {
  GObject parent_instance;
  GwView view;
  GwOverlay overlay;
  GSettings *settings;
  GwDocument *document;
  GwResult *result;
  GwLiveMeasures *measures;
  GwReplay *replay;
  GwGame *game;
  GwAnalysis *analysis;
  GwLiveDiagram *diagram;
  GwTools *tools;
  GwLevelSummaries *summaries;
  GwAttachment *attachment;
  GwDocumentFile *file;
};

GwSession *gw_session_new(GSettings *settings);

void gw_session_set_view(GwSession *self, GwView view);
/* Whether the view is one in which the board is drawn on. */
gboolean gw_session_can_draw(GwSession *self);
/* Goes to Draw, unless the view shows that overlay already. */
void gw_session_set_overlay(GwSession *self, GwOverlay overlay);

/* Ends all of its jobs and timers, for when the window closes. */
void gw_session_stop(GwSession *self);

/* Keeps a property in a setting. Each window has its own value, and a new one takes the last. */
void gw_session_remember(GwSession *self, const char *key, gpointer object, const char *property);

/* What the canvas shows now. It is valid until the main loop runs again. There must be a level. */
GwScene gw_session_scene(GwSession *self, gboolean dark);

/* An entry with the name that the sidebar shows, which it then keeps in any other list. */
GwEntry *gw_session_named_entry(GwSession *self, guint index);

/* An array of those for the judge's puzzle, in order. */
GPtrArray *gw_session_entries_for(GwSession *self, const GwJudge *judge);
/* An array of those that are selected, and of one puzzle. */
GPtrArray *gw_session_selected_entries(GwSession *self, const GwPuzzle *puzzle);
