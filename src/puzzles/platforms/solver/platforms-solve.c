/* Null-window search with a table of bounds, keyed on the platforms that a player can reach. */
#include "platforms/platforms.h"

#include <string.h>

enum {
  SIDE = PLATFORMS_MAX_SIDE,
  TOP = 1000, /* a win in n moves scores TOP - n, and a loss n - TOP */
  POLL = 256,
};

typedef struct {
  guint16 free[SIDE]; /* a word a row, without the platforms under the players */
  guint8 mover;
  guint8 waiter;
} Duel;

typedef struct {
  Duel duel;
  gint16 low;
  gint16 high;
} Entry;

typedef struct {
  GwBudget *budget;
  Entry *table;
  gsize size;
  guint64 positions;
} Search;

static int
neighbour(int cell, GwDirection direction)
{
  int row = cell / SIDE + gw_direction_rows(direction);
  int col = cell % SIDE + gw_direction_cols(direction);
  return row >= 0 && row < SIDE && col >= 0 && col < SIDE ? row * SIDE + col : -1;
}

static gboolean
take(guint16 *rows, int cell)
{
  if (cell < 0 || !(rows[cell / SIDE] >> cell % SIDE & 1))
    return FALSE;
  rows[cell / SIDE] ^= 1 << cell % SIDE;
  return TRUE;
}

static void
flood(guint16 *from, guint16 *to, int cell)
{
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    int next = neighbour(cell, direction);
    if (take(from, next)) {
      to[next / SIDE] |= 1 << next % SIDE;
      flood(from, to, next);
    }
  }
}

static gboolean
step(const Duel *duel, GwDirection direction, Duel *next)
{
  int cell = neighbour(duel->mover, direction);
  Duel rest = *duel;

  if (cell != duel->waiter && !take(rest.free, cell))
    return FALSE;
  *next = (Duel){.mover = duel->waiter, .waiter = cell};
  flood(rest.free, next->free, next->mover);
  flood(rest.free, next->free, next->waiter);
  return TRUE;
}

static gboolean
at_least(Search *search, const Duel *duel, int want)
{
  if (want <= -TOP || want >= TOP)
    return want <= -TOP;
  if (++search->positions % POLL == 0)
    gw_budget_spend(search->budget, POLL);
  if (gw_budget_stop_reason(search->budget) != GW_STOP_NONE)
    return FALSE;

  guint64 hash = duel->mover << 8 | duel->waiter;
  for (int row = 0; row < SIDE; row++)
    hash = (hash ^ duel->free[row]) * 0x9E3779B97F4A7C15;
  Entry *slot = &search->table[(hash >> 32) % search->size];
  Entry entry = {*duel, -TOP, TOP};
  if (slot->low != 0 && memcmp(&slot->duel, duel, sizeof *duel) == 0)
    entry = *slot;
  if (entry.low >= want || entry.high < want)
    return entry.low >= want;

  gboolean found = FALSE;
  for (int direction = 0; !found && direction < GW_N_DIRECTIONS; direction++) {
    Duel next;
    if (step(duel, direction, &next))
      found = duel->mover == duel->waiter || !at_least(search, &next, want > 0 ? -want : 2 - want);
  }
  if (found)
    entry.low = (gint16)want;
  else
    entry.high = (gint16)(want - 1);
  *slot = entry;
  return found;
}

static gboolean
ends_within(Search *search, const Duel *duel, int moves)
{
  return moves % 2 == 1 ? at_least(search, duel, TOP - moves)
                        : !at_least(search, duel, moves + 1 - TOP);
}

static char *
best_line(Search *search, Duel duel)
{
  int moves = 0;
  while (gw_budget_stop_reason(search->budget) == GW_STOP_NONE &&
         !ends_within(search, &duel, moves))
    moves++;

  char *line = g_malloc0(moves + 1);
  for (int i = 0, left = moves - 1; left >= 0; i++, left--) {
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      Duel next;
      if (step(&duel, direction, &next) &&
          (duel.mover == duel.waiter ||
           (left % 2 == 0 ? ends_within(search, &next, left)
                          : !ends_within(search, &next, left - 2) || left == 1))) {
        line[i] = gw_direction_letter(direction);
        duel = next;
        break;
      }
    }
  }
  return line;
}

static int
pack(const GwLevel *level, GwCell cell)
{
  return gw_level_row(level, cell) * SIDE + gw_level_col(level, cell);
}

GwSolution
platforms_solve(const GwPosition *position, GwBudget *budget)
{
  const GwLevel *level = position->level;
  int mover = gw_position_mover(position);
  Duel duel = {.mover = pack(level, position->pieces[mover]),
               .waiter = pack(level, position->pieces[1 - mover])};
  int n_free = 0;

  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    if (gw_position_is_free(position, cell)) {
      duel.free[gw_level_row(level, cell)] |= 1 << gw_level_col(level, cell);
      n_free++;
    }
  take(duel.free, duel.mover);
  take(duel.free, duel.waiter);

  Search search = {.budget = budget, .size = (gsize)8 << MIN(n_free / 3, 18)};
  search.size = CLAMP(gw_budget_memory_left(budget) / sizeof(Entry), 1, search.size);
  if (!gw_budget_reserve(budget, search.size * sizeof(Entry)))
    return gw_solution_gave_up(budget, GW_NOWHERE, NULL);
  search.table = g_new0(Entry, search.size);
  g_autofree char *line = best_line(&search, duel);
  g_free(search.table);
  gw_budget_release(budget, search.size * sizeof(Entry));
  if (!gw_budget_spend(budget, search.positions % POLL))
    return gw_solution_gave_up(budget, GW_NOWHERE, NULL);
  return gw_solution_solved(GW_NOWHERE, g_steal_pointer(&line));
}
