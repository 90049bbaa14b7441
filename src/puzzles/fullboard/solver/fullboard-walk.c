#include "fullboard-walk.h"

#include "fullboard-board.h"

enum {
  SLIDES_PER_CHECK = 256,
};

typedef struct {
  FullboardSearch *search; /* a worker writes only the starts that it takes */
  gint64 wage;
  int slides_per_check;
  _Atomic gint64 credit;
  _Atomic int next_start;
} Walk;

typedef struct {
  Walk *walk;
  FullboardBoard *board;
  FullboardCover *best;
  int tried;   /* slides since the last check */
  int settled; /* starts since then */
} Walker;

static gboolean
check_in(Walker *walker)
{
  Walk *walk = walker->walk;
  gboolean may_go_on = gw_budget_spend(walk->search->budget, walker->tried);

  walk->credit += walker->settled * walk->wage - walker->tried;
  walker->tried = 0;
  walker->settled = 0;
  return may_go_on && walk->credit > 0;
}

/* Whether it tried every line from the ball that could be as short as the best. */
static gboolean
exhaust(Walker *walker)
{
  FullboardBoard *board = walker->board;

  for (;;) {
    if (board->n_left == 0)
      fullboard_cover_offer(walker->best, &(FullboardCover){board->slides, board->stops});

    if (board->slides < walker->best->slides && fullboard_board_try_next(board)) {
      if (++walker->tried >= walker->walk->slides_per_check && !check_in(walker))
        return FALSE;
    } else if (board->slides > 0) {
      fullboard_board_take_back(board);
    } else {
      return TRUE;
    }
  }
}

static void
run_walker(FullboardCover *best, gpointer data)
{
  Walk *walk = data;
  FullboardSearch *search = walk->search;
  g_autoptr(FullboardBoard) board = fullboard_board_new(search->grid);
  Walker walker = {walk, board, best};

  for (int i = walk->next_start++; i < search->n_starts; i = walk->next_start++) {
    fullboard_board_place(board, search->starts[i]);
    if (!exhaust(&walker))
      return;
    g_assert(board->slides == 0 && board->n_left == search->grid->n_free - 1);
    fullboard_board_lift(board);
    search->starts[i] = NO_SQUARE;
    walker.settled++;
  }
  check_in(&walker);
}

void
fullboard_walk(FullboardSearch *search, int n_workers, gint64 advance, gint64 wage)
{
  gsize each = fullboard_board_size(search->grid) + search->grid->n_free * sizeof(int);
  Walk walk = {search, wage, (int)MIN(advance, SLIDES_PER_CHECK), advance};

  fullboard_search_run(search, MIN(n_workers, search->n_starts), each, run_walker, &walk);

  int n_open = 0;
  for (int i = 0; i < search->n_starts; i++)
    if (search->starts[i] != NO_SQUARE)
      search->starts[n_open++] = search->starts[i];
  search->n_starts = n_open;
}
