/* Prints seeded levels as the input of their puzzle's default judge.
 *
 * usage: bench-boards PUZZLE scattered|maze|carved|woven ROWS COLS SHARE COUNT
 *
 * SHARE is the chance of a blocked cell, or in a maze of an opened one. A woven level is square,
 * and if SHARE is not 0 it is a loop that can be cut in at least so many places. */
#include "boards.h"
#include "gw-registry.h"
#include "weaving.h"

enum {
  PUZZLE = 1,
  KIND,
  ROWS,
  COLS,
  SHARE,
  COUNT,
  N_ARGUMENTS
};

int
main(int argc, char **argv)
{
  g_assert_cmpint(argc, ==, N_ARGUMENTS);

  const GwPuzzle *puzzle = gw_registry_find_puzzle(argv[PUZZLE]);
  int rows = (int)g_ascii_strtoll(argv[ROWS], NULL, 10);
  int cols = (int)g_ascii_strtoll(argv[COLS], NULL, 10);
  double share = g_ascii_strtod(argv[SHARE], NULL);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GString) text = g_string_new(NULL);

  for (gint64 count = g_ascii_strtoll(argv[COUNT], NULL, 10); count > 0; count--) {
    g_autoptr(GwLevel) level = NULL;
    if (g_str_equal(argv[KIND], "carved"))
      level = boards_carved(puzzle, rand, rows, cols);
    else if (g_str_equal(argv[KIND], "woven"))
      level = weaving_level(puzzle, rand, rows, (int)share);
    else if (g_str_equal(argv[KIND], "maze"))
      level = boards_maze(puzzle, rand, rows, cols, share);
    else
      level = boards_scattered(puzzle, rand, rows, cols, share);
    gw_judge_write_input(puzzle->judges[0], text, level);
  }
  g_print("%s", text->str);
  return 0;
}
