/* First it tries every set of one change, then of two, and so on while the sets are few enough,
 * which also proves how many are needed. If that gives too few offers, rounds of guesswork follow:
 * each finds some solvable level, and then takes back every change that is not needed. */
#include "gw-repair.h"

#include "gw-parallel.h"
#include "gw-solved-level.h"
#include "gw-symmetry.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MOST_CELLS_TRIED = 4000000, /* in all the sets of one size, each counted as a whole board */
  SOLVE_POSITIONS = 200000,
  N_ROUNDS = 28,
  ROUNDS_PER_DOUBLING = 3,
  TRIES_PER_DOUBLING = 8,
};

typedef struct {
  const GwLevel *level;
  GwRect keep;
  GArray *cells; /* those that may change */
  guint count;
  GwLimits limits;
  gint64 deadline; /* of the present stage */
  GwProgress *progress;
  GwRepairs *repairs;
  GPtrArray *enough; /* the changes of each repair found, whether or not it is offered */

  guint size;                  /* of the sets being tried */
  _Atomic gboolean has_missed; /* some set was not settled */
  guint n_taken;
} Search;

static void
repair_free(gpointer data)
{
  GwRepair *repair = data;

  gw_level_unref(repair->level);
  g_array_unref(repair->changes);
  gw_solution_clear(&repair->solution);
  g_free(repair);
}

static GArray *
list_changes(const GwLevel *from, const GwLevel *to)
{
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(GwCell));

  for (GwCell cell = 0; cell < gw_level_area(from); cell++)
    if (from->tiles[cell] != to->tiles[cell])
      g_array_append_val(changes, cell);
  return changes;
}

static GwRepair *
repair_new(const Search *search, const GwLevel *level, const GwSolution *solution)
{
  GwRepair *repair = g_new(GwRepair, 1);

  *repair = (GwRepair){gw_level_ref(level), list_changes(search->level, level),
                       gw_solution_copy(solution)};
  return repair;
}

static GwLevel *
with_toggled(const GwLevel *level, const GwCell *cells, guint n_cells)
{
  GwLevel *changed = gw_level_copy(level);

  for (guint i = 0; i < n_cells; i++)
    changed->tiles[cells[i]] = gw_level_is_open(changed, cells[i]) ? GW_TILE_BLOCKED : GW_TILE_OPEN;
  return changed;
}

static gboolean
has_stopped(const Search *search, GCancellable *stop)
{
  return g_cancellable_is_cancelled(stop) || g_get_monotonic_time() >= search->deadline;
}

/* One thread's share of what is left. */
static GwLimits
share_limits(const Search *search, guint64 positions)
{
  double seconds = (double)MAX(search->deadline - g_get_monotonic_time(), 1) / G_USEC_PER_SEC;

  return (GwLimits){search->deadline != G_MAXINT64 ? seconds : 0,
                    search->limits.memory / gw_limits_threads(search->limits), positions, 1};
}

static GwSolution
solve(const Search *search, const GwLevel *level, GCancellable *stop)
{
  return gw_level_solve(level, share_limits(search, SOLVE_POSITIONS), stop);
}

/* Whether `repair` makes all those changes. */
static gboolean
includes(const Search *search, const GwRepair *repair, const GArray *changes)
{
  for (guint i = 0; i < changes->len; i++) {
    GwCell cell = g_array_index(changes, GwCell, i);
    if (repair->level->tiles[cell] == search->level->tiles[cell])
      return FALSE;
  }
  return TRUE;
}

/* Whether toggling both cells would only move a block to the next cell. */
static gboolean
is_one_step(const GwLevel *level, GwCell from, GwCell to)
{
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (gw_level_neighbour(level, from, direction) == to)
      return level->tiles[from] != level->tiles[to];
  return FALSE;
}

/* Whether two repairs are one idea, in any mirror: the same but for one change or a small share of
 * many, or a single change made next door. */
static gboolean
are_alike(const GwRepair *repair, const GwRepair *other)
{
  guint n_changes = MIN(repair->changes->len, other->changes->len);

  for (int symmetry = 0; symmetry < GW_N_SYMMETRIES; symmetry++) {
    g_autoptr(GwLevel) image = gw_level_transform(repair->level, symmetry);
    if (image->rows != other->level->rows ||
        memcmp(image->pieces, other->level->pieces, sizeof image->pieces) != 0)
      continue;

    g_autoptr(GArray) apart = list_changes(image, other->level);
    if (apart->len <= (n_changes > 1 ? MAX(2, n_changes / 2) : 1))
      return TRUE;
    if (apart->len == 2 &&
        is_one_step(image, g_array_index(apart, GwCell, 0), g_array_index(apart, GwCell, 1)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_better(const GwRepair *repair, const GwRepair *other)
{
  return repair->changes->len != other->changes->len
             ? repair->changes->len < other->changes->len
             : repair->solution.moves > other->solution.moves;
}

static void
offer(Search *search, const GwRepair *repair)
{
  GPtrArray *offers = search->repairs->offers;
  guint place = 0;

  for (guint i = 0; i < search->enough->len; i++)
    if (includes(search, repair, search->enough->pdata[i]))
      return;
  g_ptr_array_add(search->enough, g_array_ref(repair->changes));

  for (; place < offers->len && !is_better(repair, offers->pdata[place]); place++)
    if (are_alike(repair, offers->pdata[place]))
      return;
  for (guint i = offers->len; i-- > place;)
    if (includes(search, offers->pdata[i], repair->changes) || are_alike(repair, offers->pdata[i]))
      g_ptr_array_remove_index(offers, i);
  g_ptr_array_insert(offers, (int)place, repair_new(search, repair->level, &repair->solution));
  g_ptr_array_set_size(offers, (int)MIN(offers->len, search->count));
}

static GPtrArray *
repair_array_new(void)
{
  return g_ptr_array_new_with_free_func(repair_free);
}

static void
free_found(gpointer found)
{
  if (found != NULL)
    g_ptr_array_unref(found);
}

static void
offer_all(Search *search, const GPtrArray *found)
{
  for (guint i = 0; found != NULL && i < found->len; i++)
    offer(search, found->pdata[i]);
  search->n_taken++;
}

/* Tries each way to change the `index`th cell and `n_more` later ones. */
static void
try_sets(Search *search, const GwLevel *level, guint index, guint n_more, GPtrArray *found,
         GCancellable *stop)
{
  g_autoptr(GwLevel) changed = with_toggled(level, &g_array_index(search->cells, GwCell, index), 1);

  for (guint next = index + 1; n_more > 0 && next < search->cells->len; next++)
    if (!has_stopped(search, stop))
      try_sets(search, changed, next, n_more - 1, found, stop);
  if (n_more > 0)
    return;

  g_auto(GwSolution) solution = solve(search, changed, stop);
  if (solution.line != NULL)
    g_ptr_array_add(found, repair_new(search, changed, &solution));
  else if (solution.status == GW_STATUS_GAVE_UP)
    search->has_missed = TRUE;
}

static gboolean
try_sets_from(guint index, gpointer *result, GCancellable *stop, gpointer data)
{
  Search *search = data;

  *result = repair_array_new();
  try_sets(search, search->level, index, search->size - 1, *result, stop);
  return !has_stopped(search, stop);
}

static gboolean
take_sets(gpointer found, gpointer data)
{
  Search *search = data;

  offer_all(search, found);
  gw_progress_report(
      search->progress, (double)search->n_taken / search->cells->len,
      ngettext("Trying every change of %u cell", "Trying every change of %u cells", search->size),
      search->size);
  return TRUE;
}

static void
try_small_sets(Search *search, GCancellable *cancellable)
{
  static const GwOrderedWork work = {try_sets_from, take_sets, free_found};
  GwRepairs *repairs = search->repairs;
  guint n_cells = search->cells->len;
  double n_sets = 1;

  for (guint size = 1; size <= n_cells && repairs->offers->len < search->count; size++) {
    n_sets *= (double)(n_cells - size + 1) / size;
    if (size > 1 && n_sets * gw_level_area(search->level) > MOST_CELLS_TRIED)
      return;

    search->size = size;
    search->n_taken = 0;
    gw_parallel_for_in_order(n_cells, gw_limits_threads(search->limits), cancellable, &work,
                             search);
    if (has_stopped(search, cancellable))
      return;
    if (repairs->offers->len == 0 && !search->has_missed)
      repairs->at_least = size + 1;
  }
}

/* Toggles ever more cells at random. Walls are the usual trouble, so most toggles open one. */
static GwRepair *
shake(const Search *search, GRand *rand, GCancellable *stop)
{
  guint n_cells = search->cells->len;

  for (guint attempt = 0; !has_stopped(search, stop); attempt++) {
    guint n_toggles = 2u << attempt / TRIES_PER_DOUBLING;
    g_autoptr(GwLevel) level = gw_level_copy(search->level);

    if (n_toggles > 8 * n_cells)
      break;
    for (guint i = 0; i < n_toggles; i++) {
      GwCell cell = g_array_index(search->cells, GwCell, g_rand_int_range(rand, 0, (int)n_cells));
      level->tiles[cell] = g_rand_int_range(rand, 0, 5) == 0 ? GW_TILE_BLOCKED : GW_TILE_OPEN;
    }
    g_auto(GwSolution) solution = solve(search, level, stop);
    if (solution.line != NULL)
      return repair_new(search, level, &solution);
  }
  return NULL;
}

static GwRepair *
mend(const Search *search, guint round, GRand *rand, GCancellable *stop)
{
  g_auto(GwSolution) known = GW_SOLUTION_INIT;
  GwBudget budget;

  gw_budget_init(&budget, share_limits(search, 0), stop);
  g_autoptr(GwLevel) level = gw_puzzle_kit(search->level->puzzle)
                                 ->mend(search->level, search->keep,
                                        2 << round / ROUNDS_PER_DOUBLING, rand, &budget, &known);
  if (level == NULL)
    return NULL;

  g_auto(GwSolution) best = solve(search, level, stop);
  return repair_new(search, level, best.status == GW_STATUS_SOLVED ? &best : &known);
}

/* Takes back runs of `length` changes wherever the level stays solvable, and tells if it did. */
static gboolean
take_back(const Search *search, GwRepair **repair, guint length, GCancellable *stop)
{
  g_autoptr(GArray) changes = g_array_ref((*repair)->changes);

  for (guint first = 0; first < changes->len && !has_stopped(search, stop); first += length) {
    g_autoptr(GwLevel) level =
        with_toggled((*repair)->level, &g_array_index(changes, GwCell, first),
                     MIN(length, changes->len - first));
    g_auto(GwSolution) solution = solve(search, level, stop);

    if (solution.line != NULL) {
      repair_free(*repair);
      *repair = repair_new(search, level, &solution);
    }
  }
  return (*repair)->changes->len < changes->len;
}

static gboolean
guess(guint round, gpointer *result, GCancellable *stop, gpointer data)
{
  const Search *search = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(round);
  GwRepair *repair = gw_puzzle_kit(search->level->puzzle)->mend != NULL
                         ? mend(search, round, rand, stop)
                         : shake(search, rand, stop);

  if (repair != NULL) {
    for (guint length = MAX(repair->changes->len / 2, 1); length > 0;)
      if (!take_back(search, &repair, length, stop) || length > 1)
        length /= 2;
    *result = repair_array_new();
    g_ptr_array_add(*result, repair);
  }
  return !has_stopped(search, stop);
}

static gboolean
take_guess(gpointer found, gpointer data)
{
  Search *search = data;
  const GPtrArray *offers = search->repairs->offers;

  offer_all(search, found);
  if (offers->len == 0)
    return TRUE;

  const GwRepair *first = offers->pdata[0];
  const GwRepair *last = offers->pdata[offers->len - 1];
  gw_progress_report(search->progress, (double)search->n_taken / N_ROUNDS,
                     _("Fewest changes so far: %u"), first->changes->len);
  return offers->len < search->count || last->changes->len > search->repairs->at_least;
}

GwRepairs *
gw_repair(const GwLevel *level, GwRect keep, guint count, GwLimits limits, GwProgress *progress,
          GCancellable *cancellable)
{
  static const GwOrderedWork guesses = {guess, take_guess, free_found};
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(GwCell));
  GwRepairs *repairs = g_new(GwRepairs, 1);
  gint64 deadline = gw_deadline_after(limits.seconds);
  g_autoptr(GPtrArray) enough = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  Search search = {level,    keep,    cells, count, limits, gw_deadline_after(limits.seconds / 2),
                   progress, repairs, enough};

  *repairs = (GwRepairs){repair_array_new(), 1};
  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    if (gw_level_is_border(level, cell) || gw_level_piece_at(level, cell) >= 0)
      continue;
    if (gw_rect_contains(keep, gw_level_point(level, cell)))
      repairs->has_kept = TRUE;
    else
      g_array_append_val(cells, cell);
  }

  try_small_sets(&search, cancellable);
  search.deadline = deadline;
  search.n_taken = 0;
  if (repairs->offers->len < count && cells->len > 0)
    gw_parallel_for_in_order(N_ROUNDS, gw_limits_threads(limits), cancellable, &guesses, &search);
  if (repairs->at_least > cells->len)
    repairs->at_least = G_MAXUINT;
  return repairs;
}

void
gw_repairs_free(GwRepairs *repairs)
{
  g_ptr_array_unref(repairs->offers);
  g_free(repairs);
}

static char *
describe_offers(const GwRepairs *repairs)
{
  if (repairs->offers->len == 0)
    return g_strdup(repairs->at_least == G_MAXUINT
                        ? _("No change of the cells gives a solution. Move a piece, or resize.")
                        : _("Found no change of the cells that gives a solution."));

  guint fewest = ((const GwRepair *)repairs->offers->pdata[0])->changes->len;
  return g_strdup_printf(
      fewest == repairs->at_least
          ? ngettext("Changing %u cell is enough, and no fewer will do.",
                     "Changing %u cells is enough, and no fewer will do.", fewest)
          : ngettext("Changing %u cell is enough. Fewer may be possible.",
                     "Changing %u cells is enough. Fewer may be possible.", fewest),
      fewest);
}

char *
gw_repairs_describe(const GwRepairs *repairs)
{
  g_autofree char *offers = describe_offers(repairs);

  /* Translators: %s is a sentence or two, such as "Changing 1 cell is enough…". */
  return repairs->has_kept ? g_strdup_printf(_("Outside the selected cells: %s"), offers)
                           : g_steal_pointer(&offers);
}
