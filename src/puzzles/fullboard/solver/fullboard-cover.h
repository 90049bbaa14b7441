/* A way to cover a grid, and the order that makes one of them the answer.
 *
 * Fewer slides come first, and then the earlier square at the first stop that differs. Every part
 * of the solver looks for the first cover in this one order, which is why the answer does not
 * depend on which part or which thread finds it. */
#pragma once

#include "fullboard-grid.h"

enum {
  NO_COVER = G_MAXINT,
  ANY_COVER = NO_COVER - 1, /* as a bound that all covers keep */
};

typedef struct {
  int slides; /* or NO_COVER */
  int *stops; /* the start, then the square where each slide ends */
} FullboardCover;

#define FULLBOARD_COVER_INIT ((FullboardCover){.slides = NO_COVER})

/* Borrows a cover, and returns whether to show it more. */
typedef gboolean (*FullboardVisit)(const FullboardCover *cover, gpointer data);

void fullboard_cover_clear(FullboardCover *cover);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FullboardCover, fullboard_cover_clear)

gboolean fullboard_cover_precedes(const FullboardCover *a, const FullboardCover *b);

/* Makes `best`, which owns its stops, a copy of `cover` if that comes first. */
void fullboard_cover_offer(FullboardCover *best, const FullboardCover *cover);

/* The direction of a slide, counted from 0. */
GwDirection fullboard_cover_direction(const FullboardCover *cover, const FullboardGrid *grid,
                                      int slide);

/* The letters of its slides, or NULL for NO_COVER. */
char *fullboard_cover_to_line(const FullboardCover *cover, const FullboardGrid *grid);
