/* Prints whether ten tilts or fewer drop the red marble alone. */
#include "tilting.h"

static Board board;
static Search search;

int
main(void)
{
  if (!read_board(stdin, &board))
    return 1;
  puts(count_tilts(&board, TILT_CAP, &search) > 0 ? "1" : "0");
  return 0;
}
