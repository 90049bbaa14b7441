/* Upper bounds on the number of steps in a walk from a spot through an area. The area does not hold
 * the spot, and may hold tiles that the walk cannot reach. */
#pragma once

#include "platforms-area.h"

/* Steps alternate in colour, beginning with the one that the spot does not have. A tile with fewer
 * than two neighbours cannot be left once entered, so only the last step can use one. */
PLATFORMS_INLINE int
bound_by_colours(Area area, Spot from)
{
  Tiles unlike = area_tiles(area, from.colour ^ 1);
  Tiles like = area_tiles(area, from.colour);
  Tiles unlike_passable = unlike & tiles_between(like | from.tiles, from.colour);
  Tiles like_passable = like & tiles_between(unlike, from.colour ^ 1);
  int n_unlike = tiles_count(unlike_passable);
  int n_like = tiles_count(like_passable);
  int ending_unlike = 2 * MIN(n_unlike - !tiles_any(unlike ^ unlike_passable), n_like) + 1;
  int ending_like = 2 * MIN(n_unlike, n_like + tiles_any(like ^ like_passable));

  return MAX(ending_unlike, ending_like);
}

/* The spot vanishes behind the walker, so a walk stays in one of the parts that it joins. */
PLATFORMS_INLINE int
bound_by_parts(Area area, Spot from)
{
  Front steps = area_steps(area, from);
  int best = 0;

  if (area_is_whole_around(area, from))
    return bound_by_colours(area, from);
  while (front_any(steps)) {
    Spot step = front_take(&steps);
    Area part = area_with(area_flood(area, step), step);
    int bound = bound_by_colours(part, from);
    best = MAX(best, bound);
    steps.tiles &= ~area_tiles(part, steps.colour);
  }
  return best;
}

/* The bound by colours after each way through the next `forks` forks, or `cap` if that is less.
 * Every walk takes one of those ways. */
static inline int
bound_by_forks(Area area, Spot from, int cap, int forks)
{
  Front steps = area_steps(area, from);
  int forced = 0;

  for (; forced < cap && tiles_count(steps.tiles) == 1; forced++) {
    from = steps;
    area = area_without(area, from);
    steps = area_steps(area, from);
  }
  if (forced >= cap || !front_any(steps))
    return forced;

  int most = bound_by_colours(area, from);
  most = MIN(most, cap - forced);
  if (forks == 0)
    return forced + most;

  gboolean is_whole = area_is_whole_around(area, from);
  int best = 0;
  while (best < most && front_any(steps)) {
    Spot step = front_take(&steps);
    Area rest = area_without(area, step);
    int bound =
        1 + bound_by_forks(is_whole ? rest : area_flood(rest, step), step, most - 1, forks - 1);
    best = MAX(best, bound);
  }
  return forced + best;
}

/* A chamber is a biconnected part of the area. This is the part of one that lies under a tile of
 * the depth-first tree. The arrays are by colour. */
typedef struct {
  int highest; /* the least depth that an edge from it leads to */
  int tiles[2];
  int beyond[2]; /* the best bound on a walk that leaves the chamber from one of those tiles */
} Chamber;

typedef struct {
  Area area;
  Area seen;
  guint8 depths[MAX_TILES]; /* of the tiles seen, by spot_number() */
} ChamberSearch;

/* The bound on a walk that enters a whole chamber from a tile of the given colour. */
static inline int
chamber_bound(const Chamber *chamber, int colour)
{
  int n_like = chamber->tiles[colour];
  int n_unlike = chamber->tiles[colour ^ 1];
  int leaving_unlike = 2 * MIN(n_unlike - 1, n_like) + 1 + chamber->beyond[colour ^ 1];
  int leaving_like = 2 * MIN(n_unlike, n_like) + chamber->beyond[colour];

  return MAX(leaving_unlike, leaving_like);
}

static inline Chamber
chamber_explore(ChamberSearch *search, Spot spot, int depth)
{
  Chamber chamber = {.highest = depth};

  chamber.tiles[spot.colour] = 1;
  search->seen = area_with(search->seen, spot);
  search->depths[spot_number(spot)] = depth;
  for (Front steps = area_steps(search->area, spot); front_any(steps);) {
    Spot next = front_take(&steps);
    if (area_holds(search->seen, next)) {
      chamber.highest = MIN(chamber.highest, search->depths[spot_number(next)]);
      continue;
    }

    Chamber below = chamber_explore(search, next, depth + 1);
    if (below.highest >= depth) {
      int bound = chamber_bound(&below, spot.colour);
      chamber.beyond[spot.colour] = MAX(chamber.beyond[spot.colour], bound);
      continue;
    }
    chamber.highest = MIN(chamber.highest, below.highest);
    for (int colour = 0; colour < 2; colour++) {
      chamber.tiles[colour] += below.tiles[colour];
      chamber.beyond[colour] = MAX(chamber.beyond[colour], below.beyond[colour]);
    }
  }
  return chamber;
}

/* Chambers hang together as a tree, joined at single tiles. Such a tile vanishes behind the walker,
 * so a walk follows one branch of the tree, and colours bound its stretch in each chamber. */
static inline int
bound_by_chambers(Area area, Spot from)
{
  ChamberSearch search = {.area = area_with(area, from)};
  return chamber_explore(&search, from, 0).beyond[from.colour];
}
