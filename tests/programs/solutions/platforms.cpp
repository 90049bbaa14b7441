// Solves Disappearing Platforms. It has a main() of its own, and takes the board by reference.
#include <cstdio>
#include <vector>
using namespace std;

int
solution(vector<vector<int>> &board, vector<int> aloc, vector<int> bloc)
{
  int best = 0;

  if (!board[aloc[0]][aloc[1]])
    return 0;
  board[aloc[0]][aloc[1]] = 0;
  for (int i = 0; i < 4; i++) {
    int row = aloc[0] + (i == 0) - (i == 1), col = aloc[1] + (i == 2) - (i == 3);
    if (size_t(row) >= board.size() || size_t(col) >= board[0].size() || !board[row][col])
      continue;
    int length = 1 + solution(board, bloc, {row, col});
    if (best % 2 ? length % 2 && length < best : length % 2 || length > best)
      best = length;
  }
  board[aloc[0]][aloc[1]] = 1;
  return best;
}

int
main()
{
  puts("not to be run");
}
