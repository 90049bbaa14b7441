/* Plans: walks that prevail whatever the other player does.
 *
 * The other player is treated as a fire, which at each turn spreads to every tile that the player
 * could have reached by then. A walk that never steps on a burnt tile can be played against any
 * defence. Once it has walled the fire off, the rest is a race, with the other player given all
 * that the fire can reach; once it has left the fire one door, the rest is a siege.
 *
 * A plan that works is a proof, and its result is a lower bound on the score. Finding none proves
 * nothing, so the search for one may cut any corner. */
#pragma once

#include "platforms-siege.h"

enum {
  PLAN_FUEL = 60,  /* positions tried for the plans from one position */
  SIEGE_COST = 10, /* what a siege takes from that */
  SIEGE_FUEL = 50, /* positions tried within one siege */
  SIEGE_FORKS = 2, /* looked through for a bound on the other player's walk */
};

typedef struct {
  Spot other; /* where the fire began */
  int deadline;
  int fuel;
} Plan;

/* The fire just after a step of the mover's. */
typedef struct {
  Area burnt;
  Front front;
  int made;    /* the mover's steps so far */
  int contact; /* the last move with which the other could have stepped onto the mover, or 0 */
} Fire;

/* The mover can use only its territory: the fire's shortest way to any other tile crosses none of
 * it, so cannot be blocked. The bound on the other player's walk is a mere guess at that walk, and
 * is not used where little work will tell the truth. */
PLATFORMS_INLINE gboolean
plan_is_promising(const Plan *plan, const Move *move, const Fire *fire)
{
  int moves = fire->made + bound_by_colours(move->mine, move->to);

  if (moves >= moves_by(plan->deadline)) {
    if (plan->deadline % 2 == 0)
      return TRUE;
    moves = moves_by(plan->deadline);
  }
  return area_count(area_border(move->theirs, move->mine)) <= 1 ||
         moves > bound_by_colours(area_union(fire->burnt, move->theirs), plan->other);
}

static inline int
plan_siege(Worker *worker, const Plan *plan, Siege *siege, const Move *move, const Fire *fire)
{
  Area outside = area_minus(area_union(fire->burnt, move->theirs), siege->room);
  int enough = moves_by(plan->deadline);
  int most = fire->made + bound_by_colours(siege->room, siege->at);
  /* A bound grants the other more than it has, and spares the search for its very longest walk. */
  int lasts = bound_by_forks(outside, plan->other, MIN(enough, most), SIEGE_FORKS);
  int fuel = SIEGE_FUEL;

  lasts = MAX(lasts, fire->contact);
  if (lasts >= enough && plan->deadline % 2 == 1)
    return NO_PROOF;
  /* Moves beyond the cap on `lasts` are beyond the mover too, and the siege will fail on that. */
  siege->needed = MAX(MIN(lasts + 1, enough) - fire->made, 0);
  siege->deadline = plan->deadline - 2 * fire->made;

  int score = score_before_turns(siege_prove(worker, siege, &fuel), fire->made);
  /* If the other lasts as long, it is not stuck at the end, and the mover has merely not lost. */
  return lasts >= enough ? MIN(score, score_needed(plan->deadline)) : score;
}

/* For a move that leaves the fire no way into the mover's territory. */
static inline int
plan_race(Worker *worker, const Plan *plan, const Move *move, const Fire *fire)
{
  Walker mover = {move->mine, move->to, fire->made};
  Walker other = {area_union(fire->burnt, move->theirs), plan->other, 0};

  gw_invariant(move_count_gates(move) == 0);
  return race(worker, &mover, &other, fire->contact, plan->deadline);
}

/* The score of some plan that goes on with `move` and prevails, or NO_PROOF. */
static inline int
plan_prove(Worker *worker, Plan *plan, const Move *move, Fire fire)
{
  /* The mover is ahead of the fire, and the territories are apart from it and from each other. */
  gw_invariant(fire.made > 0 && fire.contact <= fire.made && !area_holds(fire.burnt, move->to));
  gw_invariant(area_count(area_union(fire.burnt, move_open(move))) ==
               area_count(fire.burnt) + area_count(move->mine) + area_count(move->theirs));
  if (plan->deadline % 2 == 0 && fire.made >= moves_by(plan->deadline))
    return score_needed(plan->deadline);
  /* Stepping onto the mover gains the other one move, and loses if the mover has another. */
  if (fronts_touch(fire.front, move->to))
    fire.contact = fire.made;

  if (move_count_gates(move) == 0)
    return score_as_proof(plan_race(worker, plan, move, &fire), plan->deadline);
  if (--plan->fuel < 0 || fire.made >= moves_by(plan->deadline) || !worker_visit(worker))
    return NO_PROOF;

  Siege siege;
  if (siege_find_door(&siege, move, fire.front)) {
    plan->fuel -= SIEGE_COST;
    return score_as_proof(plan_siege(worker, plan, &siege, move, &fire), plan->deadline);
  }

  fire.front = area_steps(move->theirs, fire.front);
  fire.burnt = area_with(fire.burnt, fire.front);
  fire.made++;

  Area open = area_without(move_open(move), fire.front);
  Moves next;
  next.count = 0;
  for (Front steps = area_steps(open, move->to); front_any(steps);) {
    Move step = move_claim(open, front_take(&steps), fire.front);
    if (plan_is_promising(plan, &step, &fire)) {
      step.rank = move_lead(&step);
      moves_insert(&next, next.count++, step);
    }
  }
  int score = NO_PROOF;
  for (int i = 0; i < next.count && score == NO_PROOF; i++)
    score = plan_prove(worker, plan, &next.moves[i], fire);
  return score;
}

PLATFORMS_INLINE Plan
plan_new(const Question *question)
{
  return (Plan){question->duel.waiter, question->deadline, PLAN_FUEL};
}

/* For a move from the position that separates the players, a bound as from race(). */
PLATFORMS_INLINE int
plan_part(Worker *worker, const Plan *plan, const Move *move)
{
  Fire fire = {.made = 1, .contact = fronts_touch(plan->other, move->to)};
  return plan_race(worker, plan, move, &fire);
}

/* The score of some plan that begins with a move from the position and prevails, or NO_PROOF. */
PLATFORMS_INLINE int
plan_begin(Worker *worker, Plan *plan, const Move *move)
{
  Fire fire = {.front = plan->other, .made = 1};
  return plan_is_promising(plan, move, &fire) ? plan_prove(worker, plan, move, fire) : NO_PROOF;
}
