/* What a learner decides next. First come the variables of the latest conflict, then those of the
 * one before, and so on, which keeps it at work on one part of the board until that part is
 * understood. Each is given the value that it had last. */
#pragma once

#include "fullboard-formula.h"

typedef struct {
  /* private */
  int n_variables;
  int *places;   /* for each variable: where it is in `line` */
  Literal *line; /* the most urgent last; a variable that moves on leaves a stale copy behind */
  int length;
  guint64 *due;    /* a bit for each place whose variable may have no value */
  guint64 *groups; /* a bit for each word of `due` that is not 0 */
  int top_group;   /* no later word of `groups` has a bit set */
} FullboardAgenda;

enum {
  AGENDA_BITS = 64,
  AGENDA_BYTES_PER_VARIABLE = sizeof(int) + 2 * sizeof(Literal) + 1,
};

/* Until there are conflicts, the variables come in turn from `first`, and are made false. */
void fullboard_agenda_init(FullboardAgenda *agenda, int n_variables, int first);
void fullboard_agenda_clear(FullboardAgenda *agenda);

/* Moves variables to the front, keeping their order. Reorders the array. */
void fullboard_agenda_promote(FullboardAgenda *agenda, int *variables, int count);

/* The most urgent literal that may have no value, or NO_LITERAL if all have one. The caller gives
 * it one if it has none. */
Literal fullboard_agenda_take(FullboardAgenda *agenda);

/* Notes that a literal is true no longer. */
static inline void
fullboard_agenda_restore(FullboardAgenda *agenda, Literal literal)
{
  unsigned place = agenda->places[variable_of(literal)];
  unsigned word = place / AGENDA_BITS;

  agenda->line[place] = literal;
  agenda->due[word] |= G_GUINT64_CONSTANT(1) << place % AGENDA_BITS;
  agenda->groups[word / AGENDA_BITS] |= G_GUINT64_CONSTANT(1) << word % AGENDA_BITS;
  agenda->top_group = MAX(agenda->top_group, (int)(word / AGENDA_BITS));
}
