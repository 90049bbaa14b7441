#include "gw-moves.h"

#include "gw-batch.h"

GArray *
gw_position_legal_moves(const GwPosition *position)
{
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(GwMove));

  if (gw_position_needs_start(position)) {
    for (GwCell cell = 0; cell < gw_level_area(position->level); cell++) {
      GwMove move = gw_move_start_at(cell);
      if (gw_position_is_free(position, cell))
        g_array_append_val(moves, move);
    }
    return moves;
  }

  for (GwMove move = 0; move < GW_N_DIRECTIONS; move++) {
    g_autoptr(GwPosition) next = gw_position_after(position, move);
    if (next != NULL)
      g_array_append_val(moves, move);
  }
  return moves;
}

typedef struct {
  const GwPosition *position;
  GArray *results;
} Analysis;

static void
prepend_move(GwSolution *solution, GwMove move)
{
  solution->bounds.at_least += solution->bounds.at_least > 0;
  solution->bounds.at_most += solution->bounds.at_most > 0;
  if (solution->line == NULL)
    return;
  if (gw_move_is_start(move)) {
    solution->start = gw_move_start_cell(move);
    return;
  }

  g_autofree char *rest = solution->line;
  solution->line = g_strdup_printf("%c%s", gw_direction_letter(move), rest);
  solution->moves++;
}

static gboolean
analyse_move(guint index, GwBudget *budget, gpointer data)
{
  Analysis *analysis = data;
  GwAnalysedMove *result = &g_array_index(analysis->results, GwAnalysedMove, index);
  g_autoptr(GwPosition) next = gw_position_after(analysis->position, result->move);

  gw_solution_clear(&result->solution);
  result->solution = gw_position_solve(next, budget);
  result->value = gw_move_value(next->level->puzzle, result->move, gw_position_outcome(next),
                                gw_value_from_solution(&result->solution));
  prepend_move(&result->solution, result->move);
  return result->solution.status != GW_STATUS_GAVE_UP;
}

static void
clear_result(gpointer data)
{
  GwAnalysedMove *result = data;
  gw_solution_clear(&result->solution);
}

GArray *
gw_position_analyse(const GwPosition *position, GwLimits limits, GCancellable *cancellable)
{
  g_autoptr(GArray) moves = gw_position_legal_moves(position);
  Analysis analysis = {position, g_array_new(FALSE, FALSE, sizeof(GwAnalysedMove))};

  g_array_set_clear_func(analysis.results, clear_result);
  for (guint i = 0; i < moves->len; i++) {
    GwAnalysedMove result = {
        g_array_index(moves, GwMove, i), {GW_PROSPECT_UNKNOWN}, GW_SOLUTION_INIT};
    g_array_append_val(analysis.results, result);
  }
  gw_batch_run(moves->len, analyse_move, &analysis, limits, cancellable);
  return analysis.results;
}

int
gw_places_leading_piece(const GwPlaces *before, const GwPlaces *after)
{
  int piece = 0;

  while (piece < GW_MAX_PIECES - 1 && before->pieces[piece] == after->pieces[piece])
    piece++;
  return piece;
}

const char *
gw_direction_arrow(GwDirection direction)
{
  static const char *const arrows[] = {"↑", "↓", "←", "→"};
  return arrows[direction];
}

char *
gw_move_abbreviate(const GwLevel *level, int step, GwMove move)
{
  const GwPuzzle *puzzle = level->puzzle;

  if (gw_move_is_start(move))
    return g_strdup_printf("%d, %d", gw_level_row(level, gw_move_start_cell(move)),
                           gw_level_col(level, gw_move_start_cell(move)));
  if (puzzle->n_players == 1)
    return g_strdup(gw_direction_arrow(move));
  return g_strdup_printf("%c %s", puzzle->pieces[gw_puzzle_mover(puzzle, step)].symbol,
                         gw_direction_arrow(move));
}

char *
gw_move_name(const GwLevel *level, int step, GwMove move)
{
  const GwPuzzle *puzzle = level->puzzle;
  g_autofree char *name = gw_move_describe(level, move);

  if (puzzle->n_players == 1)
    return g_steal_pointer(&name);
  return g_strdup_printf("%c %s", puzzle->pieces[gw_puzzle_mover(puzzle, step)].symbol, name);
}
