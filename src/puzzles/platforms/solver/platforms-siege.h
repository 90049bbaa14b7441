/* Plans for when a single edge, the door, joins the mover's room to the other player's.
 *
 *   . . . # . .     The other player O either stays in its room, and is stuck there after its
 *   . M . d . O     longest walk, or at some turn steps onto d. The tile behind it then vanishes
 *   . . . # . .     and its room is out of the game, so how it spent the time makes no difference.
 *
 * So the mover prevails if it has one walk in its own room that outlasts O's longest, and if it
 * also prevails in the smaller game that begins at each turn when O might come in. That spares the
 * search every walk of O's, and the smaller games recur whatever shape O's room has.
 *
 * This grants O more than it has: it may come in at any turn from its shortest way to the door
 * until it is stuck. So a siege that holds is a proof, and one that fails proves nothing. */
#pragma once

#include "platforms-walk.h"

/* The moment after a step of the mover's, with the other player still outside. */
typedef struct {
  Area room; /* holds the door's tile until the mover steps on it */
  Spot at;
  Spot door;
  int wait;     /* turns that the other must let pass before it can come in, 0 for this one */
  int needed;   /* steps still needed; after as many turns the other comes in or is stuck */
  int deadline; /* counted from the mover's next turn, so it may have passed */
} Siege;

/* The mover has shut itself off from the door, so the other does best to come in as late as it can,
 * and the rest is a race. */
static inline gboolean
siege_wins_apart(Worker *worker, const Siege *siege, Area reach)
{
  Walker mover = {reach, siege->at, 0};

  if (siege->wait > siege->needed)
    return walker_lasts(worker, &mover, siege->needed);

  int latest = siege->needed - (siege->needed - siege->wait) % 2;
  Walker other = {area_without(siege->room, siege->door), siege->door, latest};
  other.area = area_flood(other.area, other.at);
  return siege->deadline >= 0 && wins_race(worker, &mover, &other, latest, siege->deadline);
}

static inline gboolean
siege_survives_entry(Worker *worker, const Siege *siege, Area reach)
{
  Question entry = {{area_without(reach, siege->door), siege->at, siege->door}, siege->deadline};
  return siege->deadline >= 0 && prevails(worker, &entry);
}

/* Never the tag of a walk, which is below 2 * MAX_TILES. */
PLATFORMS_INLINE guint64
siege_tag(const Siege *siege)
{
  guint64 tag = siege->deadline + 2;

  tag = tag << 8 | siege->needed;
  tag = tag << 8 | siege->wait;
  tag = tag << 8 | spot_number(siege->door);
  return tag << 8 | spot_number(siege->at);
}

/* Tries at most `*fuel` positions. */
static inline gboolean
siege_holds(Worker *worker, const Siege *siege, int *fuel)
{
  /* The mover has lasted past an even deadline. */
  if (siege->deadline == -2)
    return TRUE;

  Walker mover = {area_flood(siege->room, siege->at), siege->at, 0};
  if (bound_by_colours(mover.area, mover.at) < siege->needed)
    return FALSE;
  if (fronts_meet(siege->at, siege->door))
    return (siege->wait > 0 || siege_survives_entry(worker, siege, mover.area)) &&
           walker_lasts(worker, &mover, siege->needed);
  if (!area_holds(mover.area, siege->door))
    return siege_wins_apart(worker, siege, mover.area);

  guint64 tag = siege_tag(siege);
  Note *note = worker_note(worker, mover.area, tag);
  if (note_is_for(note, mover.area, tag))
    return note->low != 0;
  if (--*fuel < 0 || !worker_visit(worker))
    return FALSE;

  gboolean safe = walker_lasts(worker, &mover, siege->needed) &&
                  (siege->wait > 0 || siege_survives_entry(worker, siege, mover.area));
  gboolean holds = safe && siege->needed == 0;
  for (Front steps = area_steps(mover.area, mover.at); safe && !holds && front_any(steps);) {
    Siege next = {.at = take_tightest_step(&steps, mover.area),
                  .door = siege->door,
                  .wait =
                      siege->wait > 0 ? siege->wait - 1 : 1, /* colours allow every other turn */
                  .needed = siege->needed - 1,
                  .deadline = siege->deadline - 2};
    next.room = area_without(mover.area, next.at);
    holds = siege_holds(worker, &next, fuel);
  }
  /* A failure for want of fuel is noted too: it claims nothing, and would only happen again. */
  if (!worker->unwinding)
    *note = (Note){mover.area, tag, holds};
  return holds;
}

/* The tile of an area that has just one. */
PLATFORMS_INLINE Spot
area_only_spot(Area area)
{
  return (Spot){area.even | area.odd, tiles_any(area.odd)};
}

/* Sets the room, the door and the wait of a siege that begins with `move`, if one edge parts the
 * territories. The other player may be anywhere on `front`, or behind it. Of the edges along a
 * corridor it picks the one nearest to the other, which gives the mover the most warning. */
static inline gboolean
siege_find_door(Siege *siege, const Move *move, Front front)
{
  Area posts = area_border(move->theirs, move->mine);
  Area outside = move->theirs;

  if (area_count(posts) != 1)
    return FALSE;

  Spot post = area_only_spot(posts);
  siege->at = move->to;
  siege->room = move->mine;
  siege->door = area_steps(move->mine, post);
  while (!fronts_touch(front, post) && tiles_count(area_steps(outside, post).tiles) == 1) {
    siege->door = post;
    siege->room = area_with(siege->room, post);
    outside = area_without(outside, post);
    post = area_steps(outside, post);
  }
  if (tiles_count(siege->door.tiles) != 1)
    return FALSE;

  for (siege->wait = 0; !fronts_meet(front, post); siege->wait++) {
    front = area_steps(outside, front);
    outside = area_without(outside, front);
  }
  return TRUE;
}
