/* Tells from the text in front of a list which argument it is. Private to reader. */
#pragma once

#include "gw-arguments.h"

typedef struct {
  int slot;            /* that the list is named as, or GW_SLOT_NONE */
  gboolean exact;      /* by the judge's name, as in "test_boards" and "aLoc2", not "B" or "posA" */
  gboolean assigned;   /* there is an equals sign */
  gboolean worded;     /* there is a word */
  gboolean passed;     /* the argument before it is the name of a board */
  gboolean unbalanced; /* there is only punctuation, with a bracket that closes what was not read */
  gboolean starts_line;
  int n_idle_lines; /* whole ones, with words that say nothing of it */
  GwSpan target;    /* the words that it is assigned to or labelled with; may be empty */
} GwLead;

/* How lists that have no names follow each other. */
typedef struct {
  int pieces[GW_MAX_PIECES]; /* slots */
  int n_before_board;
} GwOrder;

/* `text` reaches from the list before, or is `at_start` of the input. A line that names the
 * arguments, such as a table's heading, sets `order`, and any other line sets it back. */
GwLead gw_lead_read(GwSpan text, gboolean at_start, const GwPuzzle *const *puzzles, GwOrder *order);

/* Whether `text` soon passes the `n` `targets` to a call, one after another and behind another
 * argument, and always in one order. If so, `passed` gets their indexes in the order of the call.
 */
gboolean gw_lead_find_call(GwSpan text, const GwSpan *targets, int n, int *passed);
