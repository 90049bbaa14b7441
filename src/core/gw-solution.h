/* What a search found out about a position. */
#pragma once

#include "gw-budget.h"
#include "gw-position.h"

typedef enum {
  GW_STATUS_GAVE_UP, /* there is no answer; first, so that a zeroed solution claims nothing */
  GW_STATUS_SOLVED,
  GW_STATUS_UNSOLVABLE,
} GwStatus;

/* A plain value that owns its line; hold it with g_auto(). A search that gave up may still have a
 * line: one that works, but is not proved best and so is never an answer. */
typedef struct {
  GwStatus status;
  GwStop stop;     /* why it gave up */
  int moves;       /* the length of `line`, or -1 without one */
  GwCell start;    /* chosen before `line` if the position needed a start, else GW_NOWHERE */
  char *line;      /* letters, or NULL */
  GwBounds bounds; /* of a duel that gave up; they are no answer either */
} GwSolution;

#define GW_SOLUTION_INIT ((GwSolution){.moves = -1, .start = GW_NOWHERE})

/* Takes `line`. */
GwSolution gw_solution_solved(GwCell start, char *line);
GwSolution gw_solution_unsolvable(void);
/* Takes `line`, the best found so far, which may be NULL. */
GwSolution gw_solution_gave_up(const GwBudget *budget, GwCell start, char *line);

GwSolution gw_solution_copy(const GwSolution *solution);
void gw_solution_clear(GwSolution *solution);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwSolution, gw_solution_clear)

/* From a GwLevel, by identity, to its proved GwSolution. Adding refs the one and copies the other.
 */
GHashTable *gw_solution_table_new(void);
void gw_solution_table_add(GHashTable *table, const GwLevel *level, const GwSolution *solution);

/* Best play from a position. */
GwSolution gw_position_solve(const GwPosition *position, GwBudget *budget);

/* Best play from the beginning of a finished level, on a fresh budget. */
GwSolution gw_level_solve(const GwLevel *level, GwLimits limits, GCancellable *cancellable);

/* The same, unless the table has the solution already. `table` may be NULL. */
GwSolution gw_solution_table_solve(GHashTable *table, const GwLevel *level, GwLimits limits,
                                   GCancellable *cancellable);

/* The result of a whole level in words: "5 tilts", "No solution", "Gave up". */
char *gw_solution_describe(const GwSolution *solution, const GwPuzzle *puzzle);

/* That of an unfinished search of a whole level: "B wins, in 88 to 96 moves", "At least 40 moves",
 * "45% of the board is settled", or NULL if there is nothing to say. */
char *gw_headway_describe(GwHeadway headway, const GwPuzzle *puzzle);

/* TRUE if there is an answer. Otherwise GW_ERROR_GAVE_UP names the limit, or the error is
 * G_IO_ERROR_CANCELLED. */
gboolean gw_solution_check_proved(const GwSolution *solution, GError **error);
