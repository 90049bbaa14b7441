/* Checks an input on standard input, byte for byte. Status 42 means that it is valid. */
#include "problem-limits.h"
#include "strict-input.h"

static char board[MAX_SIDE][MAX_SIDE];

/* After an item of a list: whether another follows. */
static bool
list_goes_on(void)
{
  bool goes_on = peek() != ']';

  read_text(goes_on ? ", " : "]");
  return goes_on;
}

/* Returns its length. */
static int
read_row(int row)
{
  int cols = 0;

  read_text("[");
  do {
    require(row < MAX_SIDE && cols < MAX_SIDE, "a board within the limits");
    board[row][cols++] = read_one_of("01");
  } while (list_goes_on());
  return cols;
}

static void
read_player(int rows, int cols)
{
  read_text(", [");
  int row = read_number(0, rows - 1);
  read_text(", ");
  int col = read_number(0, cols - 1);
  read_text("]");
  require(board[row][col] == '1', "a platform under each player");
}

int
main(void)
{
  int rows = 0;

  read_text("[");
  int cols = read_row(rows++);
  while (list_goes_on())
    require(read_row(rows++) == cols, "rows of one length");
  require(rows >= MIN_SIDE && cols >= MIN_SIDE, "a board within the limits");
  read_player(rows, cols);
  read_player(rows, cols);
  read_line_end();
  return finish();
}
