// Solves Marble Escape for the judge that $JUDGE names. It is not "public class Main {".
package study.week3;

import java.util.*;

class Tilted {
  int red, blue;
  String line = "";
}

public class Boj13460 {
  static String board;

  static int roll(int cell, int step, int other) {
    while (board.charAt(cell) != 'O' && board.charAt(cell + step) != '#'
        && (cell + step != other || board.charAt(other) == 'O')) cell += step;
    return cell;
  }

  static String search(int width, boolean capped) {
    Tilted start = new Tilted();
    start.red = board.indexOf('R');
    start.blue = board.indexOf('B');
    Queue<Tilted> queue = new ArrayDeque<>(List.of(start));
    Set<Integer> seen = new HashSet<>();
    int[] steps = {-width, 1, width, -1};
    for (Tilted now; (now = queue.poll()) != null && !(capped && now.line.length() == 10); ) {
      for (int i = 0; i < 4; i++) {
        Tilted next = new Tilted();
        next.red = roll(now.red, steps[i], now.blue);
        next.blue = roll(now.blue, steps[i], next.red);
        next.red = roll(next.red, steps[i], next.blue);
        next.line = now.line + "URDL".charAt(i);
        if (board.charAt(next.blue) == 'O' || !seen.add(next.red * 100 + next.blue)) continue;
        if (board.charAt(next.red) == 'O') return next.line;
        queue.add(next);
      }
    }
    return "";
  }

  public static void main(String[] args) throws Exception {
    String judge = System.getenv("JUDGE");
    String[] lines = new String(System.in.readAllBytes()).split("\n");
    board = String.join("", Arrays.copyOfRange(lines, 1, lines.length));
    String best = search(lines[1].length(), !judge.equals("boj15653"));
    int tilts = best.isEmpty() ? -1 : best.length();
    System.out.println(!judge.equals("boj13459") ? tilts : tilts > 0 ? 1 : 0);
    if (judge.equals("boj15644")) System.out.println(best);
  }
}
