/* Grids and queries in the forms that people give them, and text that only looks like them. */
#include "reading.h"

#define WALLED "#####/#R.B#/#.O.#/#####"
#define WALLED_ROWS "#####\n#R.B#\n#.O.#\n#####\n"
#define OPEN "..*./*.../...."
#define OPEN_ROWS "..*.\n*...\n....\n"
#define NONE "!1 No level was found"

static const Form sound[] = {
    {"no-final-newline", "4 5\n#####\n#R.B#\n#.O.#\n#####", WALLED},
    {"size-with-label", "Input: 4 5\n" WALLED_ROWS, WALLED},
    {"size-with-cross", "2×3\n...\n...\nthe end\n", ".../..."},
    {"size-in-variables", "n = 1, m = 3\n.*.\n", ".*."},
    {"size-then-label", "4 5\nmap:\n" WALLED_ROWS, WALLED},
    {"size-with-remark", "4 5 // rows, columns\n" WALLED_ROWS, WALLED},
    {"size-padded-by-spreadsheet", "4,5,,,\n#,#,#,#,#\n#,R,.,B,#\n#,.,O,.,#\n#,#,#,#,#\n", WALLED},
    {"count-of-levels", "2\n3 4\n" OPEN_ROWS "3 4\n" OPEN_ROWS "0 0\n", OPEN " " OPEN},
    {"double-spaced", "4 5\n\n#####\n\n#R.B#\n\n#.O.#\n\n#####\n\n", WALLED},
    {"double-spaced-bare", "..*.\n\n*...\n\n....\n\n\n..*.\n\n*...\n\n....\n\n", OPEN " " OPEN},
    {"blank-line-inside-walls", "#####\n#R.B#\n\n#.O.#\n#####\n\n" WALLED_ROWS, WALLED " " WALLED},
    {"bare-levels", OPEN_ROWS "\n" OPEN_ROWS "7\n" OPEN_ROWS, OPEN " " OPEN " " OPEN},
    {"ellipses", "3 4\n..*.\n*…\n….\n", OPEN},
    {"wide-and-invisible", "3\u00a04\n．．＊．\n\u200b*...\u3000\n..\ufeff..\n", OPEN},
    {"smart-quotes", "“..*.”,\n“*...”,\n“....”,\n", OPEN},
    {"markdown-escapes", "3 4\\\n..\\*.\\\n\\*...\\\n....\\\n", OPEN},
    {"markdown-rules", "# Title\n\n***\n3 4\n" OPEN_ROWS "***\n\n...\n####\n", OPEN},
    {"markdown-heading-as-size", "# 4 5\n" WALLED_ROWS, WALLED},
    {"markdown-bullets", "- 3 4\n- ..*.\n- *...\n- ....\n", OPEN},
    {"markdown-table",
     "| . | . | * | . |\n|---|---|:-:|---|\n| * | . | . | . |\n| . | . | . | . |\n", OPEN},
    {"markdown-table-of-examples", "| in | out |\n|-|-|\n|...<br>*..|2|\n|.*.<br>...|2|\n",
     ".../*.. .*./..."},
    {"html", "<pre class=\"sample\">4 5<br>#####<br/>\n#&#82;.B#<br/>\n#.O.#<br/>\n#####</pre>",
     WALLED},
    {"html-table",
     "<table><tr><td>.</td><td>.</td><td>*</td><td>.</td></tr>\n<tr><td>*</td><td>.</td><td>.</"
     "td><td>.</td></tr>\n<tr><td>.</td><td>.</td><td>.</td><td>.</td></tr>\n</table>",
     OPEN},
    {"run-together",
     "예제 입력 1 4 5 ##### #R.B# #.O.# ##### 예제 출력 1 2 예제 입력 2 3 4 ..*. *... ....",
     WALLED " " OPEN},
    {"slashes", "..*./*.../....\n", OPEN},
    {"line-numbers", "8  4 5\n9  #####\n10  #R.B#\n11  #.O.#\n12  #####\n", WALLED},
    {"gutter", "8 | 4 5\n9 | #####\n10 | #R.B#\n11 | #.O.#\n12 | #####\n", WALLED},
    {"numbered-rows-and-columns", "  0 1 2 3\n0 . . * .\n1 * . . .\n2 . . . .\n", OPEN},
    {"label-on-first-row", "Input: " OPEN_ROWS, OPEN},
    {"remarks", "##### // top (wall)\n#R.B# <- red\n#.O.#\n#####\n", WALLED},
    {"tight-hash-comment", "#4 5\n######\n##R.B#\n##.O.#\n######\n", WALLED},
    {"tight-hash-comment-bare", "#..*.\n#*...\n#....\n", OPEN},
    {"spaced-in-hash-comment", "# 4 5\n# # # # # #\n# # R . B #\n# # . O . #\n# # # # # #\n",
     WALLED},
    {"obstacles-in-javadoc", "/**\n * 2 1\n * *\n * .\n *\n */\n", "*/."},
    {"comment-on-the-same-lines", "/* 3 4\n..*.\n*...\n.... */\n", OPEN},
    {"comment-banner", "/**********\n" OPEN_ROWS "**********/\n", OPEN},
    {"long-strings",
     "cases = {\n  \"\"\"4 5\n#####\n#R.B#\n#.O.#\n#####\"\"\": 2,\n  \"\"\"3 "
     "4\n..*.\n*...\n....\"\"\": 5}\n",
     WALLED " " OPEN},
    {"bare-long-strings", "[\"...\\n*..\", \".*.\\n...\"]", ".../*.. .*./..."},
    {"list-of-rows", "print(solve(4, 5, [\"#####\", \"#R.B#\", \"#.O.#\", \"#####\"]))", WALLED},
    {"lists-of-rows", "[[\"..*.\", \"*...\", \"....\"], [\"..*.\", \"*...\", \"....\"]]",
     OPEN " " OPEN},
    {"commented-list-of-rows",
     "# rows = [\n#     \"..*.\",\n#     \"*...\",\n#     \"....\",\n# ]\n", OPEN},
    {"rows-with-remarks", "\"..*.\",  # 0 (top)\n\"*...\",\n\"....\",  # 2\n", OPEN},
    {"rows-in-calls",
     "rows.add(\"..*.\".toCharArray());\nrows.add(\"*...\".toCharArray());\nrows.add(\"....\"."
     "toCharArray());\n",
     OPEN},
    {"rows-assigned", "map[0] = \"..*.\";\nmap[1] = \"*...\";\nmap[2] = \"....\";\n", OPEN},
    {"matrices-of-characters",
     "[[['.', '.', '*', '.'], ['*', '.', '.', '.'], ['.', '.', '.', '.']], [['.', '.', '*', '.'], "
     "['*', '.', '.', '.'], ['.', '.', '.', '.']]]",
     OPEN " " OPEN},
    {"printed-arrays", "[#, #, #, #, #]\n[#, R, ., B, #]\n[#, ., O, ., #]\n[#, #, #, #, #]\n",
     WALLED},
    {"quoted-twice",
     "\"\\\"4 5\\\\r\\\\n#####\\\\r\\\\n#R.B#\\\\r\\\\n#.O.#\\\\r\\\\n#####\\\\r\\\\n\\\"\"",
     WALLED},
    {"shell", "$ ./a.out <<END\n4 5\n" WALLED_ROWS "END\n\033[32m2\033[0m\n", WALLED},
    {"answer-with-moves", "1 3\nRBO\n1\nR\n", "RBO"},
    {"open-cells-with-size", "text\n2 3\n...\n...\n", ".../..."},
    {"open-cells-alone", "...\n...\n", ".../..."},
    {"notations-in-order",
     "x=2&y=1&board=X.\n4 5\n" WALLED_ROWS "[[1]], [0, 0], [0, 0]\n3 4\n" OPEN_ROWS,
     "*. " WALLED " @ " OPEN},
    {"query-in-page", "<param value=\"x=2&amp;y=2&amp;board=X...\" />", "*./.."},
    {"query-reordered", "http://localhost/?board=X..X..&y=2&x=3&name=me", "*../*.."},
    {"query-wrapped", "x=3&y=2&board=X..\nX..\nx=0&y=0&path=R\n", "*../*.."},
};

static const Form prose[] = {
    {"empty", "", NONE},
    {"ellipses", "Well...\n...\n...\nand so... on... Bob.\n", NONE},
    {"rules", "***\n\n...\n\n***\n####\n####\n* * *\n", NONE},
    {"banner", "##########\n#  BOB   #\n#        #\n##########\n", NONE},
    {"comment-box", "/*********\n *       *\n * ...   *\n *********/\n", NONE},
    {"comparisons",
     "if (c == '#' || c == '.')\n  continue;\ncase '*':\ncase '.':\nif c in 'RBO.#':\n", NONE},
    {"stub", "for i in range(1, 3):\n    ...\nboard[1, 1] = \".\"\n", NONE},
    {"directions",
     "d = [[0, 1], [1, 0], [0, -1]]\nfor x, y in [(0, 1), (1, 0)]:\n  q = deque([(0, 0)])\n", NONE},
    {"indexes",
     "board = [[0] * m for _ in range(n)]\nif board[aloc[0]][aloc[1]] == 0: f(board, bloc, aloc)\n",
     NONE},
    {"name-above-directions", "n = len(board)\nmoves = [[0, 1], [1, 0], [0, -1], [-1, 0]]\n", NONE},
    {"arrow", "x <- y\n<- z", NONE},
    {"patterns", "glob('**/*.py')\nre.compile(r'(.*)/(.*)', r'#.*')\nx = line.split(' ', 1)[0]\n",
     NONE},
    {"numbers-in-comments", "// 1 2\n// 3 4\nint x;\n", NONE},
    {"other-query", "keyboard=us&x\nboard=new Board()\n", NONE},
};

static const Form damaged[] = {
    {"row-too-many", "3 4\n" OPEN_ROWS ".*..\n", "!1 3 rows announced, 4 found"},
    {"row-missing-before-next", "3 4\n..*.\n*...\n3 4\n" OPEN_ROWS,
     OPEN " !1 3 rows announced, 2 found"},
    {"cut-after-size", "3 4\n" OPEN_ROWS "3 4\n", OPEN " !5 ~no rows follow it"},
    {"labelled-size-disagrees", "Sample 5x5\n" WALLED_ROWS, "!1 5 rows announced, 4 found"},
    {"size-on-two-lines-disagrees", "5\n5\n" WALLED_ROWS, "!1 5 rows announced, 4 found"},
    {"long-row", "3 4\n..*.\n*.....\n....\n", "!3 This row is 2 cells too long~"},
    {"bare-first-row", ".x*.\n*...\n....\n", "!1 ~stray “x”"},
    {"bare-last-row", "..*.\n*...\n..한.\n", "!3 ~stray “한”"},
    {"bare-row-with-words", "#####\n#R.B#\n#.O.#\n##### bottom wall\n", "!4 ~stray~"},
    {"bare-short-row", "..*.\n*..\n....\n", "!2 This row is 1 cell short~"},
    {"control-character", "1 3\n.\a.\n", "!2 ~U+0007~"},
    {"two-puzzles", "2 4\n.**.\n.#..\n", "!3 ~stray “#”"},
    {"spaces-for-floor", "3 5\n#####\n#R B#\n#####\n", "!3 This row is ~ short~"},
    {"empty-cells", "*\t\t.\n.\t\t*\n", "!1 ~uneven~"},
    {"side-by-side", "..*  *..\n...  ...\n", "!2 ~side by side~"},
    {"diff", " ..*.\n-*...\n+.*..\n ....\n", "!2 ~stray “-”"},
    {"marker-or-obstacle", "/*\n * . . *\n * . . .\n */\n", "!2 ~cell or a comment mark~"},
    {"marker-or-wall", "# mine\n######\n##R.B#\n##.O.#\n######\n", "!2 ~cell or a comment mark~"},
    {"detached-row", OPEN_ROWS "\n.*..\n", OPEN " !5 ~one level or not~"},
    {"open-cells-in-prose", "Try\n....\n....\n", "!2 ~level or an ornament~"},
    {"too-wide", "1 257\n...\n", "!1 ~limit of 256"},
    {"overflowing-size", "99999999999999999999 3\n...\n", "!1 ~limit of 256"},
    {"overflowing-width", "3 99999999999\n.... x ....x\n", "!1 ~"},
    {"query-short", "x=3&y=2&board=X..X.\n", "!1 ~6 cells, but this one has 5"},
    {"query-stray", "x=2&y=1&board=X0\n", "!1 ~stray “0”"},
    {"query-without-height", "x=2&board=X.\n", "!1 ~height~"},
    {"query-too-large", "x=300&y=1&board=X.\n", "!1 ~limit of 256"},
};

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_forms("/grids/sound", sound, G_N_ELEMENTS(sound));
  add_forms("/grids/prose", prose, G_N_ELEMENTS(prose));
  add_forms("/grids/damaged", damaged, G_N_ELEMENTS(damaged));
  return g_test_run();
}
