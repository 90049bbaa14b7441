/* The exact contents of the files that an export will write: a test's, or any other one. It is also
 * where the user marks tests as samples. */
#pragma once

#include "gw-bundle.h"

#include <adwaita.h>

#define GW_TYPE_EXPORT_PREVIEW (gw_export_preview_get_type())
G_DECLARE_FINAL_TYPE(GwExportPreview, gw_export_preview, GW, EXPORT_PREVIEW, AdwBin)

/* `plan` may be NULL. A test stays a sample in a later plan that has its level in the same place.
 */
void gw_export_preview_show(GwExportPreview *self, const GwExportPlan *plan, const GwLayout *layout,
                            const char *title, gboolean shows_notes);

/* The files on show, of which there must be some, as a bundle of the caller's own. */
GwBundle *gw_export_preview_make_bundle(GwExportPreview *self);
