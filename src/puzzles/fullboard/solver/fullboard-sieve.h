/* What a cover may still do at each square, and what follows when a choice is struck out.
 *
 * Only what breaks a rule of fullboard-rules.h is struck out, so every cover that fits the caller's
 * own choices stays. The converse very nearly holds: what is left when one start and one end are
 * chosen and all is settled is one path over every square, but its order of neighbours may run in a
 * circle that passes between the two ends.
 *
 * A sieve belongs to one thread at a time. */
#pragma once

#include "fullboard-holes.h"
#include "fullboard-rules.h"

/* Of a hole, for falling time and for rising: how many sides are known to be so, and the first. */
typedef struct {
  int count[2];
  int anchor[2];
} Slopes;

typedef struct {
  const FullboardGrid *grid;
  const FullboardHoles *holes;
  Choices *squares;
  Slopes *slopes; /* for each hole */
  int n_changes;  /* marks a moment to go back to */

  /* Whether to pass over the rule of a long hole, which could reach right across the board. Then
   * less follows than could. */
  gboolean stays_near;

  /* Once this is used up, or the budget stops, the sieve is stopped. All then fails, so a caller
   * must ask before it concludes anything from a failure. */
  gint64 effort_left;
  gboolean stopped;

  /* private */
  const FullboardRules *rules;
  GwBudget *budget;
  guint32 *changes;
  int n_followed;
  int unpaid;
  gboolean failed;
} FullboardSieve;

gsize fullboard_sieve_size(const FullboardGrid *grid);

/* Allows everything. The grid has two free squares or more. It borrows what is passed. */
void fullboard_sieve_init(FullboardSieve *sieve, const FullboardGrid *grid,
                          const FullboardHoles *holes, GwBudget *budget);
void fullboard_sieve_clear(FullboardSieve *sieve);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FullboardSieve, fullboard_sieve_clear)

/* Strikes out the choices of a square that are not among `kept`. */
void fullboard_sieve_keep(FullboardSieve *sieve, int square, Choices kept);

/* Strikes out all that follows. FALSE if no cover is left, after which it can only go back. */
gboolean fullboard_sieve_follow(FullboardSieve *sieve);

/* The same, and wherever that changes something, it strikes out each step that soon fails. */
gboolean fullboard_sieve_probe(FullboardSieve *sieve);

/* To an earlier value of `n_changes`, at which all had been followed. */
void fullboard_sieve_go_back(FullboardSieve *sieve, int n_changes);

/* Pays for the caller's own work, and tells whether to go on. */
gboolean fullboard_sieve_spend(FullboardSieve *sieve, int effort);

/* To keep only `set` in one field, and anything in the others. */
static inline Choices
only(unsigned set, int field)
{
  return ~in_field(ANY_WAY & ~set, field);
}

static inline unsigned
roles_of(Choices choices)
{
  return field_of(choices, FIELD_ROLES);
}

/* The lowest bit of each direction's field. */
#define EVERY_DIRECTION 0x1111u

/* Of EVERY_DIRECTION, those that have one of two ways, `way` and the next. */
static inline Choices
with_either(Choices choices, unsigned way)
{
  return (choices / way | choices / (2 * way)) & EVERY_DIRECTION;
}

/* Of EVERY_DIRECTION, those in which it is open whether the ball passes, or which way. */
static inline Choices
open_steps(Choices choices)
{
  return (with_either(choices, WAY_OUT) & with_either(choices, WAY_BEFORE)) |
         (choices / WAY_OUT & choices / WAY_IN & EVERY_DIRECTION);
}

/* Those in which anything is open. */
static inline Choices
open_ways(Choices choices)
{
  return open_steps(choices) | (choices / WAY_BEFORE & choices / WAY_AFTER & EVERY_DIRECTION);
}

static inline int
first_field(Choices choices)
{
  return __builtin_ctz(choices) / FIELD_BITS;
}

static inline unsigned
fullboard_sieve_ways(const FullboardSieve *sieve, Edge edge)
{
  return field_of(sieve->squares[square_of(edge)], direction_of(edge));
}
