/* The levels of a window: the document, its history, and which level is shown.
 *
 * It is also the sidebar's GtkSelectionModel. Its items are blank objects; rows read the entry at
 * their position, so a document needs no object for each of its levels. */
#pragma once

#include "gw-entry.h"
#include "gw-model.h"

#define GW_TYPE_DOCUMENT (gw_document_get_type())
G_DECLARE_FINAL_TYPE(GwDocument, gw_document, GW, DOCUMENT, GwModel)

enum {
  GW_DOCUMENT_LEVEL = 1 << 0,     /* gw_document_get_level() is another */
  GW_DOCUMENT_SELECTION = 1 << 1, /* another entry is shown */
  GW_DOCUMENT_DOCUMENT = 1 << 2,  /* the entries changed */
};

GwDocument *gw_document_new(void);

/* Starts afresh, with nothing to undo. Refs the entries. */
void gw_document_load(GwDocument *self, const GPtrArray *entries);

/* Changes in place. */
const GPtrArray *gw_document_get_entries(GwDocument *self);
/* A copy for a worker, with the stroke in progress. */
GPtrArray *gw_document_snapshot(GwDocument *self);

/* These two are NULL in an empty document. The level includes the stroke in progress. */
const GwEntry *gw_document_get_shown(GwDocument *self);
const GwLevel *gw_document_get_level(GwDocument *self);

guint gw_document_get_selected(GwDocument *self);
void gw_document_select(GwDocument *self, guint index);

/* A stroke shows any number of previews, and then becomes one undo step or none. */
void gw_document_preview(GwDocument *self, const GwLevel *level);
void gw_document_commit(GwDocument *self);
gboolean gw_document_is_previewing(GwDocument *self);

/* Ends whatever is half done, so that the document is what the user sees. It emits "settle", on
 * which fields hand over what was typed; after them, the tools end their stroke. Every change but a
 * stroke's own begins with this, and so does every action of the window. */
void gw_document_settle(GwDocument *self);

/* Each of these is one undo step. All but the first act on the entry shown. */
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

/* See gw_history_revision(); 0 as loaded. */
guint gw_document_get_revision(GwDocument *self);
