#include "gw-trace.h"

#include <string.h>

GwDirection
gw_level_direction(const GwLevel *level, GwCell from, GwCell to)
{
  if (gw_level_row(level, from) == gw_level_row(level, to))
    return to > from ? GW_RIGHT : GW_LEFT;
  return to > from ? GW_DOWN : GW_UP;
}

int
gw_level_distance(const GwLevel *level, GwCell from, GwCell to)
{
  return ABS(gw_level_row(level, from) - gw_level_row(level, to)) +
         ABS(gw_level_col(level, from) - gw_level_col(level, to));
}

/* A move uses up only cells on the pieces' ways, so the rest of the board needs no look. */
static void
record_step(GwTrace *trace, const GwPosition *position, GwMove move)
{
  const GwLevel *level = trace->level;
  int step = ++trace->n_steps;

  trace->moves[step - 1] = move;
  memcpy(trace->places[step].pieces, position->pieces, sizeof position->pieces);
  for (int piece = 0; piece < level->puzzle->n_pieces; piece++) {
    GwCell from = trace->places[step - 1].pieces[piece];
    GwCell to = position->pieces[piece];

    for (GwCell cell = from != GW_NOWHERE ? from : to;;) {
      if (position->used[cell])
        trace->used_from[cell] = MIN(trace->used_from[cell], step);
      if (cell == to)
        break;
      cell = gw_level_neighbour(level, cell, gw_level_direction(level, cell, to));
    }
  }
}

static GwTrace *
trace_from_moves(const GwLevel *level, const GwMove *moves, int n_moves)
{
  GwTrace *trace = g_atomic_rc_box_new0(GwTrace);
  g_autoptr(GwPosition) position = gw_position_new(level);

  trace->level = gw_level_ref(level);
  trace->moves = g_new(GwMove, n_moves);
  trace->places = g_new(GwPlaces, n_moves + 1);
  trace->used_from = g_new(int, gw_level_area(level));
  memcpy(trace->places[0].pieces, level->pieces, sizeof level->pieces);
  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    trace->used_from[cell] = G_MAXINT;

  for (int i = 0; i < n_moves && gw_position_play(position, moves[i], NULL); i++)
    record_step(trace, position, moves[i]);
  trace->outcome = gw_position_outcome(position);
  return trace;
}

GwTrace *
gw_trace_new(const GwLevel *level)
{
  return trace_from_moves(level, NULL, 0);
}

GwTrace *
gw_trace_branch(const GwTrace *trace, int step, const GwMove *moves, int n_moves)
{
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(GwMove));

  g_array_append_vals(all, trace->moves, step);
  g_array_append_vals(all, moves, n_moves);
  return trace_from_moves(trace->level, (GwMove *)all->data, (int)all->len);
}

GwTrace *
gw_trace_branch_line(const GwTrace *trace, int step, GwCell start, const char *line)
{
  g_autofree GwMove *moves = g_new(GwMove, strlen(line) + 1);
  int n_moves = 0;

  if (start != GW_NOWHERE)
    moves[n_moves++] = gw_move_start_at(start);
  for (; gw_direction_from_letter(*line) >= 0; line++)
    moves[n_moves++] = gw_direction_from_letter(*line);
  return gw_trace_branch(trace, step, moves, n_moves);
}

GwTrace *
gw_trace_ref(const GwTrace *trace)
{
  return g_atomic_rc_box_acquire((GwTrace *)trace);
}

static void
clear_trace(gpointer data)
{
  GwTrace *trace = data;

  gw_level_unref(trace->level);
  g_free(trace->moves);
  g_free(trace->places);
  g_free(trace->used_from);
}

void
gw_trace_unref(GwTrace *trace)
{
  g_atomic_rc_box_release_full(trace, clear_trace);
}

GwPosition *
gw_trace_position(const GwTrace *trace, int step)
{
  GwPosition *position = gw_position_new(trace->level);

  memcpy(position->pieces, trace->places[step].pieces, sizeof position->pieces);
  position->moves = gw_trace_moves_at(trace, step);
  for (GwCell cell = 0; cell < gw_level_area(trace->level); cell++)
    if (trace->used_from[cell] <= step)
      gw_position_use(position, cell);
  return position;
}

int
gw_trace_common_steps(const GwTrace *a, const GwTrace *b)
{
  int step = 0;

  while (step < MIN(a->n_steps, b->n_steps) && a->moves[step] == b->moves[step])
    step++;
  return step;
}
