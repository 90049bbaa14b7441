/* Checks an input on standard input, byte for byte. Status 42 means that it is valid. */
#include "problem-limits.h"
#include "strict-input.h"

int
main(void)
{
  read_text("x=");
  int cols = read_number(MIN_SIDE, MAX_SIDE);
  read_text("&y=");
  int rows = read_number(MIN_SIDE, MAX_SIDE);
  read_text("&board=");
  for (int i = 0; i < rows * cols; i++)
    read_one_of("X.");
  read_line_end();
  return finish();
}
