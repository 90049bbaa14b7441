/* Unsaved work, kept apart from the user's files so that it outlives a crash.
 *
 * A draft is an ordinary document in the user's data folder, beside a key file that tells where it
 * belongs. Its editor holds a lock on the key file, so one that is unlocked has been left behind.
 * It is atomically reference-counted. */
#pragma once

#include <gio/gio.h>

typedef struct GwDraft GwDraft;

/* Where a document came from. Any field may be NULL. */
typedef struct {
  char *title;
  GFile *file; /* a document that saving replaces */
  char *etag;
} GwOrigin;

void gw_origin_set(GwOrigin *origin, const char *title, GFile *file, const char *etag);
void gw_origin_clear(GwOrigin *origin);

/* Touches no file yet. */
GwDraft *gw_draft_new(const GwOrigin *origin);
GwDraft *gw_draft_ref(GwDraft *draft);
void gw_draft_unref(GwDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwDraft, gw_draft_unref)

/* An array of the drafts that no running editor holds, now held by this one. */
GPtrArray *gw_draft_claim_abandoned(void);

const GwOrigin *gw_draft_origin(const GwDraft *draft);
GFile *gw_draft_file(const GwDraft *draft);

/* On any thread, but only one at a time. */
gboolean gw_draft_write(GwDraft *draft, const GPtrArray *entries, GError **error);

/* Deletes the files for good, even if a write is under way. */
void gw_draft_discard(GwDraft *draft);
