#include "gw-palette.h"

#define RGB(hex)                                                                                   \
  {                                                                                                \
    ((hex) >> 16) / 255.0, ((hex) >> 8 & 0xff) / 255.0, ((hex)&0xff) / 255.0, 1                    \
  }

static const GwPalette light_palette = {
    .frame = RGB(0x3d3846),
    .floor = {RGB(0xfaf9f7), RGB(0xf0eeeb)},
    .wall = RGB(0x676470),
    .wall_side = RGB(0x4e4a58),
    .chasm = RGB(0x2a2540),
    .platform = RGB(0xf7efdf),
    .platform_side = RGB(0xc4b08c),
    .hole = RGB(0x15111d),
    .hole_rim = RGB(0xb5b2ae),
    .pieces = {RGB(0xe01b24), RGB(0x1c71d8), RGB(0xd45500), RGB(0x813d9c)},
    .paths = {RGB(0xd8171f), RGB(0x1c71d8), RGB(0xc64600), RGB(0x813d9c)},
    .ribbon = {RGB(0x3fb8d0), RGB(0x4f79e3), RGB(0xc061cb)},
    .paper = RGB(0xffffff),
    .ink = RGB(0x241f31),
    .good = RGB(0x1b8553),
    .fair = RGB(0x946800),
    .bad = RGB(0xc01c28),
    .neutral = RGB(0x6f6d75),
    .cool = RGB(0x087f80),
    .warm = RGB(0x7a5a3c),
    .special = RGB(0x9141ac),
    .alert = RGB(0xe5a50a),
};

static const GwPalette dark_palette = {
    .frame = RGB(0x121016),
    .floor = {RGB(0x2e2c35), RGB(0x292730)},
    .wall = RGB(0x7a7785),
    .wall_side = RGB(0x575461),
    .chasm = RGB(0x110e1b),
    .platform = RGB(0x4c4658),
    .platform_side = RGB(0x332e3e),
    .hole = RGB(0x000000),
    .hole_rim = RGB(0x8d8a94),
    .pieces = {RGB(0xed333b), RGB(0x3584e4), RGB(0xe66100), RGB(0xa347ba)},
    .paths = {RGB(0xff7b6b), RGB(0x78aeed), RGB(0xffa348), RGB(0xdc8add)},
    .ribbon = {RGB(0x35aec6), RGB(0x5a82ea), RGB(0xc061cb)},
    .paper = RGB(0x1d1b22),
    .ink = RGB(0xf6f5f4),
    .good = RGB(0x21955e),
    .fair = RGB(0x9c7310),
    .bad = RGB(0xd6323c),
    .neutral = RGB(0x77747e),
    .cool = RGB(0x128788),
    .warm = RGB(0x8c6a49),
    .special = RGB(0xa347ba),
    .alert = RGB(0xf6d32d),
};

const GwPalette *
gw_palette(gboolean dark)
{
  return dark ? &dark_palette : &light_palette;
}

GwColor
gw_palette_effect(const GwPalette *palette, GwEffect effect)
{
  switch (effect) {
  case GW_EFFECT_SHORTER:
    return palette->cool;
  case GW_EFFECT_LONGER:
    return palette->warm;
  case GW_EFFECT_SOLVABLE:
    return palette->good;
  case GW_EFFECT_UNSOLVABLE:
    return palette->bad;
  case GW_EFFECT_OTHER_WINNER:
    return palette->special;
  default:
    return palette->neutral;
  }
}

GwColor
gw_color_mix(GwColor from, GwColor to, double share)
{
  return (GwColor){
      from.red + (to.red - from.red) * share,
      from.green + (to.green - from.green) * share,
      from.blue + (to.blue - from.blue) * share,
      from.alpha + (to.alpha - from.alpha) * share,
  };
}

GwColor
gw_color_fade(GwColor color, double opacity)
{
  color.alpha *= opacity;
  return color;
}
