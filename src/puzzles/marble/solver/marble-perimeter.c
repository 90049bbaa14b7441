/* Breadth-first, backwards from every pair in which blue has just stopped red short and red could
 * finish alone. That it could is only assumed, since blue may yet drop or get in the way, so the
 * counts are lower bounds. A pair is kept only if help makes it quicker than red alone. */
#include "marble-perimeter.h"

/* A pair in which red has just been stopped short. */
typedef struct {
  MarblePair pair;
  guint tilts;
} Help;

static guint
tilts_alone(const MarbleBounds *bounds, GwCell red)
{
  return bounds->tilts[red][MARBLE_RED_ALONE];
}

static int
slowest_first(gconstpointer a, gconstpointer b)
{
  return (int)((const Help *)b)->tilts - (int)((const Help *)a)->tilts;
}

static GArray *
list_helps(const MarbleBounds *bounds)
{
  const MarbleBoard *board = bounds->reach.board;
  GArray *helps = g_array_new(FALSE, FALSE, sizeof(Help));

  for (GwCell cell = 0; cell < board->area; cell++) {
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      if (!(bounds->reach.chances[cell][MARBLE_RED].falls_short & 1 << direction))
        continue;
      Help help = {{cell, cell + board->steps[direction]}, tilts_alone(bounds, cell)};
      if (help.tilts != MARBLE_NEVER)
        g_array_append_val(helps, help);
    }
  }
  g_array_sort(helps, slowest_first);
  return helps;
}

/* The cells where a marble may rest and from which it rolls to the same stop as from `cell`. */
static int
list_lane(const MarbleReach *reach, int marble, GwCell cell, GwDirection direction, guint16 *lane)
{
  const MarbleBoard *board = reach->board;
  GwCell stop = board->stops[cell][direction];
  int length = 0;

  for (cell = stop; marble_board_rolls_to(board, cell, direction, stop);
       cell -= board->steps[direction])
    if (reach->chances[cell][marble].rests)
      lane[length++] = cell;
  return length;
}

static gboolean
is_same(MarblePair a, MarblePair b)
{
  return a.red == b.red && a.blue == b.blue;
}

/* Whether a tilt in this direction can have left the marbles so, or they may have begun so. */
static gboolean
may_result(const MarbleReach *reach, MarblePair pair, GwDirection direction)
{
  const MarbleChances *red = &reach->chances[pair.red][MARBLE_RED];
  const MarbleChances *blue = &reach->chances[pair.blue][MARBLE_BLUE];
  int step = reach->board->steps[direction];
  guint red_did = pair.red + step == pair.blue ? red->falls_short | red->arrives : red->arrives;
  guint blue_did = pair.blue + step == pair.red ? blue->falls_short | blue->arrives : blue->arrives;

  return (red_did & blue_did & 1 << direction) != 0;
}

static gboolean
add(MarblePerimeter *perimeter, MarblePair pair, guint16 tilts)
{
  if (!marble_visits_make_room(&perimeter->pairs))
    return FALSE;
  if (marble_visits_add(&perimeter->pairs, pair, 0, GW_UP))
    g_array_append_val(perimeter->tilts, tilts);
  return TRUE;
}

/* Adds the pairs that this tilt turns into `to`, which are `tilts` from the end. */
static gboolean
step_back(MarblePerimeter *perimeter, MarblePair to, GwDirection direction, guint tilts)
{
  const MarbleReach *reach = &perimeter->bounds->reach;
  int across = marble_direction_across(direction);
  guint16 reds[GW_MAX_SIDE];
  guint16 blues[GW_MAX_SIDE];

  if (!is_same(marble_board_tilt(reach->board, to, direction), to))
    return TRUE;

  int n_reds = list_lane(reach, MARBLE_RED, to.red, direction, reds);
  int n_blues = list_lane(reach, MARBLE_BLUE, to.blue, direction, blues);
  for (int r = 0; r < n_reds; r++) {
    for (int b = 0; b < n_blues && tilts < tilts_alone(perimeter->bounds, reds[r]); b++) {
      MarblePair from = {reds[r], blues[b]};
      if (from.red != from.blue &&
          (may_result(reach, from, across) || may_result(reach, from, across + 1)) &&
          is_same(marble_board_tilt(reach->board, from, direction), to) &&
          !add(perimeter, from, tilts))
        return FALSE;
    }
  }
  return TRUE;
}

/* Moves the helps after which red needs so many tilts into the perimeter. */
static gboolean
add_helps(MarblePerimeter *perimeter, GArray *helps, guint tilts)
{
  for (; helps->len > 0; g_array_set_size(helps, helps->len - 1)) {
    const Help *help = &g_array_index(helps, Help, helps->len - 1);
    if (help->tilts > tilts)
      break;
    if (!add(perimeter, help->pair, tilts))
      return FALSE;
  }
  return TRUE;
}

static gboolean
expand(MarblePerimeter *perimeter, guint index, guint tilts)
{
  gboolean go_on = marble_visits_may_expand(&perimeter->pairs, index);

  for (int direction = 0; go_on && direction < GW_N_DIRECTIONS; direction++)
    go_on = step_back(perimeter, perimeter->pairs.list[index].pair, direction, tilts + 1);
  return go_on;
}

static gboolean
grow(MarblePerimeter *perimeter, guint max_pairs)
{
  g_autoptr(GArray) helps = list_helps(perimeter->bounds);
  const MarbleVisits *pairs = &perimeter->pairs;
  guint head = 0;

  for (guint tilts = 1; head < pairs->length || helps->len > 0; tilts++) {
    if (!add_helps(perimeter, helps, tilts))
      return FALSE;

    perimeter->beyond = tilts + 1;
    if (perimeter->beyond == MARBLE_NEVER - 1)
      return TRUE;
    for (guint end = pairs->length; head < end; head++) {
      if (pairs->length >= max_pairs)
        return TRUE;
      if (!expand(perimeter, head, tilts))
        return FALSE;
    }
  }
  perimeter->beyond = MARBLE_NEVER;
  return TRUE;
}

gboolean
marble_perimeter_init(MarblePerimeter *perimeter, const MarbleBounds *bounds, guint max_pairs)
{
  GwBudget *budget = bounds->reach.board->budget;
  MarbleVisits *pairs = &perimeter->pairs;

  perimeter->bounds = bounds;
  perimeter->tilts = g_array_new(FALSE, FALSE, sizeof(guint16));
  perimeter->tilts_by_slot = NULL;
  marble_visits_init(pairs, budget);
  if (!grow(perimeter, max_pairs) ||
      !gw_budget_reserve(budget, marble_visits_n_slots(pairs) * sizeof(guint16)))
    return FALSE;

  perimeter->tilts_by_slot = g_new(guint16, marble_visits_n_slots(pairs));
  for (guint i = 0; i < pairs->length; i++)
    perimeter->tilts_by_slot[marble_visits_slot(pairs, pairs->list[i].pair)] =
        g_array_index(perimeter->tilts, guint16, i);
  return TRUE;
}

void
marble_perimeter_clear(MarblePerimeter *perimeter)
{
  if (perimeter->tilts_by_slot != NULL)
    gw_budget_release(perimeter->pairs.budget,
                      marble_visits_n_slots(&perimeter->pairs) * sizeof(guint16));
  g_free(perimeter->tilts_by_slot);
  g_array_unref(perimeter->tilts);
  marble_visits_clear(&perimeter->pairs);
}
