/* Prints a path that visits every free cell, found by backtracking, or -1. */
#include "any-cover.h"

#include <limits.h>

static Board board;
static Search search;

int
main(void)
{
  if (!read_board(stdin, &board))
    return 1;

  search.work_left = LLONG_MAX;
  if (find_cover(&board, &search))
    printf("x=%d&y=%d&path=%s\n", search.start % (board.cols + 2) - 1,
           search.start / (board.cols + 2) - 1, search.line);
  else
    puts("-1");
  return 0;
}
