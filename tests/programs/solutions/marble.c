/* Solves Marble Escape for the judge that $JUDGE names, with the bug that $BUG names, if any. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BUG(name) (strcmp(bug, name) == 0)
#define JUDGE(name) (strcmp(judge, name) == 0)

enum {
  SIDE = 10,
  CELLS = SIDE * SIDE,
  MAX_TILTS = 127,
};

typedef struct {
  int red;
  int blue;
  int tilts;
  char line[MAX_TILTS + 1];
} State;

static const char *bug;
static const char *judge;
static char board[CELLS + 1];
static int rows;
static int cols;
static char seen[CELLS * CELLS];
static State queue[CELLS * CELLS];
static int tail;

static const int steps[] = {1, SIDE, -1, -SIDE};
static const char letters[] = "RDLU";

static int
is_wall(int cell)
{
  return board[cell] == '#' || (BUG("blue-start-blocks") && board[cell] == 'B') ||
         (BUG("red-start-blocks") && board[cell] == 'R') ||
         (BUG("last-column-lost") && cell % SIDE == SIDE - 2);
}

static int
roll(int *cell, int step, int notices_hole)
{
  int limit = BUG("slide-of-six") ? 6 : BUG("slide-of-rows") ? rows : SIDE;
  int distance = 0;

  for (; distance < limit && !is_wall(*cell + step); distance++) {
    *cell += step;
    if (notices_hole && board[*cell] == 'O')
      return distance + 1;
  }
  return distance;
}

static State
tilt(State from, int direction)
{
  State to = from;
  int step = steps[direction];
  int red_distance = roll(&to.red, step, !BUG("red-rolls-over-hole"));
  int blue_distance = roll(&to.blue, step, !BUG("blue-rolls-over-hole") || board[to.red] == 'O');

  if (to.red == to.blue && board[to.red] != 'O') {
    if (red_distance > blue_distance + BUG("neighbours-swap") ||
        (BUG("left-favours-blue") && letters[direction] == 'L'))
      to.red -= step;
    else
      to.blue -= step;
  }
  to.line[to.tilts++] = letters[BUG("up-printed-as-down") && direction == 3 ? 1 : direction];
  return to;
}

static int
key_of(State state)
{
  if (BUG("unordered-pair") && state.red > state.blue)
    return state.blue * CELLS + state.red;
  if (BUG("key-lacks-blue-column"))
    return state.red * CELLS + state.blue / SIDE;
  if (BUG("key-in-32-bit-mask"))
    return state.red * CELLS + state.blue % 32;
  if (BUG("key-by-rows"))
    return (state.red / SIDE * rows + state.red % SIDE) * CELLS + state.blue / SIDE * rows +
           state.blue % SIDE;
  if (BUG("key-is-product"))
    return state.red * state.blue;
  if (BUG("red-visited-but-start"))
    return state.tilts > 0 ? state.red : 0;
  if (BUG("key-is-sum"))
    return state.red + state.blue;
  return state.red * CELLS + state.blue;
}

static void
push(State state)
{
  if (seen[key_of(state)] || (BUG("queue-of-50") && tail == 50))
    return;
  seen[key_of(state)] = 1;
  queue[tail++] = state;
}

typedef enum {
  GO_ON,
  WON,
  LOST,
} Result;

static Result
expand(State now, int cap, State *win)
{
  for (int direction = BUG("no-first-right") && now.tilts == 0; direction < 4; direction++) {
    *win = tilt(now, direction);
    int red_drops = board[win->red] == 'O';
    int blue_drops = board[win->blue] == 'O';

    if (red_drops && (!blue_drops || (BUG("last-tilt-unchecked") && win->tilts == cap)))
      return WON;
    if (red_drops && BUG("both-dropping-ends-search"))
      return LOST;
    if (blue_drops && BUG("break-for-continue"))
      break;
    if (now.tilts == cap && BUG("eleventh-in-two-directions") && direction == 1)
      break;
    if ((!blue_drops || (BUG("blue-climbs-out") && !red_drops)) &&
        !(BUG("blue-must-move") && win->blue == now.blue))
      push(*win);
  }
  return now.tilts >= cap ? LOST : GO_ON;
}

static int
search(State start, State *win)
{
  int cap = !JUDGE("boj15653") || BUG("keeps-cap") ? 10
            : BUG("thirty-is-plenty")              ? 30
                                                   : MAX_TILTS - 1;
  cap += 2 * (BUG("cap-of-twelve") - BUG("cap-of-eight"));
  int counts_late = BUG("eleventh-in-other-order") || BUG("eleventh-in-two-directions");

  push(start);
  for (int head = 0; head < tail;) {
    State now = BUG("stack-for-queue") ? queue[--tail] : queue[head++];
    if (now.tilts >= cap + BUG("eleventh-tilt") && !counts_late)
      continue;

    Result result = expand(now, cap + BUG("eleventh-tilt"), win);
    if (result != GO_ON)
      return result == WON;
  }
  return 0;
}

int
main(void)
{
  char text[CELLS];
  State start = {0};
  State win = {0};

  bug = getenv("BUG");
  judge = getenv("JUDGE");
  if (bug == NULL || judge == NULL || fgets(text, sizeof text, stdin) == NULL)
    return 1;
  rows = (int)strtol(text, NULL, 10);
  cols = (int)strtol(strchr(text, ' '), NULL, 10);
  memset(board, '#', CELLS);
  for (size_t row = 0; (int)row < rows && fgets(text, sizeof text, stdin) != NULL; row++)
    memcpy(&board[row * SIDE], text, cols);
  start.red = (int)(strchr(board, 'R') - board);
  start.blue = (int)(strchr(board, 'B') - board);
  if (BUG("swapped-start")) {
    seen[start.blue * CELLS + start.red] = 1;
  }

  int solved = search(start, &win);
  printf("%d\n", JUDGE("boj13459") ? solved : solved ? win.tilts : -1);
  if (solved && JUDGE("boj15644"))
    printf("%.*s\n", BUG("line-of-nine") ? 9 : MAX_TILTS, win.line);
  return 0;
}
