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
