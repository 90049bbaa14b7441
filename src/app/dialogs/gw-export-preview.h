/* The exact text of one pair of files from an export plan, with a way to choose the pair. */
#pragma once

#include "gw-export.h"

#include <adwaita.h>

#define GW_TYPE_EXPORT_PREVIEW (gw_export_preview_get_type())
G_DECLARE_FINAL_TYPE(GwExportPreview, gw_export_preview, GW, EXPORT_PREVIEW, AdwBin)

/* Borrows the plan, which may be NULL, until the next call. */
void gw_export_preview_show(GwExportPreview *self, const GwExportPlan *plan, GwLayout layout);
