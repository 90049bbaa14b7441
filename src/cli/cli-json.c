#include "cli-json.h"

#include <string.h>

void
cli_json_begin(GString *out)
{
  g_string_append_c(out, '{');
}

void
cli_json_end(GString *out)
{
  g_string_append(out, "}\n");
}

static void
begin_value(GString *out, const char *name)
{
  char last = out->str[out->len - 1];

  if (last != '{' && last != '[')
    g_string_append_c(out, ',');
  if (name != NULL) {
    g_string_append_c(out, '"');
    g_string_append(out, name);
    g_string_append(out, "\":");
  }
}

void
cli_json_add_text(GString *out, const char *name, const char *text)
{
  static const char specials[] = "\"\\\n\r\t";
  static const char letters[] = "\"\\nrt";

  if (text == NULL)
    return;

  g_autofree char *valid = g_utf8_make_valid(text, -1);
  begin_value(out, name);
  g_string_append_c(out, '"');
  for (const char *c = valid; *c != '\0'; c++) {
    if (!g_ascii_iscntrl(*c) && *c != '"' && *c != '\\')
      g_string_append_c(out, *c);
    else if (strchr(specials, *c) != NULL)
      g_string_append_printf(out, "\\%c", letters[strchr(specials, *c) - specials]);
    else
      g_string_append_printf(out, "\\u%04x", (guint)*c);
  }
  g_string_append_c(out, '"');
}

void
cli_json_add_int(GString *out, const char *name, gint64 value)
{
  begin_value(out, name);
  g_string_append_printf(out, "%" G_GINT64_FORMAT, value);
}

void
cli_json_add_real(GString *out, const char *name, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  begin_value(out, name);
  g_string_append(out, g_ascii_formatd(text, sizeof text, "%.12g", value));
}

void
cli_json_add_null(GString *out, const char *name)
{
  begin_value(out, name);
  g_string_append(out, "null");
}

void
cli_json_begin_array(GString *out, const char *name)
{
  begin_value(out, name);
  g_string_append_c(out, '[');
}

void
cli_json_end_array(GString *out)
{
  g_string_append_c(out, ']');
}

void
cli_json_add_cell(GString *out, const char *name, const GwLevel *level, GwCell cell)
{
  cli_json_begin_array(out, name);
  cli_json_add_int(out, NULL, gw_level_row(level, cell));
  cli_json_add_int(out, NULL, gw_level_col(level, cell));
  cli_json_end_array(out);
}

static void
add_duel(GString *out, const GwPuzzle *puzzle, int n_played, const GwSolution *solution)
{
  gboolean solved = solution->status == GW_STATUS_SOLVED;
  GwBounds bounds = solution->bounds;

  if (solved || bounds.at_most > 0) {
    int last_move = n_played + (solved ? solution->moves : bounds.at_most);
    char winner = puzzle->pieces[gw_winner_after(last_move)].symbol;
    cli_json_add_text(out, "winner", (const char[]){winner, '\0'});
  }
  if (!solved)
    cli_json_add_int(out, "moves_at_least", bounds.at_least);
  if (bounds.at_most > 0)
    cli_json_add_int(out, "moves_at_most", bounds.at_most);
}

void
cli_json_begin_solution(GString *out, const GwLevel *level, int n_played, const char *move,
                        const GwSolution *solution)
{
  static const char *const statuses[] = {
      [GW_STATUS_GAVE_UP] = "gave-up",
      [GW_STATUS_SOLVED] = "solved",
      [GW_STATUS_UNSOLVABLE] = "unsolvable",
  };
  const GwPuzzle *puzzle = level->puzzle;
  gboolean solved = solution->status == GW_STATUS_SOLVED;

  cli_json_begin(out);
  cli_json_add_text(out, "puzzle", puzzle->id);
  cli_json_add_text(out, "status", statuses[solution->status]);
  if (solved) {
    cli_json_add_int(out, "moves", solution->moves);
    cli_json_add_text(out, "line", solution->line);
  }
  if (puzzle->n_players > 1)
    add_duel(out, puzzle, n_played, solution);
  if (solution->start != GW_NOWHERE && (solved || move != NULL))
    cli_json_add_cell(out, "start", level, solution->start);
  cli_json_add_text(out, "move", move);
}
