/* Rotations and mirrors. None of them changes the answer of a level. */
#pragma once

#include "gw-level.h"

/* The three bits are applied in this order; their combinations are the eight symmetries. */
typedef enum {
  GW_SYMMETRY_NONE = 0,
  GW_SYMMETRY_TRANSPOSE = 1,
  GW_SYMMETRY_MIRROR = 2, /* left and right change places */
  GW_SYMMETRY_FLIP = 4,   /* top and bottom change places */
  GW_SYMMETRY_ROTATE_RIGHT = GW_SYMMETRY_TRANSPOSE | GW_SYMMETRY_MIRROR,
  GW_SYMMETRY_ROTATE_LEFT = GW_SYMMETRY_TRANSPOSE | GW_SYMMETRY_FLIP,
} GwSymmetry;
enum {
  GW_N_SYMMETRIES = 8
};

/* Where a cell of `level` lies in the transformed level. GW_NOWHERE stays so. */
GwCell gw_symmetry_map_cell(GwSymmetry symmetry, const GwLevel *level, GwCell cell);

GwLevel *gw_level_transform(const GwLevel *level, GwSymmetry symmetry);

/* One orientation of a level, the same for all of its rotations and mirrors. */
GwLevel *gw_level_canonical(const GwLevel *level);
