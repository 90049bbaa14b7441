// Solves Full Board for either judge.
#include <cstdio>
#include <string>

static std::string board, best;
static int rows, cols, start, best_start;

static void
search(int from, int left, const std::string &line)
{
  if (left == 0 && (best_start < 0 || line.size() < best.size()))
    best = line, best_start = start;
  for (int i = 0; i < 4; i++) {
    int down = (i == 1) - (i == 0), right = (i == 3) - (i == 2), step = down * cols + right, n = 0;
    for (int row = from / cols + down, col = from % cols + right;
         row >= 0 && row < rows && col >= 0 && col < cols && board[row * cols + col] == '.';
         row += down, col += right)
      board[from + ++n * step] = 'o';
    if (n > 0)
      search(from + n * step, left - n, line + "UDLR"[i]);
    while (n > 0)
      board[from + n-- * step] = '.';
  }
}

static bool
solve()
{
  int total = 0;

  for (char tile : board)
    total += tile == '.';
  for (start = 0, best_start = -1; start < rows * cols; start++) {
    if (board[start] != '.')
      continue;
    board[start] = 'o';
    search(start, total - 1, "");
    board[start] = '.';
  }
  return best_start >= 0;
}

int
main()
{
  static char text[1 << 17];

  if (std::scanf("x=%d&y=%d&board=%s", &cols, &rows, text) == 3) {
    board = text;
    if (solve())
      std::printf("x=%d&y=%d&path=%s\n", best_start % cols, best_start / cols, best.c_str());
    else
      std::puts("-1");
  }
  for (int number = 1; std::scanf("%d %d", &rows, &cols) == 2; number++) {
    board.clear();
    for (int row = 0; row < rows && std::scanf("%s", text) == 1; row++)
      board += text;
    std::printf("Case %d: %d\n", number, solve() ? int(best.size()) : -1);
  }
}
