/* The colours of a board, for the light and the dark style. */
#pragma once

#include "gw-what-if.h"

typedef struct {
  double red;
  double green;
  double blue;
  double alpha;
} GwColor;

typedef struct {
  GwColor frame;
  GwColor floor[2]; /* a checkerboard */
  GwColor wall;
  GwColor wall_side;
  GwColor chasm;
  GwColor platform;
  GwColor platform_side;
  GwColor hole;
  GwColor hole_rim;

  GwColor pieces[GW_N_HUES];
  GwColor paths[GW_N_HUES];
  GwColor ribbon[3]; /* from its start to its end */
  GwColor paper;     /* parts a line or a label from what lies under it */
  GwColor ink;       /* text on the floor */

  /* Behind white text. None is a player's colour, which means that player alone. */
  GwColor good;
  GwColor fair;
  GwColor bad;
  GwColor neutral;
  GwColor cool;
  GwColor warm;
  GwColor special;

  GwColor alert;
} GwPalette;

#define GW_WHITE ((GwColor){1, 1, 1, 1})
#define GW_BLACK ((GwColor){0, 0, 0, 1})

const GwPalette *gw_palette(gboolean dark);

/* The colour that stands for an effect in the what-if map. */
GwColor gw_palette_effect(const GwPalette *palette, GwEffect effect);

GwColor gw_color_mix(GwColor from, GwColor to, double share);
GwColor gw_color_fade(GwColor color, double opacity);
