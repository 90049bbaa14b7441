/* A moment of play on a finished level, and the moves that lead from one to the next.
 *
 * A position belongs to its holder and changes in place; copy it to branch. */
#pragma once

#include "gw-level.h"

/* A GwDirection, or the choice of a start cell in a puzzle that has one. */
typedef int GwMove;

typedef enum {
  GW_OUTCOME_ONGOING,
  GW_OUTCOME_FINISHED, /* the puzzle is solved; with two players, the one to move has lost */
  GW_OUTCOME_FAILED,   /* play is over and the puzzle is not solved; never with two players */
} GwOutcome;

typedef struct {
  GwLevel *level;
  GwCell pieces[GW_MAX_PIECES];
  int moves;       /* played so far; choosing the start does not count */
  int n_used;      /* how many of `used` are set */
  guint used_hash; /* of which they are, in whatever order they were used */
  guint8 used[];   /* for each cell: has it vanished, or been visited? */
} GwPosition;

/* The position before the first move. */
GwPosition *gw_position_new(const GwLevel *level);
GwPosition *gw_position_copy(const GwPosition *position);
void gw_position_free(GwPosition *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPosition, gw_position_free)

GwOutcome gw_position_outcome(const GwPosition *position);

/* Makes a move, or fails with GW_ERROR_ILLEGAL_MOVE and the reason and changes nothing. */
gboolean gw_position_play(GwPosition *position, GwMove move, GError **error);

/* The position after a move, or NULL if the move is illegal. */
GwPosition *gw_position_after(const GwPosition *position, GwMove move);

/* Chooses `start` unless it is GW_NOWHERE, then plays the letters of `line`. Stops before the first
 * illegal move, with an error that names it. */
gboolean gw_position_play_line(GwPosition *position, GwCell start, const char *line,
                               GError **error);

/* Takes back the choice of a start, when no move has followed it. */
void gw_position_lift_start(GwPosition *position);

/* Whether the next move must be the choice of a start cell. */
gboolean gw_position_needs_start(const GwPosition *position);

/* The player to move, from 0. Player n moves piece n. */
int gw_position_mover(const GwPosition *position);

/* The same for equal positions of one level, however they were reached. Reads no cells. */
guint gw_position_hash(const GwPosition *position);

/* Open and not used up. FALSE for GW_NOWHERE. */
static inline gboolean
gw_position_is_free(const GwPosition *position, GwCell cell)
{
  return gw_level_is_open(position->level, cell) && !position->used[cell];
}

/* For a puzzle's `play`. */
static inline void
gw_position_use(GwPosition *position, GwCell cell)
{
  position->used[cell] = TRUE;
  position->n_used++;
  position->used_hash += (guint)(cell + 1) * (guint)(cell + 1) * (guint)(cell + 1);
}

static inline GwMove
gw_move_start_at(GwCell cell)
{
  return GW_N_DIRECTIONS + cell;
}

static inline gboolean
gw_move_is_start(GwMove move)
{
  return move >= GW_N_DIRECTIONS;
}

static inline GwCell
gw_move_start_cell(GwMove move)
{
  return move - GW_N_DIRECTIONS;
}

static inline char
gw_direction_letter(GwDirection direction)
{
  return "UDLR"[direction];
}

/* The GwDirection of a letter in either case, or -1. */
int gw_direction_from_letter(char letter);

/* "Left", or "Start at 2, 3". Translated. */
char *gw_move_describe(const GwLevel *level, GwMove move);
