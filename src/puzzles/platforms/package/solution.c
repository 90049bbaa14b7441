/* Prints the length of the game under best play, by trying every move. */
#include "duel.h"
#include "plain-input.h"

#include <limits.h>

/* Reads the outer list. A row ends where its brackets close. */
static void
read_board(Duel *duel)
{
  int depth = 0;
  int row = 0;
  int col = 0;

  for (int symbol; (symbol = next_symbol(stdin)) != EOF;) {
    if (symbol == '[') {
      depth++;
    } else if (symbol == ']') {
      if (--depth == 0)
        return;
      row++;
      col = 0;
    } else if (symbol != ',' && row < LARGEST_SIDE && col < LARGEST_SIDE) {
      duel->has_platform[cell_at(row, col++)] = symbol == '1';
    }
  }
}

/* The ring of gaps stands for a place outside the board. */
static int
read_place(void)
{
  int row = next_number(stdin);
  int col = next_number(stdin);

  return row < LARGEST_SIDE && col < LARGEST_SIDE ? cell_at(row, col) : 0;
}

int
main(void)
{
  Duel duel = {.positions_left = LLONG_MAX};

  read_board(&duel);
  int a = read_place();
  int b = read_place();
  printf("%d\n", count_moves(&duel, a, b));
  return 0;
}
