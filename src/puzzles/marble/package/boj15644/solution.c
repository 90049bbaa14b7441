/* Prints the fewest tilts that drop the red marble alone and their directions, or -1 if ten do not.
 */
#include "tilting.h"

static Board board;
static Search search;

static void
print_line_to(const Position *position)
{
  if (position->tilts > 1)
    print_line_to(&search.positions[position->parent]);
  putchar(DIRECTION_LETTERS[position->direction]);
}

int
main(void)
{
  if (!read_board(stdin, &board))
    return 1;

  int tilts = count_tilts(&board, TILT_CAP, &search);
  printf("%d\n", tilts);
  if (tilts > 0) {
    print_line_to(&search.positions[search.n_positions - 1]);
    putchar('\n');
  }
  return 0;
}
