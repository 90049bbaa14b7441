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

enum {
  SIEGE_NOTES = 1 << 11 /* a siege recurs soon or never, so its notes keep to the nearest cache */
};

/* The moment after a step of the mover's, with the other player still outside. */
typedef struct {
  Area room;           /* holds the door's tile until the mover steps on it */
  gboolean may_be_cut; /* the step may have left some of the room out of reach */
  Spot at;
  Spot door;
  int wait;     /* turns that the other must let pass before it can come in, 0 for this one */
  int needed;   /* steps still needed; after as many turns the other comes in or is stuck */
  int deadline; /* counted from the mover's next turn, so it may have passed */
} Siege;

/* The score if the other player never comes in, and is stuck once the needed steps are made. */
PLATFORMS_INLINE int
siege_score_undisturbed(const Siege *siege)
{
  return BEST_SCORE + 1 - siege->needed;
}

/* The mover has shut itself off from the door, so the other does best to come in as late as it can,
 * and the rest is a race. */
static inline int
siege_apart(Worker *worker, const Siege *siege, Area reach)
{
  Walker mover = {reach, siege->at, 0};

  gw_invariant(!area_holds(reach, siege->door));
  if (siege->wait > siege->needed)
    return walker_lasts(worker, &mover, siege->needed) ? siege_score_undisturbed(siege) : NO_PROOF;
  if (siege->deadline < 0)
    return NO_PROOF;

  int latest = siege->needed - (siege->needed - siege->wait) % 2;
  Walker other = {area_without(siege->room, siege->door), siege->door, latest};
  other.area = area_flood(other.area, other.at);
  return score_as_proof(race(worker, &mover, &other, latest, siege->deadline), siege->deadline);
}

/* The worse of the other's staying out for good and its coming in now, if it can. The mover is
 * known to have the steps that it needs. */
static inline int
siege_this_turn(Worker *worker, const Siege *siege, const Walker *mover)
{
  Question entry = {{area_without(mover->area, siege->door), siege->at, siege->door},
                    siege->deadline};

  if (siege->wait > 0)
    return siege_score_undisturbed(siege);
  if (siege->deadline < 0)
    return NO_PROOF;

  int score = score_as_proof(assess(worker, &entry), siege->deadline);
  return MIN(score, siege_score_undisturbed(siege));
}

/* Removes and returns a step with few ways on, and of those one that keeps near the door. */
PLATFORMS_INLINE Spot
siege_take_step(const Siege *siege, Front *steps, Area room)
{
  Spot best = *steps;
  int least_cost = G_MAXINT;

  for (Front rest = *steps; front_any(rest);) {
    Spot step = front_take(&rest);
    int cost = 2 * tiles_count(area_steps(room, step).tiles) + spot_distance(step, siege->door);
    best = cost < least_cost ? step : best;
    least_cost = MIN(least_cost, cost);
  }
  steps->tiles ^= best.tiles;
  return best;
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

static inline int siege_prove(Worker *worker, const Siege *siege, int *fuel);

/* The score of the turns after this one, by the first step that prevails in them. */
PLATFORMS_INLINE int
siege_later_turns(Worker *worker, const Siege *siege, Area reach, int *fuel)
{
  Siege next = {.may_be_cut = !area_is_whole_around(reach, siege->at),
                .door = siege->door,
                .wait = siege->wait > 0 ? siege->wait - 1 : 1, /* colours allow every other turn */
                .needed = siege->needed - 1,
                .deadline = siege->deadline - 2};
  int score = NO_PROOF;

  for (Front steps = area_steps(reach, siege->at); score == NO_PROOF && front_any(steps);) {
    next.at = siege_take_step(siege, &steps, reach);
    next.room = area_without(reach, next.at);
    score = score_before_turns(siege_prove(worker, &next, fuel), 1);
  }
  return score;
}

/* A lower bound on the score that prevails, or NO_PROOF. Tries at most `*fuel` positions.
 *
 * The games that begin at the door are the dear part. So the whole walk is found first, those games
 * are searched from the last and smallest, and the first that is lost ends the siege. */
static inline int
siege_prove(Worker *worker, const Siege *siege, int *fuel)
{
  /* The door is in the room or under the mover, and each count fits its part of a tag. */
  gw_invariant(area_holds(siege->room, siege->door) != fronts_meet(siege->at, siege->door));
  gw_invariant(siege->wait >= 0 && siege->wait < MAX_TILES && siege->deadline >= -2);
  gw_invariant(siege->needed >= 0 && siege->needed < MAX_TILES);
  /* The mover has lasted past an even deadline. */
  if (siege->deadline == -2)
    return 0;

  Walker mover = {siege->may_be_cut ? area_flood(siege->room, siege->at) : siege->room, siege->at,
                  0};
  gw_invariant(area_equal(mover.area, area_flood(siege->room, siege->at)));
  if (bound_by_colours(mover.area, mover.at) < siege->needed)
    return NO_PROOF;
  if (fronts_meet(siege->at, siege->door))
    return walker_lasts(worker, &mover, siege->needed) ? siege_this_turn(worker, siege, &mover)
                                                       : NO_PROOF;
  if (!area_holds(mover.area, siege->door))
    return siege_apart(worker, siege, mover.area);

  guint64 tag = siege_tag(siege);
  Note *note = worker_note(worker, mover.area, tag, SIEGE_NOTES);
  if (note_is_for(note, mover.area, tag))
    return note->low;
  if (--*fuel < 0 || !worker_visit(worker))
    return NO_PROOF;

  int score = siege->needed > 0 ? siege_later_turns(worker, siege, mover.area, fuel)
                                : siege_score_undisturbed(siege);
  if (score != NO_PROOF) {
    int now = siege_this_turn(worker, siege, &mover);
    score = MIN(score, now);
    *fuel = now == NO_PROOF ? 0 : *fuel;
  }
  /* A failure for want of fuel is noted too: it claims nothing, and would only happen again. */
  if (!worker->unwinding)
    *note = (Note){mover.area, tag, score};
  return score;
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
  *siege = (Siege){.room = move->mine, .at = move->to, .door = area_steps(move->mine, post)};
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
