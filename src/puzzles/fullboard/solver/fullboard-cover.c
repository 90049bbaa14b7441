#include "fullboard-cover.h"

void
fullboard_cover_clear(FullboardCover *cover)
{
  g_free(cover->stops);
  *cover = FULLBOARD_COVER_INIT;
}

gboolean
fullboard_cover_precedes(const FullboardCover *a, const FullboardCover *b)
{
  if (a->slides != b->slides || a->slides == NO_COVER)
    return a->slides < b->slides;
  for (int i = 0; i <= a->slides; i++)
    if (a->stops[i] != b->stops[i])
      return a->stops[i] < b->stops[i];
  return FALSE;
}

void
fullboard_cover_offer(FullboardCover *best, const FullboardCover *cover)
{
  if (!fullboard_cover_precedes(cover, best))
    return;
  g_free(best->stops);
  best->stops = g_memdup2(cover->stops, (cover->slides + 1) * sizeof(int));
  best->slides = cover->slides;
}

GwDirection
fullboard_cover_direction(const FullboardCover *cover, const FullboardGrid *grid, int slide)
{
  int distance = cover->stops[slide + 1] - cover->stops[slide];

  if (ABS(distance) >= grid->stride)
    return distance < 0 ? GW_UP : GW_DOWN;
  return distance < 0 ? GW_LEFT : GW_RIGHT;
}

char *
fullboard_cover_to_line(const FullboardCover *cover, const FullboardGrid *grid)
{
  if (cover->slides == NO_COVER)
    return NULL;

  char *line = g_malloc0(cover->slides + 1);
  for (int slide = 0; slide < cover->slides; slide++)
    line[slide] = gw_direction_letter(fullboard_cover_direction(cover, grid, slide));
  return line;
}
