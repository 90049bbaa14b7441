// Solves Disappearing Platforms, in an inner class of a class that has a main() of its own.
package kakao;

public class Vanishing {
  public static void main(String[] args) {
    new Vanishing().new Solution().solution(null, null, null);
  }

  class Solution {
    public int solution(int[][] board, int[] aloc, int[] bloc) {
      if (board[aloc[0]][aloc[1]] == 0) return 0;
      board[aloc[0]][aloc[1]] = 0;
      int best = 0;
      for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        int row = aloc[0] + step[0], col = aloc[1] + step[1];
        if (row < 0 || row >= board.length || col < 0 || col >= board[0].length) continue;
        if (board[row][col] == 0) continue;
        int length = 1 + solution(board, bloc, new int[] {row, col});
        boolean wins = length % 2 == 1;
        if (best % 2 == 1 ? wins && length < best : wins || length > best) best = length;
      }
      board[aloc[0]][aloc[1]] = 1;
      return best;
    }
  }
}
