/* Prints the fewest tilts that drop the red marble alone, or -1 if none do. */
#include "tilting.h"

static Board board;
static Search search;

int
main(void)
{
  if (!read_board(stdin, &board))
    return 1;

  int tilts = count_tilts(&board, 0, &search);
  if (tilts == GAVE_UP)
    return 1;
  printf("%d\n", tilts);
  return 0;
}
