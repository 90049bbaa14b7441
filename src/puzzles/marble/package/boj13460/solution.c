/* Prints the fewest tilts that drop the red marble alone, or -1 if ten do not. */
#include "tilting.h"

static Board board;
static Search search;

int
main(void)
{
  if (!read_board(stdin, &board))
    return 1;
  printf("%d\n", count_tilts(&board, TILT_CAP, &search));
  return 0;
}
