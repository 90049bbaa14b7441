/* What making tests needs to know about a puzzle: the mistakes that people make, its edge cases,
 * and what a naive search pays for a level. Any field may be zero.
 *
 * Hooks keep no state and may run on any thread. Except for those that make levels, they are given
 * only finished levels within the sides and the border that one of the puzzle's judges promises. */
#pragma once

#include "gw-judge.h"
#include "gw-rect.h"

typedef struct {
  const char *id;          /* ASCII, for scripts */
  const char *description; /* N_: what the program does, with no full stop */

  /* The sketch of a small level that shows it, in some orientation, to every judge that it applies
   * to; and of the level that must come before that one in the file, if any. */
  const char *example;
  const char *example_before;

  int fault;        /* for the kit's `run_model` */
  int second_fault; /* another common form of it, which serves only for guessing; or 0 */

  /* The model favours a direction or an axis. Another program may favour another, so it is also run
   * on each rotation and mirror of a level. */
  gboolean oriented;
  gboolean
      ordered; /* it is oriented, and even the order in which it tries the directions matters */

  /* Any level that catches the mistake before it catches this one too, so it needs no tests of its
   * own and serves only for guessing. */
  gboolean is_implied;
  gboolean is_twin; /* the `or_else` of another names it, so it serves only for tests */

  /* Whether a program for that judge can go wrong in this way. NULL for every judge. */
  gboolean (*applies)(const GwJudge *judge);

  /* N_, a clause: the statement leaves the point open, so this is only a mistake by custom. */
  const char *caveat;

  /* N_, a clause that starts with "or": another mistake that no output could tell from this one. A
   * guess names the two together. */
  const char *or_else;

  /* For a mistake that shows on other levels in each program that makes it: whether a wrong output
   * bears its mark. Such a program need not fail wherever the model does. May be NULL. */
  gboolean (*is_telltale)(const GwJudge *judge, const GwLevel *level, const GwSolution *solution,
                          const char *output);
} GwMistake;

typedef struct {
  const char *id;          /* ASCII, for scripts */
  const char *description; /* N_, with no full stop */
  const char *example; /* the sketch of a level that is such a case, for a search to start from */
  gboolean (*holds)(const GwLevel *level, const GwSolution *solution);
} GwEdgeCase;

#define GW_USUAL_ORDER ((const GwDirection[]){GW_UP, GW_DOWN, GW_LEFT, GW_RIGHT})

struct GwTestKit {
  const GwMistake *mistakes;    /* ends with a NULL id */
  const GwEdgeCase *edge_cases; /* likewise */

  /* What a textbook program with one fault answers to that judge; with fault 0 it is right. Its
   * line need not be legal, and no cap is applied to it afterwards. It tries the four directions in
   * `order`. `previous` is the level before this one in the input, or NULL. Gives up rather than
   * take more than about a tenth of a second. */
  GwSolution (*run_model)(int fault, const GwDirection *order, const GwJudge *judge,
                          const GwLevel *level, const GwLevel *previous);

  /* For how many moves of a legal line that program's search reaches the same positions. */
  int (*count_followed)(int fault, const GwDirection *order, const GwJudge *judge,
                        const GwLevel *level, const char *line);

  /* How many positions a search with no pruning and no memory visits. May stop past `limit`. */
  guint64 (*naive_cost)(const GwLevel *level, guint64 limit);
  guint64 quick_cost; /* up to here, a level is fit to be tried by the thousand */
  guint64 slow_cost;  /* from here, a level is among the slow ones */

  int small_side;  /* mistakes are best looked for on boards up to this side */
  int long_answer; /* so many moves are a lot, yet within reach of the judges' largest boards */
  gboolean slides; /* one move can take a piece right across the board */

  /* For a puzzle whose random levels are hardly ever solvable: a solvable level of the same size
   * that resembles this one. `solution` is that of the level, and has no line if none is known. */
  GwLevel *(*carve)(const GwLevel *level, const GwSolution *solution, GRand *rand);

  /* Likewise, but the level fills as much of its board as it can in about so many moves, or for 0
   * in any number. Without a line, `level` is blank. With a `share` below 1 it stops once that much
   * is open, and leaves as few ways to play as it can. */
  GwLevel *(*weave)(const GwLevel *level, const GwSolution *solution, int moves, double share,
                    GRand *rand);

  /* A solvable level that differs from this one in few tiles and in none within `keep`, or NULL.
   * Its time grows with `effort`, from 1. Sets `solution` to a line that is not proved best. */
  GwLevel *(*mend)(const GwLevel *level, GwRect keep, int effort, GRand *rand, GwBudget *budget,
                   GwSolution *solution);

  /* For a judge that lets programs leave moves out: such an output with every move in it, up to the
   * first illegal one. NULL for any other output. */
  char *(*spell_out)(const GwLevel *level, const char *output);

  /* The function that a judge with GW_NOTATION_ARGUMENTS calls. It takes the tiles as a table of
   * integers, then a row and a column for each piece, and returns an integer. */
  const char *function;
};
