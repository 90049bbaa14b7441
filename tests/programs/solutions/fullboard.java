// Solves Full Board for either judge.
import java.io.*;

class Main {
  static char[] board;
  static int rows, cols, start, bestStart;
  static String best;

  static void search(int from, int left, String line) {
    if (left == 0 && (best == null || line.length() < best.length())) {
      best = line;
      bestStart = start;
    }
    for (int[] way : new int[][] {{'U', -1, 0}, {'D', 1, 0}, {'L', 0, -1}, {'R', 0, 1}}) {
      int step = way[1] * cols + way[2], n = 0;
      int row = from / cols + way[1], col = from % cols + way[2];
      while (row >= 0 && row < rows && col >= 0 && col < cols && board[row * cols + col] == '.') {
        board[from + ++n * step] = 'o';
        row += way[1];
        col += way[2];
      }
      if (n > 0) search(from + n * step, left - n, line.concat(String.valueOf((char) way[0])));
      while (n > 0) board[from + n-- * step] = '.';
    }
  }

  static boolean solve(String cells) {
    board = cells.toCharArray();
    best = null;
    for (start = 0; start < board.length; start++) {
      if (board[start] != '.') continue;
      board[start] = 'o';
      search(start, cells.length() - cells.replace(".", "").length() - 1, "");
      board[start] = '.';
    }
    return best != null;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String head;
    for (int number = 1; (head = in.readLine()) != null; number++) {
      String[] parts = head.split("[ =&]");
      if (head.startsWith("x")) {
        cols = Integer.parseInt(parts[1]);
        rows = Integer.parseInt(parts[3]);
        if (!solve(parts[5])) System.out.println(-1);
        else System.out.printf("x=%d&y=%d&path=%s%n", bestStart % cols, bestStart / cols, best);
      } else {
        rows = Integer.parseInt(parts[0]);
        cols = Integer.parseInt(parts[1]);
        String cells = "";
        for (int row = 0; row < rows; row++) cells = cells.concat(in.readLine());
        System.out.printf("Case %d: %d%n", number, solve(cells) ? best.length() : -1);
      }
    }
  }
}
