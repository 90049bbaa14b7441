#include "gw-what-if.h"

#include "gw-batch.h"

#include <glib/gi18n.h>

struct GwWhatIf {
  GwLevel *level;
  _Atomic GwValue values[]; /* for the level as it stands, then for each cell */
};

enum {
  UNTOGGLED = GW_NOWHERE
};

static _Atomic GwValue *
slot(const GwWhatIf *what_if, GwCell cell)
{
  return &((GwWhatIf *)what_if)->values[cell - UNTOGGLED];
}

GwWhatIf *
gw_what_if_new(const GwLevel *level)
{
  GwWhatIf *what_if =
      g_atomic_rc_box_alloc0(sizeof *what_if + (gw_level_area(level) + 1) * sizeof(GwValue));
  what_if->level = gw_level_ref(level);
  return what_if;
}

GwWhatIf *
gw_what_if_ref(GwWhatIf *what_if)
{
  return g_atomic_rc_box_acquire(what_if);
}

static void
clear_what_if(gpointer data)
{
  GwWhatIf *what_if = data;
  gw_level_unref(what_if->level);
}

void
gw_what_if_unref(GwWhatIf *what_if)
{
  g_atomic_rc_box_release_full(what_if, clear_what_if);
}

static gboolean
search_cell(guint index, GwBudget *budget, gpointer data)
{
  GwWhatIf *what_if = data;
  GwCell cell = (int)index + UNTOGGLED;

  if (gw_level_piece_at(what_if->level, cell) >= 0 || gw_value_is_proved(*slot(what_if, cell)))
    return TRUE;

  g_autoptr(GwLevel) level = gw_level_copy(what_if->level);
  if (cell != UNTOGGLED)
    level->tiles[cell] = gw_level_is_open(level, cell) ? GW_TILE_BLOCKED : GW_TILE_OPEN;

  g_autoptr(GwPosition) position = gw_position_new(level);
  g_auto(GwSolution) solution = gw_position_solve(position, budget);
  if (solution.status == GW_STATUS_GAVE_UP)
    return FALSE;
  *slot(what_if, cell) = gw_value_from_solution(&solution);
  return TRUE;
}

void
gw_what_if_fill(GwWhatIf *what_if, GwLimits limits, GCancellable *cancellable)
{
  int area = gw_level_area(what_if->level);

  gw_batch_run(area + 1, search_cell, what_if, limits, cancellable);
  for (GwCell cell = UNTOGGLED; cell < area && !g_cancellable_is_cancelled(cancellable); cell++) {
    GwValue pending = {0};
    atomic_compare_exchange_strong(slot(what_if, cell), &pending,
                                   gw_value_from_solution(&GW_SOLUTION_INIT));
  }
}

GwValue
gw_what_if_value(const GwWhatIf *what_if, GwCell cell)
{
  return *slot(what_if, cell);
}

GwEffect
gw_what_if_effect(const GwWhatIf *what_if, GwCell cell)
{
  GwValue before = *slot(what_if, UNTOGGLED);
  GwValue after = *slot(what_if, cell);

  if (gw_level_piece_at(what_if->level, cell) >= 0)
    return GW_EFFECT_NONE;
  if (!gw_value_is_proved(after))
    return after.status == GW_VALUE_PENDING ? GW_EFFECT_PENDING : GW_EFFECT_UNKNOWN;
  if (after.status != before.status)
    return after.status == GW_VALUE_SOLVED ? GW_EFFECT_SOLVABLE : GW_EFFECT_UNSOLVABLE;
  if (after.moves == before.moves)
    return GW_EFFECT_SAME;
  if (what_if->level->puzzle->n_players > 1 &&
      gw_winner_after(after.moves) != gw_winner_after(before.moves))
    return GW_EFFECT_OTHER_WINNER;
  return after.moves > before.moves ? GW_EFFECT_LONGER : GW_EFFECT_SHORTER;
}

char *
gw_what_if_label(const GwWhatIf *what_if, GwCell cell)
{
  const GwPuzzle *puzzle = what_if->level->puzzle;
  GwValue value = *slot(what_if, cell);
  int moves = value.moves;

  if (value.status != GW_VALUE_SOLVED)
    return g_strdup(value.status == GW_VALUE_UNSOLVABLE ? "×" : "?");
  if (puzzle->n_players > 1)
    return g_strdup_printf("%c%d", puzzle->pieces[gw_winner_after(moves)].symbol, moves);
  return g_strdup_printf("%d", moves);
}

char *
gw_what_if_describe(const GwWhatIf *what_if, GwCell cell)
{
  GwValue value = *slot(what_if, cell);

  if (gw_level_piece_at(what_if->level, cell) >= 0)
    return NULL;
  if (value.status == GW_VALUE_SOLVED)
    return what_if->level->puzzle->describe_answer(value.moves);
  if (value.status == GW_VALUE_UNSOLVABLE)
    return g_strdup(_("No solution"));
  return g_strdup(value.status == GW_VALUE_PENDING ? _("searching…") : _("unknown"));
}
