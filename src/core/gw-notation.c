/* Writes levels in the notations that judges use. */
#include "gw-judge.h"

static void
write_grid(GString *out, const GwLevel *level)
{
  g_autofree char *sketch = gw_level_to_sketch(level);
  g_string_append_printf(out, "%d %d\n%s\n", level->rows, level->cols,
                         g_strdelimit(sketch, "/", '\n'));
}

static void
write_arguments(GString *out, const GwLevel *level)
{
  const GwPuzzle *puzzle = level->puzzle;

  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    g_string_append(out, cell == 0 ? "[[" : gw_level_col(level, cell) == 0 ? "], [" : ", ");
    g_string_append_c(out, puzzle->tiles[level->tiles[cell]].symbol);
  }
  g_string_append(out, "]]");
  for (int piece = 0; piece < gw_puzzle_n_level_pieces(puzzle); piece++)
    g_string_append_printf(out, ", [%d, %d]", gw_level_row(level, level->pieces[piece]),
                           gw_level_col(level, level->pieces[piece]));
  g_string_append_c(out, '\n');
}

static void
write_query(GString *out, const GwLevel *level)
{
  g_string_append_printf(out, "x=%d&y=%d&board=", level->cols, level->rows);
  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    g_string_append_c(out, gw_level_is_open(level, cell) ? GW_QUERY_OPEN : GW_QUERY_BLOCKED);
  g_string_append_c(out, '\n');
}

void
gw_judge_write_input(const GwJudge *judge, GString *out, const GwLevel *level)
{
  switch (judge->notation) {
  case GW_NOTATION_GRID:
    write_grid(out, level);
    break;
  case GW_NOTATION_ARGUMENTS:
    write_arguments(out, level);
    break;
  case GW_NOTATION_QUERY:
    write_query(out, level);
    break;
  }
}
