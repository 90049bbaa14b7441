/* Where a window's document lives: its file, whether it has unsaved changes, and its draft, which
 * is written within about a second of any edit.
 *
 * Signals: "changed", when the title or whether it is modified may differ; "save-ended" (a GError,
 * or NULL if it went well); and "draft-failed" (a GError). */
#pragma once

#include "gw-document.h"
#include "gw-draft.h"
#include "gw-reader.h"

#define GW_TYPE_DOCUMENT_FILE (gw_document_file_get_type())
G_DECLARE_FINAL_TYPE(GwDocumentFile, gw_document_file, GW, DOCUMENT_FILE, GObject)

GwDocumentFile *gw_document_file_new(GwDocument *document);

/* Shows what was read from `file`. Only a document read whole is tied to its file; anything else is
 * an import, which saving never replaces. */
void gw_document_file_load(GwDocumentFile *self, const GwReading *reading, GFile *file);

/* Shows what was read from a draft that was left behind, as unsaved changes. It is tied to its file
 * again only if that is there and the draft is whole. */
void gw_document_file_recover(GwDocumentFile *self, const GwReading *reading, GwDraft *draft,
                              gboolean file_is_there);

/* Whether a fresh `reading` of the source shows that it has changed since it was loaded or saved.
 */
gboolean gw_document_file_is_outdated(GwDocumentFile *self, const GwReading *reading);

/* NULL for a new document. */
const char *gw_document_file_get_title(GwDocumentFile *self);
/* NULL unless it is tied to one. */
GFile *gw_document_file_get_location(GwDocumentFile *self);
/* The file that it is tied to or was imported from, or NULL. */
GFile *gw_document_file_get_source(GwDocumentFile *self);
gboolean gw_document_file_is_modified(GwDocumentFile *self);
/* Nothing has been opened or done here, so another document may take its place. */
gboolean gw_document_file_is_blank(GwDocumentFile *self);

/* Saves in the background. Unless `force`, it fails with G_IO_ERROR_WRONG_ETAG if another program
 * has changed the document's own file, and with G_IO_ERROR_EXISTS if another `file` holds anything
 * but a sound document. A save to another file waits for one that is running. */
void gw_document_file_save(GwDocumentFile *self, GFile *file, gboolean force);
gboolean gw_document_file_is_saving(GwDocumentFile *self);

/* Writes the draft before it returns, for when the editor has to end. */
gboolean gw_document_file_write_draft(GwDocumentFile *self, GError **error);

/* For closing a window whose changes are saved or unwanted. */
void gw_document_file_discard_draft(GwDocumentFile *self);
