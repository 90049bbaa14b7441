/* The levels of a window: their history, which of them is shown, and the stroke in progress.
 * Whatever is read from it includes that stroke, so it never differs from what the canvas shows.
 *
 * Properties: "level", "selected", "n-levels", "can-undo" and "can-redo". "selected" is also
 * notified when another entry takes the place of the one shown.
 * Signals: "entries-changed" (position, removed, added), and "settle". */
#pragma once

#include "gw-entry.h"
#include "gw-object.h"

#define GW_TYPE_LEVEL (gw_level_get_type())
GType gw_level_get_type(void);

#define GW_TYPE_DOCUMENT (gw_document_get_type())
G_DECLARE_FINAL_TYPE(GwDocument, gw_document, GW, DOCUMENT, GObject)

GwDocument *gw_document_new(void);

/* Starts afresh, with nothing to undo. Refs the entries. */
void gw_document_load(GwDocument *self, const GPtrArray *entries);

guint gw_document_get_n_levels(GwDocument *self);
const GwEntry *gw_document_get_entry(GwDocument *self, guint index);
/* A new array of the entries, for a worker. */
GPtrArray *gw_document_snapshot(GwDocument *self);

/* These two are NULL in an empty document. */
const GwEntry *gw_document_get_shown(GwDocument *self);
const GwLevel *gw_document_get_level(GwDocument *self);

guint gw_document_get_selected(GwDocument *self);
/* Does nothing past the last level. */
void gw_document_select(GwDocument *self, guint index);

/* A stroke shows any number of previews, and then becomes one undo step or none. */
void gw_document_preview(GwDocument *self, const GwLevel *level);
void gw_document_commit(GwDocument *self);
gboolean gw_document_is_previewing(GwDocument *self);

/* Ends whatever is half done. It emits "settle", on which fields hand over what was typed; after
 * them, the tools end their stroke. Every change but a stroke's own begins with this, and so does
 * every action of the window. */
void gw_document_settle(GwDocument *self);

/* Each of these is one undo step. All but the first act on the entry shown, so there must be one.
 */
void gw_document_append(GwDocument *self, GwEntry *const *entries, guint count);
void gw_document_edit(GwDocument *self, const GwLevel *level);
void gw_document_describe(GwDocument *self, const char *name, const char *note);
void gw_document_duplicate(GwDocument *self);
void gw_document_move(GwDocument *self, guint to);
void gw_document_remove(GwDocument *self);

gboolean gw_document_can_undo(GwDocument *self);
gboolean gw_document_can_redo(GwDocument *self);
void gw_document_undo(GwDocument *self);
void gw_document_redo(GwDocument *self);

/* See gw_history_revision(); 0 as loaded. A stroke counts once it is committed. */
guint gw_document_get_revision(GwDocument *self);
