// Solves Marble Escape for the judge that $JUDGE names.
#include <cstdlib>
#include <iostream>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#ifndef ONLINE_JUDGE
#error "at home, this would read input.txt"
#endif

static std::string board;

static int
roll(int cell, int step, int other)
{
  while (board[cell] != 'O' && board[cell + step] != '#' &&
         (cell + step != other || board[other] == 'O'))
    cell += step;
  return cell;
}

static std::string
search(int width, bool capped)
{
  std::vector<std::tuple<int, int, std::string>> queue{{board.find('R'), board.find('B'), ""}};
  std::set<std::pair<int, int>> seen;
  const int steps[] = {-1, 1, -width, width};

  for (size_t head = 0; head < queue.size(); head++) {
    auto [red, blue, line] = queue[head];
    for (int i = 0; i < 4 && !(capped && line.size() == 10); i++) {
      int ahead = roll(red, steps[i], blue);
      int b = roll(blue, steps[i], ahead);
      int r = roll(ahead, steps[i], b);
      if (board[b] == 'O' || !seen.emplace(r, b).second)
        continue;
      if (board[r] == 'O')
        return line + "LRUD"[i];
      queue.emplace_back(r, b, line + "LRUD"[i]);
    }
  }
  return "";
}

int
main()
{
  std::string judge = std::getenv("JUDGE");
  int rows, cols;

  std::cin >> rows >> cols;
  for (std::string row; std::cin >> row;)
    board += row;

  std::string best = search(cols, judge != "boj15653");
  std::cout << (judge == "boj13459" ? !best.empty()
                : best.empty()      ? -1
                                    : int(best.size()))
            << '\n'
            << (judge == "boj15644" ? best : "");
}
