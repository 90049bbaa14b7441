/* Every string here is an identifier or letters of our own, so nothing needs escaping. */
#include "cli-json.h"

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

  g_string_append_printf(out, "{\"puzzle\":\"%s\",\"status\":\"%s\"", puzzle->id,
                         statuses[solution->status]);
  if (solved)
    g_string_append_printf(out, ",\"moves\":%d,\"line\":\"%s\"", solution->moves, solution->line);
  if (solved && puzzle->n_players > 1)
    g_string_append_printf(out, ",\"winner\":\"%c\"",
                           puzzle->pieces[gw_winner_after(n_played + solution->moves)].symbol);
  if (solution->start != GW_NOWHERE && (solved || move != NULL))
    g_string_append_printf(out, ",\"start\":[%d,%d]", gw_level_row(level, solution->start),
                           gw_level_col(level, solution->start));
  if (move != NULL)
    g_string_append_printf(out, ",\"move\":\"%s\"", move);
}

void
cli_json_append_solution(GString *out, const GwLevel *level, int n_played, const char *move,
                         const GwSolution *solution)
{
  cli_json_begin_solution(out, level, n_played, move, solution);
  g_string_append(out, "}\n");
}
