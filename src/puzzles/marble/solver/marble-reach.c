#include "marble-reach.h"

enum {
  ARRIVALS_PER_CHECK = 1024
};

typedef struct {
  guint16 cell;
  guint8 marble;
  guint8 direction;
} Arrival;

typedef struct {
  const MarbleBoard *board;
  MarbleChances (*chances)[MARBLE_N_MARBLES];
  Arrival *stack; /* those not followed yet; each comes here at most once */
  guint height;
} Survey;

static void
arrive(Survey *survey, int marble, GwCell cell, GwDirection direction)
{
  MarbleChances *chances = &survey->chances[cell][marble];

  chances->rests = TRUE;
  if (cell == survey->board->hole || (chances->arrives & 1 << direction))
    return;
  chances->arrives |= 1 << direction;
  survey->stack[survey->height++] = (Arrival){cell, marble, direction};
}

static void
collide(Survey *survey, int trailer, GwCell behind, GwCell ahead, GwDirection direction)
{
  const MarbleBoard *board = survey->board;
  GwCell rest = board->stops[ahead][direction] - board->steps[direction];
  int across = marble_direction_across(direction);

  survey->chances[behind][trailer].trails |= 1 << direction;
  survey->chances[ahead][!trailer].leads |= 1 << direction;
  survey->chances[rest][trailer].rests = TRUE;
  survey->chances[rest][trailer].falls_short |= 1 << direction;
  /* The marbles are now side by side, so they cannot collide in the next tilt. */
  arrive(survey, trailer, board->stops[rest][across], across);
  arrive(survey, trailer, board->stops[rest][across + 1], across + 1);
}

/* Of two arrivals that may collide, the one followed later finds the other. */
static void
follow(Survey *survey, Arrival from, GwDirection direction)
{
  const MarbleBoard *board = survey->board;
  GwCell stop = board->stops[from.cell][direction];
  int step = board->steps[direction];
  int other = !from.marble;
  gboolean other_is_ahead = TRUE;

  arrive(survey, from.marble, stop, direction);
  if (stop == board->hole)
    return;

  for (GwCell cell = stop; marble_board_rolls_to(board, cell, direction, stop); cell -= step) {
    if (cell == from.cell)
      other_is_ahead = FALSE;
    else if (!(survey->chances[cell][other].arrives & 1 << from.direction))
      continue;
    else if (other_is_ahead)
      collide(survey, from.marble, from.cell, cell, direction);
    else
      collide(survey, other, cell, from.cell, direction);
  }
}

static gboolean
follow_all(Survey *survey, MarblePair first)
{
  /* Any tilt may come first, so the marbles count as having arrived from every side. */
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    arrive(survey, MARBLE_RED, first.red, direction);
    arrive(survey, MARBLE_BLUE, first.blue, direction);
  }

  for (guint count = 0; survey->height > 0; count++) {
    if (count % ARRIVALS_PER_CHECK == 0 && !gw_budget_spend(survey->board->budget, 0))
      return FALSE;
    Arrival from = survey->stack[--survey->height];
    follow(survey, from, marble_direction_across(from.direction));
    follow(survey, from, marble_direction_across(from.direction) + 1);
  }
  return TRUE;
}

gboolean
marble_reach_init(MarbleReach *reach, const MarbleBoard *board, MarblePair first)
{
  gsize kept = board->area * sizeof *reach->chances;
  gsize passing = board->area * sizeof(Arrival) * MARBLE_N_MARBLES * GW_N_DIRECTIONS;

  *reach = (MarbleReach){.board = board};
  if (!gw_budget_reserve(board->budget, kept + passing))
    return FALSE;

  reach->chances = g_malloc0(kept);
  Survey survey = {board, reach->chances, g_malloc(passing)};
  gboolean complete = follow_all(&survey, first);
  g_free(survey.stack);
  gw_budget_release(board->budget, passing);
  return complete;
}

void
marble_reach_clear(MarbleReach *reach)
{
  if (reach->chances != NULL)
    gw_budget_release(reach->board->budget, reach->board->area * sizeof *reach->chances);
  g_clear_pointer(&reach->chances, g_free);
}
