/* Checks an input on standard input, byte for byte. Status 42 means that it is valid. */
#include "every-path.h"
#include "problem-limits.h"
#include "strict-input.h"

static Board board;

static void
read_board(void)
{
  int rows = read_number(MIN_SIDE, MAX_SIDE);
  read_text(" ");
  int cols = read_number(MIN_SIDE, MAX_SIDE);
  read_line_end();

  reset_board(&board, rows, cols);
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++)
      set_free(&board, cell_at(&board, row, col), read_one_of("*.") == '.');
    read_line_end();
  }
}

int
main(void)
{
  do {
    read_board();
    if (HAS_PROMISES) {
      require(board.n_free > 0, "a free cell in the board above");
      require(follow_every_path(&board, PROMISED_PATHS, LLONG_MAX).paths <= PROMISED_PATHS,
              "at most 1,000,000 paths in the board above");
    }
  } while (peek() != EOF);
  return finish();
}
