/* Solves Disappearing Platforms, with the bug that $BUG names, if any. Like many such files, it
 * prints while it works, changes its arguments and has a main() of its own. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BUG(name) (strcmp(bug, name) == 0)

enum {
  SIDE = 5,
  MEMO_SIZE = 1 << 16,
};

typedef struct {
  int row;
  int col;
} Place;

int solution(int **board, size_t board_rows, size_t board_cols, int aloc[], size_t aloc_len,
             int bloc[], size_t bloc_len);

static const char *bug;
static int **tiles;
static int rows;
static int cols;
static unsigned vanished;
static struct {
  unsigned long key;
  int length;
} memo[MEMO_SIZE];

static unsigned
bit_of(Place place)
{
  return 1U << (place.row * (BUG("mask-by-rows")   ? rows
                             : BUG("mask-of-four") ? 4
                                                   : SIDE) +
                place.col);
}

static int
step(Place *place, int direction)
{
  place->row += (direction == 1) - (direction == 3);
  place->col += (direction == 0) - (direction == 2);
  if (BUG("negative-index") && place->col < 0)
    place->col += cols;
  return place->row >= 0 && place->row < rows && place->col >= 0 && place->col < cols &&
         !(BUG("last-corner-lost") && place->row + place->col == 2 * (SIDE - 1)) &&
         tiles[place->row][place->col] && !(vanished & bit_of(*place));
}

static int play(Place mover, Place waiter, int depth);

static int
choose(Place mover, Place waiter, int depth)
{
  int quickest = BUG("infinity-is-15") ? 15 : 99;
  int longest = 0;
  int wins = 0;

  for (int direction = 0; direction < 4; direction++) {
    Place next = mover;
    if (!step(&next, direction))
      continue;

    vanished |= bit_of(mover);
    int length = 1 + play(waiter, next, depth + 1);
    if (length == 1 && BUG("early-return-keeps-gap"))
      return 1;
    vanished &= ~bit_of(mover);

    wins |= length % 2;
    if ((length % 2 || BUG("quickest-of-all-moves")) && length < quickest)
      quickest = length;
    if (length > longest || BUG("last-loss") || (BUG("b-hurries") && depth % 2 && length < longest))
      longest = length;
    if (BUG("win-in-five-will-do") && quickest <= 5)
      break;
    if (BUG("last-move-decides"))
      wins = length % 2;
  }
  return wins ? quickest : longest;
}

static int
play(Place mover, Place waiter, int depth)
{
  int together = mover.row == waiter.row && mover.col == waiter.col;
  unsigned long key =
      ((unsigned long)vanished << 5) + (unsigned long)(mover.row * SIDE + mover.col + 1);

  if (((vanished & bit_of(mover)) && !(BUG("only-a-falls") && depth % 2)) ||
      (BUG("depth-of-twenty") && depth == 20))
    return 0;
  if (together && (BUG("shared-start") ? depth == 0 : BUG("meeting-always-wins") && depth > 0))
    return 1;

  if (BUG("memo-lacks-places"))
    key = vanished + 1;
  else if (BUG("memo-lacks-board"))
    key = (unsigned long)bit_of(mover) << 25 | bit_of(waiter);
  else if (!BUG("memo-lacks-waiter"))
    return choose(mover, waiter, depth);
  if (memo[key % (MEMO_SIZE - 15)].key != key) {
    int length = choose(mover, waiter, depth);
    memo[key % (MEMO_SIZE - 15)].key = key;
    memo[key % (MEMO_SIZE - 15)].length = length;
  }
  return memo[key % (MEMO_SIZE - 15)].length;
}

int
solution(int **board, size_t board_rows, size_t board_cols, int aloc[], size_t aloc_len, int bloc[],
         size_t bloc_len)
{
  Place a = {aloc[0], aloc[1]};
  Place b = {bloc[0], bloc[1]};

  bug = getenv("BUG");
  if (bug == NULL || aloc_len != 2 || bloc_len != 2)
    return -1;
  tiles = board;
  rows = (int)board_rows;
  cols = (int)board_cols;
  aloc[0] = bloc[0] = -1;
  printf("%d by %d\n", rows, cols);

  if (BUG("b-transposed") && rows == cols)
    b = (Place){b.col, b.row};
  return BUG("b-moves-first") ? play(b, a, 0) : play(a, b, 0);
}

int
main(void)
{
  return 3;
}
