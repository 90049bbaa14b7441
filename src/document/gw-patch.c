#include "gw-patch.h"

#include <string.h>

enum {
  BLOCK = 256, /* of cells, which are compared at once */
};

typedef struct {
  GwCell first;
  GwCell end;
} Run;

struct GwPatch {
  GwCell pieces[GW_MAX_PIECES];
  GArray *runs;
};

static void
add_cell(GArray *runs, GwCell cell)
{
  Run *last = runs->len > 0 ? &g_array_index(runs, Run, runs->len - 1) : NULL;

  if (last != NULL && last->end == cell)
    last->end++;
  else
    g_array_append_vals(runs, &(Run){cell, cell + 1}, 1);
}

GwPatch *
gw_patch_new(const GwLevel *from, const GwLevel *to)
{
  if (from->puzzle != to->puzzle || from->rows != to->rows || from->cols != to->cols)
    return NULL;

  g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
  int area = gw_level_area(from);
  for (GwCell first = 0; first < area; first += BLOCK) {
    int count = MIN(BLOCK, area - first);
    if (memcmp(from->tiles + first, to->tiles + first, count) == 0)
      continue;
    for (GwCell cell = first; cell < first + count; cell++)
      if (from->tiles[cell] != to->tiles[cell])
        add_cell(runs, cell);
    if (2 * sizeof(Run) * runs->len > (gsize)area)
      return NULL;
  }

  GwPatch *patch = g_new(GwPatch, 1);
  memcpy(patch->pieces, to->pieces, sizeof to->pieces);
  patch->runs = g_steal_pointer(&runs);
  return patch;
}

void
gw_patch_free(GwPatch *patch)
{
  g_array_unref(patch->runs);
  g_free(patch);
}

GwLevel *
gw_patch_apply(const GwPatch *patch, const GwLevel *from)
{
  G_STATIC_ASSERT(GW_N_TILES == 2);
  GwLevel *level = gw_level_copy(from);

  memcpy(level->pieces, patch->pieces, sizeof patch->pieces);
  for (guint i = 0; i < patch->runs->len; i++) {
    Run run = g_array_index(patch->runs, Run, i);
    for (GwCell cell = run.first; cell < run.end; cell++)
      level->tiles[cell] ^= 1;
  }
  return level;
}
