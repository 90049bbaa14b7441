/* Prints a path that visits every free cell, found by backtracking, or -1. */
#include "any-cover.h"

#include <limits.h>

static Board board;

int
main(void)
{
  if (!read_board(stdin, &board))
    return 1;

  Search search = begin_search(&board, LLONG_MAX);
  if (find_cover(&board, &search)) {
    int start = search.stops[0].cell;
    printf("x=%d&y=%d&path=", start % (board.cols + 2) - 1, start / (board.cols + 2) - 1);
    for (int i = 0; i < search.n_slides; i++)
      putchar(DIRECTION_LETTERS[search.stops[i].n_tried - 1]);
    putchar('\n');
  } else {
    puts("-1");
  }
  end_search(&search);
  return 0;
}
