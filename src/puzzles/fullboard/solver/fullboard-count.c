/* Counts the covers of any length. The walk's pruning and deduction take turns, with no bound on
 * the slides, and each keeps its own count until one of them is complete. */
#include "fullboard-board.h"
#include "fullboard-deduction.h"
#include "fullboard-solve.h"
#include "fullboard-starts.h"
#include "fullboard/fullboard.h"

enum {
  SLIDES_PER_CHECK = 4096,
  FIRST_EFFORT = 1 << 20,
  SLIDES_PER_EFFORT = 4, /* about so many take as long as one step of deduction */
};

typedef struct {
  int slides;
  guint covers;
  guint as_long; /* how many of them have those slides */
  gboolean is_complete;
} Tally;

static gboolean
add_cover(const FullboardCover *cover, gpointer data)
{
  Tally *tally = data;

  tally->as_long += cover->slides == tally->slides;
  return ++tally->covers <= GW_MAX_COUNT;
}

/* The ball is on the board from the last of the open starts, which is closed once it is counted. */
static void
walk_on(FullboardSearch *search, FullboardBoard *board, gint64 slides, Tally *tally)
{
  while (slides > 0 && search->n_starts > 0) {
    if (board->n_left == 0 && !add_cover(&(FullboardCover){board->slides}, tally))
      return;
    if (fullboard_board_try_next(board)) {
      /* It never pauses on a cover, which would be counted again. */
      if (board->n_left > 0 && --slides % SLIDES_PER_CHECK == 0 &&
          !gw_budget_spend(search->budget, SLIDES_PER_CHECK))
        return;
    } else if (board->slides > 0) {
      fullboard_board_take_back(board);
    } else {
      fullboard_board_lift(board);
      if (--search->n_starts > 0)
        fullboard_board_place(board, search->starts[search->n_starts - 1]);
    }
  }
  tally->is_complete = search->n_starts == 0;
}

static gboolean
is_unfinished(const Tally *tally, const GwBudget *budget)
{
  return !tally->is_complete && tally->covers <= GW_MAX_COUNT &&
         gw_budget_stop_reason(budget) == GW_STOP_NONE;
}

static Tally
count_by_turns(FullboardSearch *search, int slides)
{
  FullboardSearch walk = *search;
  g_autoptr(FullboardBoard) board = fullboard_board_new(search->grid);
  g_autoptr(FullboardDeduction) deduction = NULL;
  Tally walked = {slides};
  Tally deduced = {slides};

  if (walk.n_starts > 0)
    fullboard_board_place(board, walk.starts[walk.n_starts - 1]);
  for (gint64 effort = FIRST_EFFORT; is_unfinished(&deduced, search->budget);) {
    walk_on(&walk, board, effort, &walked);
    if (!is_unfinished(&walked, search->budget))
      break;
    if (deduction == NULL)
      deduction = fullboard_deduction_new(search, gw_budget_threads(search->budget),
                                          FULLBOARD_SCHEDULE_DEFAULT.tile_side);

    gint64 share = MAX(effort / SLIDES_PER_EFFORT, fullboard_deduction_usual_effort(search->grid));
    Tally latest = {slides};
    latest.is_complete =
        deduction != NULL && fullboard_deduction_run(deduction, share, add_cover, &latest);
    deduced = latest.covers >= deduced.covers ? latest : deduced;
    effort = 2 * share * SLIDES_PER_EFFORT;
  }
  return deduced.is_complete || deduced.covers > walked.covers ? deduced : walked;
}

GwCount
fullboard_count_covers(const GwLevel *level, int moves, GwCount *as_long, GwBudget *budget)
{
  g_autoptr(GwPosition) position = gw_position_new(level);
  g_autoptr(FullboardGrid) grid = fullboard_grid_new(position);
  g_autofree int *starts = g_new(int, grid->n_free);
  FullboardSearch search = {grid, budget, starts, fullboard_list_all_starts(grid, starts),
                            FULLBOARD_COVER_INIT};
  gsize size = fullboard_grid_size(level) + fullboard_board_size(grid);
  Tally tally = {0};

  if (gw_budget_reserve(budget, size)) {
    tally = count_by_turns(&search, moves);
    gw_budget_release(budget, size);
  }
  *as_long = gw_count_of(tally.as_long, tally.is_complete);
  return gw_count_of(tally.covers, tally.is_complete);
}
