/* One breadth-first search, backwards from the hole, finds the tilts for all three roles. */
#include "marble-bounds.h"

#include <string.h>

typedef struct {
  guint16 cell;
  guint16 role;
} Place;

typedef struct {
  const MarbleReach *reach;
  guint16 (*tilts)[MARBLE_N_ROLES];
  Place *queue;
  guint length;
} Survey;

static void
settle(Survey *survey, MarbleRole role, GwCell cell, guint tilts)
{
  if (survey->tilts[cell][role] != MARBLE_NEVER)
    return;
  /* A count that does not fit is cut down, which leaves it a lower bound. */
  survey->tilts[cell][role] = MIN(tilts, MARBLE_NEVER - 1);
  survey->queue[survey->length++] = (Place){cell, role};
}

/* Settles the places from which a tilt in this direction leads to `to`. */
static void
step_back(Survey *survey, Place to, GwDirection direction)
{
  const MarbleBoard *board = survey->reach->board;
  int step = board->steps[direction];
  GwCell stop = board->stops[to.cell][direction];
  guint tilts = survey->tilts[to.cell][to.role] + 1;
  int marble = to.role == MARBLE_BLUE_HELPER ? MARBLE_BLUE : MARBLE_RED;

  if (stop == to.cell) {
    for (GwCell cell = stop - step; marble_board_rolls_to(board, cell, direction, stop);
         cell -= step)
      if (survey->reach->chances[cell][marble].rests)
        settle(survey, to.role, cell, tilts);
  } else if (stop == to.cell + step && to.role != MARBLE_RED_ALONE) {
    for (GwCell cell = stop; marble_board_rolls_to(board, cell, direction, stop); cell -= step) {
      const MarbleChances *chances = survey->reach->chances[cell];
      if (chances[marble].trails & 1 << direction)
        settle(survey, to.role, cell, tilts);
      if (marble == MARBLE_RED && (chances[MARBLE_BLUE].leads & 1 << direction))
        settle(survey, MARBLE_BLUE_HELPER, cell, tilts);
    }
  }
}

gboolean
marble_bounds_init(MarbleBounds *bounds, const MarbleBoard *board, MarblePair first)
{
  gsize kept = board->area * sizeof *bounds->tilts;
  gsize passing = board->area * sizeof(Place) * MARBLE_N_ROLES;

  bounds->tilts = NULL;
  if (!marble_reach_init(&bounds->reach, board, first) ||
      !gw_budget_reserve(board->budget, kept + passing))
    return FALSE;

  bounds->tilts = memset(g_malloc(kept), 0xFF, kept); /* MARBLE_NEVER */
  Survey survey = {&bounds->reach, bounds->tilts, g_malloc(passing)};
  settle(&survey, MARBLE_RED_ALONE, board->hole, 0);
  settle(&survey, MARBLE_RED_HELPED, board->hole, 0);
  for (guint head = 0; head < survey.length; head++)
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
      step_back(&survey, survey.queue[head], direction);

  g_free(survey.queue);
  gw_budget_release(board->budget, passing);
  return TRUE;
}

void
marble_bounds_clear(MarbleBounds *bounds)
{
  const MarbleBoard *board = bounds->reach.board;

  if (bounds->tilts != NULL)
    gw_budget_release(board->budget, board->area * sizeof *bounds->tilts);
  g_clear_pointer(&bounds->tilts, g_free);
  marble_reach_clear(&bounds->reach);
}
