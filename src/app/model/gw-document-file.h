/* Where a window's document lives: its file, whether it has unsaved changes, and its draft, which
 * is written within about a second of any edit. */
#pragma once

#include "gw-document.h"
#include "gw-draft.h"
#include "gw-reader.h"

#define GW_TYPE_STORE (gw_store_get_type())
G_DECLARE_FINAL_TYPE(GwStore, gw_store, GW, STORE, GwModel)

enum {
  GW_STORE_SAVE_ENDED = 1 << 0,   /* gw_store_error() is NULL if it went well */
  GW_STORE_DRAFT_FAILED = 1 << 1, /* gw_store_error() says why */
};

GwStore *gw_store_new(GwLibrary *library);

/* Shows what was read from `file`. Only a document read whole is tied to its file; anything else is
 * an import, which saving never replaces. */
void gw_store_load(GwStore *self, const GwReading *reading, GFile *file);

/* Shows what was read from a draft that was left behind, as unsaved changes. It is tied to its file
 * again only if that is there and the draft is whole. */
void gw_store_recover(GwStore *self, const GwReading *reading, GwDraft *draft,
                      gboolean file_is_there);

/* Whether a fresh `reading` of the source shows that it has changed since it was loaded or saved.
 */
gboolean gw_store_is_outdated(GwStore *self, const GwReading *reading);

/* NULL for a new document. */
const char *gw_store_title(GwStore *self);
/* NULL unless it is tied to one. */
GFile *gw_store_file(GwStore *self);
/* The file that it is tied to or was imported from, or NULL. */
GFile *gw_store_source(GwStore *self);
gboolean gw_store_is_modified(GwStore *self);
/* Nothing has been opened or done here, so another document may take its place. */
gboolean gw_store_is_blank(GwStore *self);

/* Saves in the background. Unless `force`, it fails with G_IO_ERROR_WRONG_ETAG if another program
 * has changed the document's own file, and with G_IO_ERROR_EXISTS if another `file` holds anything
 * but a sound document. */
void gw_store_save(GwStore *self, GFile *file, gboolean force);
gboolean gw_store_is_saving(GwStore *self);
const GError *gw_store_error(GwStore *self);

/* Writes the draft before it returns, for when the editor has to end. */
gboolean gw_store_write_draft(GwStore *self, GError **error);

/* For closing a window whose changes are saved or unwanted. */
void gw_store_discard_draft(GwStore *self);
