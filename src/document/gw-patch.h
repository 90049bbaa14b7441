/* What turns one level into another of its size: the runs of cells that differ, and the pieces. */
#pragma once

#include "gw-level.h"

typedef struct GwPatch GwPatch;

/* NULL if the levels differ in puzzle or size, or in so much that it would save little. */
GwPatch *gw_patch_new(const GwLevel *from, const GwLevel *to);
void gw_patch_free(GwPatch *patch);

/* A new level. `from` must equal the one that the patch was made from. */
GwLevel *gw_patch_apply(const GwPatch *patch, const GwLevel *from);
