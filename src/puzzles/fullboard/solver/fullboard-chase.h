/* Closes in on the two ends of a cover.
 *
 * Little can be deduced near a square that may be an end, and nearly everything elsewhere. So it
 * keeps a zone for the start and one for the end, halves the larger, and sieves what each half
 * leaves out. A half without the true end mostly fails at once.
 *
 * A cover that is nearly a loop can be cut in many places, and then many halves stand. But all that
 * their covers share is settled on the way down, so that each costs only the squares around its
 * cut.
 */
#pragma once

#include "fullboard-survey.h"

enum {
  N_COLOURS = 2
};

/* One task for each colour of start, which up to so many threads can share. */
typedef struct {
  const FullboardSearch *search;
  const FullboardHoles *holes;
  const FullboardSurvey *survey; /* or NULL */
  gint64 effort;                 /* for each thread */
  FullboardVisit visit;          /* is shown every cover, or if NULL only the first is sought */
  gpointer data;
  _Atomic int next_colour;
  _Atomic gboolean stopped; /* before it got to the end */
} FullboardChase;

/* The memory that one thread needs. */
gsize fullboard_chase_size(const FullboardGrid *grid);

/* A FullboardWork, which takes tasks until none is left. */
void fullboard_chase_work(FullboardCover *best, gpointer data);
