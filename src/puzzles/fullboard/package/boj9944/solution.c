/* Prints the fewest slides for each board, by following every path. */
#include "every-path.h"
#include "plain-input.h"

static Board board;

int
main(void)
{
  for (int number = 1;; number++) {
    int rows = next_number(stdin);
    int cols = next_number(stdin);
    if (!reset_board(&board, rows, cols))
      return 0;

    for (int i = 0; i < rows * cols; i++)
      set_free(&board, cell_at(&board, i / cols, i % cols), next_symbol(stdin) == '.');
    printf("Case %d: %d\n", number, follow_every_path(&board, LLONG_MAX, LLONG_MAX).fewest);
  }
}
