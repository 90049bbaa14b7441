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

  g_assert(trace->used_from != NULL);
  trace->moves[step - 1] = move;
  trace->n_used[step] = position->n_used;
  memcpy(trace->places[step].pieces, position->pieces, sizeof position->pieces);
  for (int piece = 0; piece < level->puzzle->n_pieces; piece++) {
    GwCell to = position->pieces[piece];
    GwCell from = trace->places[step - 1].pieces[piece];
    int stride = from != GW_NOWHERE && ABS(to - from) >= level->cols ? level->cols : 1;

    if (from == GW_NOWHERE)
      from = to;
    for (GwCell cell = MIN(from, to); cell <= MAX(from, to); cell += stride)
      if (position->used[cell])
        trace->used_from[cell] = MIN(trace->used_from[cell], step);
  }
}

/* With no steps yet, and room for so many. */
static GwTrace *
allocate_trace(const GwLevel *level, int room)
{
  GwTrace *trace = g_atomic_rc_box_new0(GwTrace);

  trace->level = gw_level_ref(level);
  trace->moves = g_new(GwMove, room + 1);
  trace->places = g_new(GwPlaces, room + 1);
  trace->n_used = g_new(int, room + 1);
  trace->used_from = room > 0 ? g_new(int, gw_level_area(level)) : NULL;
  return trace;
}

GwTrace *
gw_trace_new(const GwLevel *level)
{
  GwTrace *trace = allocate_trace(level, 0);
  g_autoptr(GwPosition) position = gw_position_new(level);

  memcpy(trace->places[0].pieces, level->pieces, sizeof level->pieces);
  trace->n_used[0] = 0;
  trace->outcome = gw_position_outcome(position);
  return trace;
}

GwTrace *
gw_trace_new_for_solution(const GwLevel *level, const GwSolution *solution)
{
  g_autoptr(GwTrace) empty = gw_trace_new(level);

  if (solution->line == NULL)
    return g_steal_pointer(&empty);
  return gw_trace_branch_line(empty, 0, solution->start, solution->line);
}

/* The steps that stay are copied: to play a million of them again would hold up each key. */
GwTrace *
gw_trace_branch(const GwTrace *trace, int step, const GwMove *moves, int n_moves)
{
  g_assert(step >= 0 && step <= trace->n_steps && n_moves >= 0);

  GwTrace *branch = allocate_trace(trace->level, step + n_moves);
  g_autoptr(GwPosition) position = gw_trace_position(trace, step);
  int area = branch->used_from != NULL ? gw_level_area(trace->level) : 0;

  branch->n_steps = step;
  memcpy(branch->moves, trace->moves, step * sizeof *trace->moves);
  memcpy(branch->places, trace->places, (step + 1) * sizeof *trace->places);
  memcpy(branch->n_used, trace->n_used, (step + 1) * sizeof *trace->n_used);
  for (GwCell cell = 0; cell < area; cell++) {
    int used_from = gw_trace_used_from(trace, cell);
    branch->used_from[cell] = used_from <= step ? used_from : G_MAXINT;
  }

  for (int i = 0; i < n_moves && gw_position_play(position, moves[i], NULL); i++)
    record_step(branch, position, moves[i]);
  branch->outcome = gw_position_outcome(position);
  return branch;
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
  g_free(trace->n_used);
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
  for (GwCell cell = 0; step > 0 && cell < gw_level_area(trace->level); cell++)
    if (trace->used_from[cell] <= step)
      gw_position_use(position, cell);
  return position;
}

int
gw_trace_common_steps(const GwTrace *a, const GwTrace *b)
{
  int step = a == b ? a->n_steps : 0;

  while (step < MIN(a->n_steps, b->n_steps) && a->moves[step] == b->moves[step])
    step++;
  return step;
}
