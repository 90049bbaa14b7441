/* The levels of a window: their history, which of them are selected, the one of those that is
 * shown, and the stroke in progress. Whatever is read from it includes that stroke, so it never
 * differs from what the canvas shows.
 *
 * Properties: "level", "selected", "n-selected" and "n-levels". "selected" is also notified when
 * another entry takes the place of the one shown, and "n-selected" whenever the selection may have
 * changed.
 * Signals: "entries-changed" (position, removed, added), "settle", and "loading", before all its
 * levels give way to another document's. */
#pragma once

#include "gw-entry.h"
#include "gw-object.h"

#include <gtk/gtk.h>

#define GW_TYPE_LEVEL (gw_level_get_type())
GType gw_level_get_type(void);

#define GW_TYPE_DOCUMENT (gw_document_get_type())
G_DECLARE_FINAL_TYPE(GwDocument, gw_document, GW, DOCUMENT, GObject)

GwDocument *gw_document_new(void);

/* Starts afresh, with nothing to undo. Refs the entries. */
void gw_document_load(GwDocument *self, const GPtrArray *entries);

guint gw_document_get_n_levels(GwDocument *self);
const GwEntry *gw_document_get_entry(GwDocument *self, guint index);
/* A new array of the entries, or of the selected ones, for a worker. */
GPtrArray *gw_document_snapshot(GwDocument *self);
GPtrArray *gw_document_snapshot_selected(GwDocument *self);

/* These two are NULL in an empty document. */
const GwEntry *gw_document_get_shown(GwDocument *self);
const GwLevel *gw_document_get_level(GwDocument *self);

/* The index of the entry shown. */
guint gw_document_get_selected(GwDocument *self);
/* The indices of all that are selected, that one included. Valid until the next change. */
const GtkBitset *gw_document_get_selection(GwDocument *self);
guint gw_document_get_n_selected(GwDocument *self);

/* These ignore indices past the last level, and do nothing if that leaves none. The second shows
 * `to_show` if it is among them, and else the first. */
void gw_document_select(GwDocument *self, guint index);
void gw_document_select_several(GwDocument *self, const GtkBitset *indices, guint to_show);

/* A stroke, or the typing of a note, shows any number of previews, and then becomes one undo step
 * or none. */
void gw_document_preview(GwDocument *self, const GwLevel *level);
void gw_document_preview_note(GwDocument *self, const char *note);
void gw_document_commit(GwDocument *self);
gboolean gw_document_is_previewing(GwDocument *self);

/* Ends whatever is half done. It emits "settle", on which fields hand over what was typed; after
 * them, the tools end their stroke. Every change but a stroke's own begins with this, and so does
 * every action of the window. */
void gw_document_settle(GwDocument *self);

/* Each of the changes below is one undo step. */
void gw_document_append(GwDocument *self, GwEntry *const *entries, guint count);
/* Puts the entry at order[i] at first + i. `order` holds each index of that run once. */
void gw_document_reorder(GwDocument *self, guint first, const guint *order, guint count);

/* These act on the entry shown, so there must be one. */
void gw_document_edit(GwDocument *self, const GwLevel *level);
void gw_document_describe(GwDocument *self, const char *name, const char *note);

/* These act on all the selected entries. */
void gw_document_duplicate(GwDocument *self);
void gw_document_remove(GwDocument *self);
/* Gathers them next to the entry at `to`, on the side away from the one shown. */
void gw_document_move(GwDocument *self, guint to);
/* Moves each by one place: -1 is up, and 1 is down. */
void gw_document_shift(GwDocument *self, int by);
gboolean gw_document_can_shift(GwDocument *self, int by);

gboolean gw_document_can_undo(GwDocument *self);
gboolean gw_document_can_redo(GwDocument *self);
void gw_document_undo(GwDocument *self);
void gw_document_redo(GwDocument *self);

/* See gw_history_revision(); 0 as loaded. A stroke counts once it is committed. */
guint gw_document_get_revision(GwDocument *self);
