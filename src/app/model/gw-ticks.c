#include "gw-ticks.h"

#include "gw-puzzle.h"

/* That of a huge level takes several frames, so it gets no tick. */
static char *
digest(const GwLevel *level)
{
  g_autofree char *sketch = gw_level_to_sketch(level);
  g_autofree char *text = g_strjoin(" ", level->puzzle->id, sketch, NULL);

  return g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
}

GwTick
gw_tick_get(GSettings *settings, const GwLevel *level)
{
  if (gw_level_is_huge(level))
    return GW_TICK_NONE;

  g_autoptr(GVariant) ticks = g_settings_get_value(settings, GW_TICKS_KEY);
  g_autofree char *key = digest(level);
  guint32 tick = GW_TICK_NONE;

  g_variant_lookup(ticks, key, "u", &tick);
  return MIN(tick, GW_TICK_BEST);
}

void
gw_tick_award(GSettings *settings, const GwLevel *level, GwTick tick)
{
  if (gw_level_is_huge(level) || tick <= gw_tick_get(settings, level))
    return;

  g_autoptr(GVariant) old = g_settings_get_value(settings, GW_TICKS_KEY);
  g_autoptr(GVariantDict) ticks = g_variant_dict_new(old);
  g_autofree char *key = digest(level);
  g_variant_dict_insert(ticks, key, "u", tick);
  g_settings_set_value(settings, GW_TICKS_KEY, g_variant_dict_end(ticks));
}
