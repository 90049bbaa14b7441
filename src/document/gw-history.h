/* A document being edited, with everything that can be undone and redone.
 *
 * Every change replaces one run of entries with another. A step keeps only the run that is out of
 * the document, so it costs the same in a document of ten levels or of a million. For an edit of
 * a large level it keeps only the cells that changed, and undoing it makes an equal level anew. */
#pragma once

#include "gw-entry.h"

typedef struct GwHistory GwHistory;

/* What a step did to the list, in the terms of GListModel. */
typedef struct {
  guint position;
  guint n_removed;
  guint n_added;
  guint focus; /* the entry to show afterwards */
} GwChange;

/* Takes the array. */
GwHistory *gw_history_new(GPtrArray *entries);
void gw_history_free(GwHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwHistory, gw_history_free)

/* The document now. The array changes in place; give a worker a slice. */
const GPtrArray *gw_history_entries(const GwHistory *history);

/* Replaces change.n_removed entries with change.n_added from `added`, which it refs. This is one
 * step, and undoing it will focus `old_focus`. */
void gw_history_apply(GwHistory *history, GwChange change, GwEntry *const *added, guint old_focus);

gboolean gw_history_can_undo(const GwHistory *history);
gboolean gw_history_can_redo(const GwHistory *history);
GwChange gw_history_undo(GwHistory *history);
GwChange gw_history_redo(GwHistory *history);

/* Names the present state: it comes back on undo and redo, and is never used for another. */
guint gw_history_revision(const GwHistory *history);
