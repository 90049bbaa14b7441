/* A programming judge for one puzzle: its limits, its input, and the output that it expects. All
 * levels given to these functions are finished, and all solutions are proved. */
#pragma once

#include "gw-puzzle.h"

typedef enum {
  GW_NOTATION_GRID,      /* "2 3", then a line of symbols for each row */
  GW_NOTATION_ARGUMENTS, /* "[[1, 1], [1, 0]], [0, 0], [0, 1]": the tiles, then each piece */
  GW_NOTATION_QUERY,     /* "x=3&y=1&board=X..", with X for a blocked tile */
} GwNotation;

enum {
  GW_QUERY_OPEN = '.',
  GW_QUERY_BLOCKED = 'X',
};

struct GwJudge {
  const char *id;   /* on the command line */
  const char *name; /* a proper name, not translated */
  const GwPuzzle *puzzle;

  GwNotation notation;
  gboolean many_levels; /* one input file may hold several */
  int min_side;
  int max_side;
  int move_cap;           /* a longer solution counts as none; 0 for no cap */
  gboolean solvable_only; /* all its levels have a solution, so programs need expect no other */
  const char *macro;      /* what it defines for a program besides ONLINE_JUDGE; may be NULL */

  /* Appends the expected output, final newline included. `number` counts the levels of one input
   * file from 1. The solution is already unsolvable if it is over the cap. */
  void (*write_answer)(GString *out, const GwLevel *level, const GwSolution *solution, int number);

  /* For a judge with several right outputs: whether `output` is one of them, whatever its white
   * space. The solution is as for write_answer. May be NULL. */
  gboolean (*accepts)(const char *output, const GwLevel *level, const GwSolution *solution);

  /* A promise beyond the sides that a level breaks, or NULL. It is not huge. Bounded work, though
   * it may take a good part of a second; returns NULL early if cancelled. May be NULL. */
  GwFinding *(*check_promises)(const GwLevel *level, GCancellable *cancellable);

  /* Why the output is not simply the number of moves, translated, or NULL. Only asked for a solved
   * level within the cap. May be NULL. */
  char *(*explain_answer)(const GwSolution *solution);

  /* How much of the work that one test may take of the solution in this judge's package goes to a
   * level that is not huge. It is counted, not timed, so it is the same on every machine, and the
   * count ends soon after 1, which is a good part of a second. */
  double (*solution_load)(const GwLevel *level);
};

/* The longest side of the levels that are made for this judge. */
static inline int
gw_judge_test_side(const GwJudge *judge)
{
  return MIN(judge->max_side, GW_ORDINARY_SIDE);
}

/* Appends the exact bytes of a level as this judge's input. */
void gw_judge_write_input(const GwJudge *judge, GString *out, const GwLevel *level);

/* Appends the exact bytes that this judge expects for the `number`th level of a file, from 1. */
void gw_judge_write_answer(const GwJudge *judge, GString *out, const GwLevel *level,
                           const GwSolution *solution, int number);

/* Whether this judge would accept `output` for that level. As judges do, it compares words and
 * ignores the white space between them. */
gboolean gw_judge_accepts(const GwJudge *judge, const char *output, const GwLevel *level,
                          const GwSolution *solution, int number);

/* Cuts that level's answer from the front of a file's `*output`, and moves past it: as many words
 * as the expected one has, or everything for a judge with one level a file. */
char *gw_judge_take_answer(const GwJudge *judge, const char **output, const GwLevel *level,
                           const GwSolution *solution, int number);

/* Why a level, which may be unfinished, is not of the judge's puzzle, or NULL if it is. */
GwFinding *gw_judge_check_puzzle(const GwJudge *judge, const GwLevel *level);

/* The first of the judge's limits that the level breaks, or NULL. Keep it off the main thread. */
GwFinding *gw_judge_check(const GwJudge *judge, const GwLevel *level, GCancellable *cancellable);

/* Whether the judge could have a level with this solution, which gw_judge_check() cannot tell. */
gboolean gw_judge_allows_solution(const GwJudge *judge, const GwSolution *solution);

/* Why the judge's output differs from the true answer, or NULL if it does not. */
char *gw_judge_explain_answer(const GwJudge *judge, const GwLevel *level,
                              const GwSolution *solution);

/* A write_answer for judges that expect the number of moves, or -1. */
void gw_judge_write_moves(GString *out, const GwLevel *level, const GwSolution *solution,
                          int number);

/* The words of a program's output. */
GStrv gw_split_words(const char *text);
