/* Lines of moves as people type them and as judges expect them. */
#include "gw-move-text.h"

static void
test_move_text(void)
{
  static const struct {
    const char *text;
    const char *line;
    int row;
    int col;
  } cases[] = {
      {"LDRDL\n", "LDRDL", -1, -1},
      {"5\r\nldrdl", "LDRDL", -1, -1},
      {"['U', 'D'] ← →", "UDLR", -1, -1},
      {"1, 2 LD", "LD", 1, 2},
      {"x=1&y=0&path=RD", "RD", 0, 1},
      {"x=0&y=0&path=\n", "", 0, 0},
      {"", "", -1, -1},
      {"2 3\n...\n...", NULL},
      {"RB.O", NULL},
      {"12\n", NULL},
      {"-1", NULL},
      {"3R", NULL},
      {"R\xe2\x86", NULL},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    int row;
    int col;
    g_autofree char *line = gw_read_moves(cases[i].text, &row, &col);
    g_assert_cmpstr(line, ==, cases[i].line);
    if (line != NULL) {
      g_assert_cmpint(row, ==, cases[i].row);
      g_assert_cmpint(col, ==, cases[i].col);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/move-text/forms", test_move_text);
  return g_test_run();
}
