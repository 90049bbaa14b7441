/* Says why a level has no solution. */
#include "marble-reach.h"
#include "marble-visits.h"

#include <glib/gi18n.h>

static GwFinding *
mark_cells(GwFinding *finding, const guint8 *marked, int area)
{
  for (GwCell cell = 0; cell < area; cell++)
    if (marked[cell])
      gw_finding_mark(finding, cell);
  return finding;
}

/* Marks the room that the red marble is shut in, if the hole is not in it. */
static GwFinding *
explain_by_walls(const GwLevel *level)
{
  int area = gw_level_area(level);
  g_autofree guint8 *in_room = g_new0(guint8, area);
  g_autofree GwCell *stack = g_new(GwCell, area);
  int height = 0;

  stack[height++] = level->pieces[MARBLE_RED];
  in_room[level->pieces[MARBLE_RED]] = TRUE;
  while (height > 0) {
    GwCell cell = stack[--height];
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      GwCell next = gw_level_neighbour(level, cell, direction);
      if (gw_level_is_open(level, next) && !in_room[next]) {
        in_room[next] = TRUE;
        stack[height++] = next;
      }
    }
  }
  if (in_room[level->pieces[MARBLE_HOLE]])
    return NULL;
  return mark_cells(gw_finding_new("%s", _("The red marble is walled off from the hole")), in_room,
                    area);
}

/* Marks the only cells where red can come to rest. */
static GwFinding *
blame_stops(const guint8 *red_rests, int area)
{
  return mark_cells(gw_finding_new("%s", _("The red marble can never reach the hole")), red_rests,
                    area);
}

/* Quick on any level, but takes collisions for possible that may not be. */
static GwFinding *
explain_by_reach(const MarbleBoard *board, MarblePair first)
{
  g_auto(MarbleLanes) lanes;
  if (!marble_lanes_init(&lanes, board))
    return NULL;
  g_auto(MarbleReach) reach;
  if (!marble_reach_init(&reach, &lanes, first))
    return NULL;

  g_autofree guint8 *red_rests = g_new0(guint8, board->area);
  red_rests[first.red] = TRUE;
  for (guint lane = 0; lane < lanes.length; lane++) {
    for (int end = 0; end < MARBLE_N_ENDS && reach.chances[lane].holds[MARBLE_RED]; end++) {
      const MarbleEnd *stop = &lanes.ends[lane][end];
      if (stop->drops)
        return NULL;
      red_rests[stop->cell] = TRUE;
      if (reach.chances[lane].meets[marble_leader(MARBLE_BLUE, end)])
        red_rests[stop->cell - board->steps[marble_lane_direction(lane, end)]] = TRUE;
    }
  }
  return blame_stops(red_rests, board->area);
}

static GwFinding *
blame_blue(const GwLevel *level)
{
  GwFinding *finding =
      gw_finding_new("%s", _("Whenever the red marble reaches the hole, the blue one drops too"));
  gw_finding_mark(finding, level->pieces[MARBLE_BLUE]);
  gw_finding_mark(finding, level->pieces[MARBLE_HOLE]);
  return finding;
}

/* Tries every way of tilting, and plays on after blue has dropped to see whether that is all that
 * stands in the way. */
static GwFinding *
explain_by_search(const GwLevel *level, const MarbleBoard *board, MarblePair first)
{
  g_autofree guint8 *red_rests = g_new0(guint8, board->area);
  gboolean both_drop = FALSE;

  g_auto(MarbleVisits) visits;
  marble_visits_init(&visits, board->budget);
  marble_visits_add(&visits, first, 0, GW_UP);
  for (guint head = 0; head < visits.length; head++) {
    if (!marble_visits_may_expand(&visits, head))
      return NULL;

    red_rests[visits.list[head].pair.red] = TRUE;
    for (int tilt = 0; tilt < GW_N_DIRECTIONS; tilt++) {
      MarblePair next = marble_board_tilt(board, visits.list[head].pair, tilt);
      if (next.red != board->hole)
        marble_visits_add(&visits, next, head, tilt);
      else if (next.blue == board->hole)
        both_drop = TRUE;
      else
        return NULL;
    }
  }
  return both_drop ? blame_blue(level) : blame_stops(red_rests, board->area);
}

GwFinding *
marble_explain(const GwLevel *level, GwBudget *budget)
{
  GwFinding *finding = explain_by_walls(level);
  if (finding != NULL)
    return finding;

  g_autoptr(GwPosition) position = gw_position_new(level);
  g_auto(MarbleBoard) board;
  if (!marble_board_init(&board, position, budget))
    return NULL;

  MarblePair first = marble_pair_of(position);
  finding = explain_by_reach(&board, first);
  return finding != NULL ? finding : explain_by_search(level, &board, first);
}
