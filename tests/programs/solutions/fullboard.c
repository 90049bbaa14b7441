/* Solves Full Board for either judge, with the bug that $BUG names, if any. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BUG(name) (strcmp(bug, name) == 0)

enum {
  STRIDE = 258,
  CELLS = STRIDE * STRIDE,
  NONE = 1 << 20,
};

static const char *bug;
static int rows;
static int cols;
static char is_free[CELLS];
static char tried[CELLS];
static char line[CELLS];
static char best_line[CELLS];
static int best;
static int best_start;
static int start;

static const int steps[] = {1, STRIDE, -1, -STRIDE};

static int
cell_at(int row, int col)
{
  return (row + 1) * STRIDE + col + 1;
}

static void
search(int from, int slides, int left)
{
  int limit = BUG("slide-of-rows") ? rows : BUG("slide-of-28") ? 28 : STRIDE;

  if (left == 0 && (slides < best || BUG("last-cover"))) {
    best = slides;
    best_start = start;
    memcpy(best_line, line, slides);
  }
  if (slides + 1 + BUG("bound-off-by-one") >= best && !BUG("last-cover"))
    return;

  for (int direction = 0; direction < 4 - (BUG("no-first-up") && slides == 0); direction++) {
    int cell = from;
    int length = 0;
    if (BUG("each-slide-once") && (tried[from] >> direction & 1))
      continue;
    for (; is_free[cell + steps[direction]] && length < limit; length++)
      is_free[cell += steps[direction]] = 0;
    if (length == 0)
      continue;

    tried[from] = (char)(tried[from] | 1 << direction);
    line[slides] = "RDLU"[direction];
    search(cell, slides + 1, left - length);
    for (; cell != from; cell -= steps[direction])
      is_free[cell] = 1;
    if (BUG("never-branches") && slides > 0)
      break;
  }
}

static int
count_neighbours(int cell)
{
  return is_free[cell - 1] + is_free[cell + 1] + is_free[cell - STRIDE] + is_free[cell + STRIDE];
}

static int
skips_start(int row, int n_dead_ends)
{
  int n_neighbours = count_neighbours(start);
  int col = start % STRIDE - 1;

  if (BUG("only-edge-starts"))
    return row > 0 && col > 0 && row < rows - 1 && col < cols - 1;
  return (BUG("no-open-starts") && n_neighbours == 4) ||
         (BUG("only-nook-starts") && n_neighbours > 2) ||
         (BUG("starts-at-dead-end") && n_dead_ends > 0 && n_neighbours != 1) ||
         (BUG("upper-half-starts") && 2 * row > rows) || (BUG("first-good-start") && best < NONE);
}

static void
solve(void)
{
  int n_free = 0;
  int n_dead_ends = 0;
  int balance = 0;

  for (int i = 0; i < rows * cols; i++) {
    int cell = cell_at(i / cols, i % cols);
    n_free += is_free[cell];
    n_dead_ends += is_free[cell] && count_neighbours(cell) == 1;
    balance += is_free[cell] * ((i / cols + i % cols) % 2 ? -1 : 1);
  }
  if ((BUG("one-dead-end-at-most") && n_dead_ends > 1 && n_free > 4) ||
      (BUG("one-sided-parity") && balance < 0 && n_free > 1))
    return;

  for (int i = 0; i < rows * cols; i++) {
    start = cell_at(i / cols, i % cols);
    if (!is_free[start] || skips_start(i / cols, n_dead_ends))
      continue;
    if (BUG("each-slide-once"))
      memset(tried, 0, cell_at(rows, 0));
    is_free[start] = 0;
    search(start, 0, (BUG("count-in-a-byte") ? n_free % 256 : n_free) - 1);
    is_free[start] = 1;
  }
}

static void
solve_query(const char *text)
{
  const char *cells = strstr(text, "board=") + strlen("board=");

  cols = (int)strtol(strstr(text, "x=") + 2, NULL, 10);
  rows = (int)strtol(strstr(text, "y=") + 2, NULL, 10);
  for (int i = 0; i < rows * cols; i++)
    is_free[cell_at(i / cols, i % cols)] = (char)(cells[i] == '.');
  best = NONE;
  solve();
  if (BUG("swapped-start"))
    best_start = cell_at(best_start % STRIDE - 1, best_start / STRIDE - 1);
  if (best == NONE)
    printf("-1\n");
  else
    printf("x=%d&y=%d&path=%.*s\n", best_start % STRIDE - 1, best_start / STRIDE - 1, best,
           best_line);
}

static void
solve_case(char *text, int number)
{
  int infinity = BUG("infinity-is-100") ? 100 : NONE;

  rows = (int)strtol(text, NULL, 10);
  cols = (int)strtol(strchr(text, ' '), NULL, 10);
  if (!BUG("stale-board"))
    memset(is_free, 0, sizeof is_free);
  for (int row = 0; row < rows && fgets(text, CELLS, stdin) != NULL; row++)
    for (int col = 0; col < cols; col++)
      is_free[cell_at(row, col)] = (char)(text[col] == '.' && !(BUG("array-of-29") && col == 29));

  if (number == 1 || !BUG("no-reset"))
    best = infinity;
  solve();
  printf("Case %d: %d\n", BUG("one-digit-case") ? number % 10 : number,
         best == infinity ? -1 : best + (BUG("one-cell") && best == 0));
}

int
main(void)
{
  static char text[CELLS];

  bug = getenv("BUG");
  for (int number = 1; bug != NULL && fgets(text, sizeof text, stdin) != NULL; number++) {
    if (text[0] == 'x')
      solve_query(text);
    else
      solve_case(text, number);
  }
  return 0;
}
