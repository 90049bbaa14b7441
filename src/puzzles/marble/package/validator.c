/* Checks an input on standard input, byte for byte. Status 42 means that it is valid. */
#include "problem-limits.h"
#include "strict-input.h"

int
main(void)
{
  int n_red = 0;
  int n_blue = 0;
  int n_holes = 0;

  int rows = read_number(MIN_SIDE, MAX_SIDE);
  read_text(" ");
  int cols = read_number(MIN_SIDE, MAX_SIDE);
  read_line_end();

  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) {
      char symbol = read_one_of("#.RBO");
      bool is_edge = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
      require(!HAS_PROMISES || !is_edge || symbol == '#', "a wall on the border");
      n_red += symbol == 'R';
      n_blue += symbol == 'B';
      n_holes += symbol == 'O';
    }
    read_line_end();
  }
  require(n_red == 1 && n_blue == 1 && n_holes == 1, "exactly one each of R, B and O");
  return finish();
}
