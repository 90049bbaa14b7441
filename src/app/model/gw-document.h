/* The levels of a window: the document, its history, and which level is shown.
 *
 * It is also the sidebar's GtkSelectionModel. Its items are blank objects; rows read the entry at
 * their position, so a document needs no object for each of its levels. */
#pragma once

#include "gw-entry.h"
#include "gw-model.h"

#define GW_TYPE_LIBRARY (gw_library_get_type())
G_DECLARE_FINAL_TYPE(GwLibrary, gw_library, GW, LIBRARY, GwModel)

enum {
  GW_LIBRARY_LEVEL = 1 << 0,     /* gw_library_level() is another */
  GW_LIBRARY_SELECTION = 1 << 1, /* another entry is shown */
  GW_LIBRARY_DOCUMENT = 1 << 2,  /* the entries changed */
};

GwLibrary *gw_library_new(void);

/* Starts afresh, with nothing to undo. Refs the entries. */
void gw_library_load(GwLibrary *self, const GPtrArray *entries);

/* Changes in place. */
const GPtrArray *gw_library_entries(GwLibrary *self);
/* A copy for a worker, with the stroke in progress. */
GPtrArray *gw_library_snapshot(GwLibrary *self);

/* These two are NULL in an empty document. The level includes the stroke in progress. */
const GwEntry *gw_library_entry(GwLibrary *self);
const GwLevel *gw_library_level(GwLibrary *self);

guint gw_library_selected(GwLibrary *self);
void gw_library_select(GwLibrary *self, guint index);

/* A stroke shows any number of previews, and then becomes one undo step or none. */
void gw_library_preview(GwLibrary *self, const GwLevel *level);
void gw_library_commit(GwLibrary *self);
gboolean gw_library_is_previewing(GwLibrary *self);

/* Ends whatever is half done, so that the document is what the user sees. It emits "settle", on
 * which fields hand over what was typed; after them, the tools end their stroke. Every change but a
 * stroke's own begins with this, and so does every action of the window. */
void gw_library_settle(GwLibrary *self);

/* Each of these is one undo step. All but the first act on the entry shown. */
void gw_library_append(GwLibrary *self, GwEntry *const *entries, guint count);
void gw_library_edit(GwLibrary *self, const GwLevel *level);
void gw_library_describe(GwLibrary *self, const char *name, const char *note);
void gw_library_duplicate(GwLibrary *self);
void gw_library_move(GwLibrary *self, guint to);
void gw_library_remove(GwLibrary *self);

gboolean gw_library_can_undo(GwLibrary *self);
gboolean gw_library_can_redo(GwLibrary *self);
void gw_library_undo(GwLibrary *self);
void gw_library_redo(GwLibrary *self);

/* See gw_history_revision(); 0 as loaded. */
guint gw_library_revision(GwLibrary *self);
