/* The interface that a puzzle implements: one constant struct of tables and hooks. Everything
 * outside src/puzzles works through it and never asks which puzzle it has.
 *
 * Strings marked N_ are translated where they are shown. Hooks keep no state and may run on any
 * thread. */
#pragma once

#include "gw-count.h"
#include "gw-finding.h"
#include "gw-solution.h"

typedef struct GwJudge GwJudge;
typedef struct GwTestKit GwTestKit;

/* How the board is drawn. */
typedef enum {
  GW_BOARD_LOOK_WALLS,     /* blocks stand on a floor; used cells lie under a trail */
  GW_BOARD_LOOK_PLATFORMS, /* open cells float over a void; used cells fall away */
} GwBoardLook;

typedef enum {
  GW_PIECE_LOOK_BALL,
  GW_PIECE_LOOK_HOLE, /* never moves; a ball that ends on it drops in */
} GwPieceLook;

/* How the way that a piece travels is drawn. */
typedef enum {
  GW_PATH_LOOK_ARROWS,
  GW_PATH_LOOK_DASHES, /* for a piece that merely comes along */
  GW_PATH_LOOK_RIBBON, /* for a piece that never crosses its own way */
} GwPathLook;

typedef enum {
  GW_HUE_RED,
  GW_HUE_BLUE,
  GW_HUE_ORANGE,
  GW_HUE_PURPLE,
} GwHue;
enum {
  GW_N_HUES = 4
};

typedef struct {
  char symbol;      /* in text */
  const char *name; /* N_ */
} GwTileKind;

typedef struct {
  const char *id;       /* in documents */
  char symbol;          /* in text, and written on the piece */
  const char *argument; /* its name in GW_NOTATION_ARGUMENTS, if a judge uses that */
  const char *name;     /* N_ */
  const char *missing;  /* N_: a level lacks it */
  const char *stranded; /* N_: it stands on a blocked tile */
  const char *repeated; /* N_: text holds it twice */
  gboolean ends_travel; /* a piece that reaches it goes no further, ever */
  GwPieceLook look;
  GwPathLook path_look;
  GwHue hue;
} GwPieceKind;

struct GwPuzzle {
  const char *id;      /* in documents and JSON */
  const char *name;    /* N_ */
  const char *summary; /* N_: the rules in one line */
  const char *rules;   /* N_: all of them in a paragraph, for someone with a pencil; may be NULL */
  const char *failure; /* N_: a few words for GW_OUTCOME_FAILED, such as "blue drops" */
  const char *example; /* the sketch of a good first level */

  int n_players; /* 1, or 2 who take turns */
  int max_side;
  gboolean walled;        /* levels normally have a border of blocked tiles */
  gboolean pieces_share;  /* pieces may start on one cell */
  gboolean chooses_start; /* the one piece is no part of a level: play begins by placing it */
  gboolean slides;        /* a move goes on until it is stopped, so a wall may never be felt */

  GwBoardLook look;
  GwTileKind tiles[GW_N_TILES];
  int n_pieces;
  GwPieceKind pieces[GW_MAX_PIECES];

  const GwJudge *const *judges; /* ends with NULL; the first is the default */
  const GwTestKit *test_kit;    /* what making tests needs to know; may be NULL */

  /* Makes a move in an ongoing position that needs no start. Each piece travels in a straight line,
   * and only cells on those lines are used up. For an illegal move, leaves the position alone and
   * sets `refusal` to an N_ reason. */
  gboolean (*play)(GwPosition *position, GwDirection direction, const char **refusal);

  /* Whether play goes on. Is called before every move, so it must be quick. */
  GwOutcome (*outcome)(const GwPosition *position);

  /* Exact best play from an ongoing position: the fewest moves, or for two players the quickest win
   * against the longest defence. The result, line included, is the same for any number of threads.
   * Gives up within about 50 ms of the budget stopping, and releases what it reserved. */
  GwSolution (*solve)(const GwPosition *position, GwBudget *budget);

  /* How many lines of any length solve a finished level, each with its start, and in `as_long` how
   * many of those have so many moves. NULL for a puzzle in which play can go round in circles, or
   * that has two players. */
  GwCount (*count_solutions)(const GwLevel *level, int moves, GwCount *as_long, GwBudget *budget);

  /* A simple proof that a finished level has no solution, or NULL if none is known. Never blames a
   * solvable level. May be NULL. */
  GwFinding *(*explain)(const GwLevel *level, GwBudget *budget);

  /* The answer of a level in words, translated: "5 tilts". */
  char *(*describe_answer)(int moves);
};

/* How many of the puzzle's pieces a level holds. */
static inline int
gw_puzzle_n_level_pieces(const GwPuzzle *puzzle)
{
  return puzzle->chooses_start ? 0 : puzzle->n_pieces;
}

/* The player, from 0, whose turn it is after so many moves. Player n moves piece n. */
static inline int
gw_puzzle_mover(const GwPuzzle *puzzle, int moves)
{
  return moves % puzzle->n_players;
}

/* Whether a cell is part of the puzzle's usual border of walls. */
static inline gboolean
gw_level_is_border(const GwLevel *level, GwCell cell)
{
  return level->puzzle->walled && gw_level_is_edge(level, cell) && !gw_level_is_open(level, cell);
}

/* Who wins a two-player game of so many moves in all: whoever makes the last one. */
static inline int
gw_winner_after(int moves)
{
  return (moves + 1) % 2;
}

/* The first reason why a level cannot be played, or NULL if it is finished. */
GwFinding *gw_level_check(const GwLevel *level);

/* The same, as GW_ERROR_UNFINISHED. */
gboolean gw_level_is_finished(const GwLevel *level, GError **error);

/* FALSE for a huge level, with a GW_ERROR_TOO_LARGE that gives the limit. */
gboolean gw_level_is_ordinary(const GwLevel *level, GError **error);
