/* The order in which a learner decides its variables: first those of the latest conflict, then
 * those of the one before, and so on. That keeps it at work on one part of the board until that
 * part is understood. */
#pragma once

#include <glib.h>

/* The variables form a ring through variable 0, which is never decided. */
typedef struct {
  int earlier;
  int later;
  gint64 urgency; /* falls along `later` */
} AgendaItem;

typedef struct {
  /* private */
  AgendaItem *items;
  int next; /* every variable before this one has a value */
} FullboardAgenda;

/* Until there are conflicts, the variables come in turn from `first`. */
void fullboard_agenda_init(FullboardAgenda *agenda, int n_variables, int first);
void fullboard_agenda_clear(FullboardAgenda *agenda);

/* Moves variables that have values to the front, keeping their order. Sorts the array. */
void fullboard_agenda_promote(FullboardAgenda *agenda, int *variables, int count);

/* The most urgent variable that may have no value. The caller gives it one if it has none. */
static inline int
fullboard_agenda_take(FullboardAgenda *agenda)
{
  int variable = agenda->next;

  agenda->next = agenda->items[variable].later;
  return variable;
}

/* Notes that a variable has lost its value. */
static inline void
fullboard_agenda_restore(FullboardAgenda *agenda, int variable)
{
  if (agenda->items[variable].urgency > agenda->items[agenda->next].urgency)
    agenda->next = variable;
}
