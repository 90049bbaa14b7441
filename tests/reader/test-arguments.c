/* Argument lists as programming languages and problem pages spell them. */
#include "reading.h"

#define DUEL "A10/11B"
#define BOARD "[[1, 1, 0], [1, 1, 1]]"

static const Form sound[] = {
    {"tight", "[[1,1,0],[1,1,1]],[0,0],[1,2]", DUEL},
    {"no-separators", "boardalocblocresult" BOARD "[0, 0][1, 2]3", DUEL},
    {"tuples", "((1, 1, 0), (1, 1, 1)), (0, 0), (1, 2)", DUEL},
    {"java",
     "s.solution(new int[][]{new int[]{1, 1, 0}, {1, 1, 1}}, new int[] {0, 0}, new int[2]{1, 2});",
     DUEL},
    {"c", "int board[2][3] = {{1, 1, 0}, {1, 1, 1}};\nint aloc[2] = {0, 0}, bloc[] = {1, 2};\n",
     DUEL},
    {"c++",
     "vector<vector<int>> v{{1, 1, 0}, {1, 1, 1}};\nvector<int> b{1, 2};\nvector<int> a({0, 0});\n",
     DUEL},
    {"c-sharp", "Solve(new int[,] {{1, 1, 0}, {1, 1, 1}}, new int[] { 0, 0 }, new[] { 1, 2 })",
     DUEL},
    {"go", "solution([][]int{[]int{1, 1, 0}, {1, 1, 1}}, []int{0, 0}, []int{1, 2})", DUEL},
    {"kotlin",
     "solution(arrayOf(intArrayOf(1, 1, 0), intArrayOf(1, 1, 1)), intArrayOf(0, 0), intArrayOf(1, "
     "2))",
     DUEL},
    {"rust", "solution(vec![vec![1, 1, 0], vec![1, 1, 1]], vec![0, 0], vec![1, 2])", DUEL},
    {"swift",
     "let board: [[Int]] = " BOARD "\nlet bLoc: [Int] = [1, 2]\nlet aLoc: [Int] = [0, 0]\n", DUEL},
    {"numpy",
     "board = np.array([[1 1 0]\n [1 1 1]])\naloc = np.array([0, 0])\nbloc = np.array([1, 2])\n",
     DUEL},
    {"keywords", "solution(bloc=[1, 2], board=" BOARD ", aloc=[0, 0])", DUEL},
    {"board-by-name", "board = " BOARD "\n\nprint(solution(board, [0, 0], [1, 2]))\n", DUEL},
    {"list-of-cases",
     "cases = [\n  [" BOARD ", [0, 0], [1, 2], 3],\n  ([[1]], [0, 0], [0, 0], 0),\n]\n", DUEL " @"},
    {"parallel-lists",
     "boards = [" BOARD ", [[1]]]\nalocs = [[0, 0], [0, 0]]\nblocs = [[1, 2], [0, 0]]\n",
     DUEL " @"},
    {"heading-gives-order", "board\tbloc\taloc\n" BOARD "\t[1, 2]\t[0, 0]\n", DUEL},
    {"board-in-last-column",
     "bloc\taloc\tboard\n[1, 2]\t[0, 0]\t" BOARD "\n[0, 0]\t[0, 1]\t[[1, 1]]\n", DUEL " BA"},
    {"board-in-middle-column",
     "|aloc|board|bloc|\n|-|-|-|\n|[0, 0]|" BOARD "|[1, 2]|\n|[0, 1]|[[1, 1]]|[0, 0]|\n",
     DUEL " BA"},
    {"prose-is-no-heading", "aloc and bloc lie on the board\n" BOARD ", [0, 0], [1, 2]\n", DUEL},
    {"call-gives-no-order",
     "    return play(board, bloc, aloc)\nsolution(" BOARD ", [0, 0], [1, 2])\n", DUEL},
    {"assigned-together",
     "board, bloc, aloc = " BOARD ", [1, 2], [0, 0]\nsolution(" BOARD ", [0, 0], [1, 2])\n",
     DUEL " " DUEL},
    {"names-above", "board\n" BOARD "\nbloc\n[1, 2]\naloc\n[0, 0]\n", DUEL},
    {"names-in-remarks", BOARD ", // board\n[0, 0], // aloc\n[1, 2] // bloc\n", DUEL},
    {"letters", "Test A: " BOARD "\nB starts at (1, 2), A starts at (0, 0)\n", DUEL},
    {"in-comment", "# solution([[1, 1, 0],\n#   [1, 1, 1]],\n#   [0, 0], [1, 2])\n", DUEL},
    {"row-commented-out", "[[1, 1, 0],\n// [0, 0, 0],\n [1, 1, 1]], [0, 0], [1, 2]\n", DUEL},
    {"markdown-escapes", "\\[\\[1, 1, 0\\], \\[1, 1, 1\\]\\], \\[0, 0\\], \\[1, 2\\]", DUEL},
    {"among-other-matrices",
     "seen = [[0, 0], [0, 0]]\nboard = " BOARD
     "\naloc = [0, 0]\nbloc = [1, 2]\nd = [[0, 1], [-1, 0]]\n",
     DUEL},
    {"lists-over-lines",
     "int[][][] boards = new int[][][] {\n{{1, 1}},\n{{1}}};\nint[][] alocs =\n{{0, 0}, {0, "
     "0}};\nint[][] blocs = {{0, 1}, {0, 0}};",
     "AB @"},
    {"after-directions",
     "def solution(board, aloc, bloc):\n  d = [(0, 1), (1, 0), (-1, 0)]\n  return go(0)[1]\n"
     "solution(" BOARD ", [0, 0], [1, 2])\n",
     DUEL},
    {"spare-board",
     "# board = [[1, 1, 1], [0, 1, 1]]\nboard = " BOARD "\naloc = [0, 0]\nbloc = [1, 2]\n",
     "A11/01B " DUEL},
    {"spare-position", "board = " BOARD "\naloc = [0, 0]\n# aloc = [0, 1]\nbloc = [1, 2]\n",
     DUEL " 1A0/11B"},
    {"lists-of-players",
     "boards = [" BOARD ", [[1]]]\nplayer_b = [[1, 2], [0, 0]]\nplayer_a = [[0, 0], [0, 0]]\n",
     DUEL " @"},
    {"notebook",
     "\"source\": [\n \"solution([[1, 1, 0],\\n\",\n \"  [1, 1, 1]],\\n\",\n \"  [0, 0], [1, "
     "2])\"\n]",
     DUEL},
    {"html-table",
     "<tr>\n<td>" BOARD "</td>\n<td>[0, 0]</td>\n<td>[1, 2]</td>\n<td>4</td>\n</tr>\n", DUEL},
    {"board-alone", BOARD "\n", "110/111"},
};

static const Form damaged[] = {
    {"short-row", "[[1, 1, 0],\n [1, 1],\n [1, 1, 1]], [0, 0], [0, 1]",
     "!2 This row is 1 cell short~"},
    {"other-value", "[[1, 2], [1, 1]], [0, 0], [1, 1]", "!1 ~value “2”~"},
    {"empty-value", "[[1, , 1]], [0, 0], [0, 1]", "!1 ~no value~"},
    {"negative", BOARD ", [-1, 0], [0, 0]", "!1 A is outside the board~"},
    {"three-numbers", BOARD ", [0, 0], [0, 1, 1]", "!1 The position of B must be two numbers~"},
    {"one-position", BOARD ", [0, 0]\n" BOARD ", [0, 0], [1, 2]",
     DUEL " !1 The position of B is missing~"},
    {"three-positions", BOARD ", [0, 0], [1, 2], [0, 1]", "!1 There are more lists~"},
    {"bracket-missing-in-front", "[1, 1, 0], [1, 1, 1]], [0, 0], [1, 2]\n" BOARD ", [0, 0], [1, 2]",
     DUEL " !1 ~missing or damaged"},
    {"bracket-missing-behind", "[[1, 1, 0], [1, 1, 1], [0, 0], [1, 2]\n" BOARD ", [0, 0], [1, 2]",
     DUEL " !1 ~do not match"},
    {"cut-short", "[[1, 1, 0], [1,", "!1 ~do not match"},
    {"unknown-names", "v1 = " BOARD "\nv2 = [0, 0]\nv3 = [1, 2]\n", "!1 ~whose position~aloc”"},
    {"positions-assigned-together", "board = " BOARD "\naloc, bloc = [0, 0], [1, 2]\n",
     "!1 ~whose position~"},
    {"board-used-again",
     "board = " BOARD "\nsolution(board, [0, 0], [1, 2])\nsolution(board, [0, 1], [1, 1])\n",
     DUEL " !3 ~missing or damaged"},
    {"uneven-lists", "boards = [" BOARD ", [[1]]]\nalocs = [[0, 0]]\nblocs = [[1, 2], [0, 0]]\n",
     "!1 The positions of A do not match~"},
    {"too-wide", "[[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]], [0, 0], [0, 0]", "!1 ~limit of 16"},
};

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_forms("/arguments/sound", sound, G_N_ELEMENTS(sound));
  add_forms("/arguments/damaged", damaged, G_N_ELEMENTS(damaged));
  return g_test_run();
}
