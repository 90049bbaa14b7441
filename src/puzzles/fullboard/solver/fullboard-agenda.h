/* The order in which a learner decides its variables: first those that took part in the most
 * conflicts, with recent ones counting for more. That keeps it at work on one part of the board
 * until that part is understood. */
#pragma once

#include <glib.h>

typedef struct {
  /* private */
  int n_variables;
  int length;
  int *heap;   /* variables, the most active first */
  int *places; /* for each variable: where it is in the heap, or -1 */
  double *activity;
  double reward;
} FullboardAgenda;

#define AGENDA_BYTES_PER_VARIABLE (2 * sizeof(int) + sizeof(double))

/* Until there are conflicts, the variables come in turn from `first`. */
void fullboard_agenda_init(FullboardAgenda *agenda, int n_variables, int first);
void fullboard_agenda_clear(FullboardAgenda *agenda);

/* Removes and returns the most active variable, or -1. */
int fullboard_agenda_take(FullboardAgenda *agenda);

/* Puts a variable back, unless it is there. */
void fullboard_agenda_restore(FullboardAgenda *agenda, int variable);

void fullboard_agenda_reward(FullboardAgenda *agenda, int variable);

/* Makes all rewards so far count for less. */
void fullboard_agenda_fade(FullboardAgenda *agenda);
