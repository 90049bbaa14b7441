/* A position of the walk: the ball, the squares still free, and the slides that can be taken back.
 *
 * The free squares are kept as bits twice, by columns and by rows, so that whichever way the ball
 * slides, its line and those beside it are a few words. A slide is judged from those words before
 * anything is changed, and is refused if it leaves a position that cannot be finished. */
#pragma once

#include "fullboard-grid.h"

typedef struct FullboardRest FullboardRest;

typedef struct {
  int slides;
  int *stops; /* as in a FullboardCover */
  int n_left; /* squares still free */

  /* private */
  const FullboardGrid *grid;
  int end_colour;
  FullboardRest *rests; /* one for each stop */
  guint64 *lines[2];    /* for each axis, the lines that run along it */
  int pitch[2];         /* words in each of those */
  gboolean wide;        /* is that more than one for either axis? */
  guint8 *touched;      /* for each island: is it joined to the ball's trail? */
  int *touches;         /* those islands in order, to take them back */
  int n_touches;
} FullboardBoard;

/* The grid must outlive the board. */
FullboardBoard *fullboard_board_new(const FullboardGrid *grid);
void fullboard_board_free(FullboardBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FullboardBoard, fullboard_board_free)

gsize fullboard_board_size(const FullboardGrid *grid);

/* Puts the ball on a square from fullboard_list_all_starts(). */
void fullboard_board_place(FullboardBoard *board, int start);

/* Takes the ball off again, once every slide has been taken back. */
void fullboard_board_lift(FullboardBoard *board);

/* Tries a slide that has not been tried from this stop, and makes it unless it is hopeless. FALSE
 * if all have been tried. */
gboolean fullboard_board_try_next(FullboardBoard *board);

void fullboard_board_take_back(FullboardBoard *board);
