#include "gw-generator.h"

#include "gw-design.h"
#include "gw-error.h"
#include "gw-mutation.h"
#include "gw-parallel.h"

#include <glib/gi18n.h>

enum {
  /* When so many rounds have reached the best score without adding anything, there is no more. */
  PATIENCE = 150,
  MAX_LIVE_CANDIDATES = 100,
  MAX_LISTED_ANSWERS = 12,
};

/* The search for one answer of a ladder. Any other request has a single one. */
typedef struct {
  GPtrArray *best; /* of GwDesign, best first */
  GHashTable *seen;
  guint n_matching;
  guint n_fruitless;
  _Atomic gboolean is_over;
} Rung;

typedef struct {
  GwGenerateOptions options; /* with the true size */
  gboolean keep_promises;
  gint64 started;
  gint64 deadline;
  GwProgress *progress;
  guint n_rungs; /* they take the rounds in turn */

  /* Only the taking of a round writes these. */
  Rung *rungs;
  guint n_taken;
  guint n_over;
  guint n_matching;
} Search;

static gboolean
search_round(guint round, gpointer *result, GCancellable *stop, gpointer data)
{
  const Search *search = data;
  GwGenerateOptions options = search->options;

  if (!search->rungs[round % search->n_rungs].is_over) {
    g_auto(GwLevelMaker) maker = gw_level_maker_init(options.judge, options.seed, round, stop);

    maker.deadline = search->deadline;
    maker.keep_promises = search->keep_promises;
    maker.solvable_only = FALSE;
    maker.max_cost = 0;
    maker.limits.memory = options.limits.memory;
    options.answer += (int)(round % search->n_rungs);
    *result = gw_design_level(&options, &maker, round / search->n_rungs);
  }
  return g_get_monotonic_time() < search->deadline;
}

static guint
count_wanted(const Search *search)
{
  return search->options.count * search->n_rungs;
}

static const GwDesign *
design_at(const Rung *rung, guint index)
{
  return rung->best->pdata[index];
}

/* Near misses are left out where their answers would not tell them from the others. */
static GPtrArray *
list_entries(const Search *search, guint limit)
{
  GPtrArray *entries = gw_entry_array_new();
  g_autofree char *note = g_strdup_printf(_("Generated from seed %u"), search->options.seed);

  for (const Rung *rung = search->rungs; rung < search->rungs + search->n_rungs; rung++) {
    guint count =
        search->n_rungs > 1 || search->options.unique ? rung->n_matching : rung->best->len;

    for (guint i = 0; i < count && entries->len < limit; i++)
      g_ptr_array_add(entries,
                      gw_entry_new(design_at(rung, i)->level, design_at(rung, i)->answer, note));
  }
  return entries;
}

/* Tells whether the level is new, and among the best. */
static gboolean
keep_if_good(Search *search, Rung *rung, const GwDesign *design)
{
  guint count = search->options.count;
  guint place = rung->best->len;

  while (place > 0 && design_at(rung, place - 1)->rank < design->rank)
    place--;
  if (place == count || !g_hash_table_add(rung->seen, gw_level_canonical(design->level)))
    return FALSE;

  g_ptr_array_insert(rung->best, (int)place, gw_design_ref(design));
  if (rung->best->len > count)
    g_ptr_array_remove_index(rung->best, count);
  if (design->rank >= 0 && rung->n_matching < count) {
    rung->n_matching++;
    search->n_matching++;
  }
  if (place < MAX_LIVE_CANDIDATES && search->options.candidates != NULL)
    g_async_queue_push(search->options.candidates, list_entries(search, MAX_LIVE_CANDIDATES));
  return TRUE;
}

static void
report(const Search *search)
{
  const GwGenerateOptions *options = &search->options;
  double spent = (double)(g_get_monotonic_time() - search->started) /
                 (double)(search->deadline - search->started);

  if (options->rounds > 0)
    spent = MAX(spent, (double)search->n_taken / search->n_rungs / options->rounds);
  if (search->rungs->best->len == 0)
    return;

  const char *first = design_at(search->rungs, 0)->answer;
  if (options->goal == GW_GOAL_HARDEST)
    /* Translators: %s is an answer such as "31 tilts". */
    gw_progress_report(search->progress, spent, _("Hardest so far: %s"), first);
  else if (search->n_matching == 0)
    /* Translators: %s is an answer such as "31 tilts". */
    gw_progress_report(search->progress, spent, _("Nearest so far: %s"), first);
  else
    gw_progress_report(search->progress,
                       MAX(spent, (double)search->n_matching / count_wanted(search)),
                       _("Found %1$u of %2$u"), search->n_matching, count_wanted(search));
}

static gboolean
take_round(gpointer result, gpointer data)
{
  Search *search = data;
  const GwDesign *design = result;
  Rung *rung = &search->rungs[search->n_taken++ % search->n_rungs];

  if (rung->is_over)
    return TRUE;
  if (design != NULL && keep_if_good(search, rung, design))
    rung->n_fruitless = 0;
  else if (design == NULL || design->rank >= design_at(rung, 0)->rank)
    rung->n_fruitless++;
  report(search);

  /* The more levels there are already, the likelier it is to meet one of them by chance. */
  rung->is_over =
      rung->n_fruitless >= PATIENCE + rung->n_matching ||
      (search->options.goal != GW_GOAL_HARDEST && rung->n_matching == search->options.count);
  search->n_over += rung->is_over;
  return search->n_over < search->n_rungs;
}

static void
append_nearest_miss(GString *text, const Rung *rung)
{
  if (rung->best->len == rung->n_matching)
    return;

  const GwDesign *design = design_at(rung, rung->n_matching);
  g_string_append_c(text, ' ');
  g_string_append_printf(text,
                         design->lacks_proof
                             /* Translators: %s is an answer such as "31 tilts". */
                             ? _("The nearest miss: %s, not proved to have only one best line.")
                             /* Translators: %s is an answer such as "31 tilts". */
                             : _("The nearest miss: %s."),
                         design->answer);
}

static void
append_missing_answers(GString *text, const Search *search)
{
  g_autoptr(GString) list = g_string_new(NULL);

  for (guint i = 0, n_listed = 0; i < search->n_rungs && n_listed <= MAX_LISTED_ANSWERS; i++) {
    if (search->rungs[i].n_matching == search->options.count)
      continue;
    g_string_append(list, n_listed > 0 ? ", " : "");
    if (n_listed++ < MAX_LISTED_ANSWERS)
      g_string_append_printf(list, "%u", search->options.answer + i);
    else
      g_string_append(list, "…");
  }
  g_string_append_c(text, ' ');
  /* Translators: %s is a list of numbers. */
  g_string_append_printf(text, _("Answers that are missing: %s."), list->str);
}

static char *
summarize_shortfall(const Search *search)
{
  const GwGenerateOptions *options = &search->options;
  GString *text = g_string_new(NULL);

  if (search->n_matching == 0)
    g_string_append_printf(text, _("Found no such level of size %1$d×%2$d."), options->rows,
                           options->cols);
  else
    g_string_append_printf(text, _("Found only %1$u of the %2$u levels asked for."),
                           search->n_matching, count_wanted(search));
  if (search->n_rungs > 1)
    append_missing_answers(text, search);
  else
    append_nearest_miss(text, search->rungs);
  g_string_append_c(text, ' ');
  if (options->keep.rows > 0)
    g_string_append(text, _("Keeping fewer cells may help."));
  else if (search->n_over == search->n_rungs)
    g_string_append(text, _("The search kept meeting the same results, so try a larger board."));
  else
    g_string_append(text, _("More time or another size may help."));
  return g_string_free(text, FALSE);
}

static char *
summarize(const Search *search)
{
  guint found = search->n_matching;

  if (found < count_wanted(search))
    return summarize_shortfall(search);
  if (search->options.goal != GW_GOAL_HARDEST)
    return g_strdup_printf(ngettext("Found %u level.", "Found %u levels.", found), found);

  const char *hardest = design_at(search->rungs, 0)->answer;
  /* Translators: %2$s is an answer such as "31 tilts". */
  return g_strdup_printf(ngettext("The hardest found in %1$u round: %2$s.",
                                  "The hardest found in %1$u rounds: %2$s.", search->n_taken),
                         search->n_taken, hardest);
}

static gboolean
is_ladder(const GwGenerateOptions *options)
{
  return options->goal == GW_GOAL_ANSWER && options->last_answer > options->answer;
}

static gboolean
check_request(const GwGenerateOptions *options, GError **error)
{
  const GwPuzzle *puzzle = options->judge->puzzle;
  int max_side = gw_generate_max_side(puzzle);
  GwRect keep = options->keep;

  g_assert(options->count > 0 && (options->goal != GW_GOAL_ANSWER || options->answer >= 0));
  g_assert(options->improve != NULL ? options->improve->puzzle == puzzle : keep.rows == 0);

  if (MIN(options->rows, options->cols) < 1 || MAX(options->rows, options->cols) > max_side)
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                _("%1$s levels are generated with sides of 1 to %2$d"), _(puzzle->name), max_side);
  else if (!gw_size_has_room(puzzle, options->rows, options->cols))
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                _("A %1$d×%2$d level has no room for the pieces inside its walls"), options->rows,
                options->cols);
  else if (options->goal == GW_GOAL_UNSOLVABLE && puzzle->n_players > 1)
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                _("Every level of %s has an answer, because one of the players always wins"),
                _(puzzle->name));
  else if (options->goal == GW_GOAL_UNSOLVABLE && options->unique)
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE, _("A level with no solution has no best line"));
  else if (is_ladder(options) && options->last_answer - options->answer >= GW_MAX_RUNGS)
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE, _("A ladder has at most %d answers"),
                GW_MAX_RUNGS);
  else if (keep.row + keep.rows > options->rows || keep.col + keep.cols > options->cols)
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                _("The cells to keep reach outside the %1$d×%2$d level"), options->rows,
                options->cols);
  else
    return TRUE;
  return FALSE;
}

/* What is taken from the user's level may break the judge's promises, and so may the levels made
 * from it. */
static gboolean
can_keep_promises(const GwGenerateOptions *options, GCancellable *cancellable)
{
  const GwJudge *judge = options->judge;

  if (options->improve == NULL)
    return MIN(options->rows, options->cols) >= judge->min_side &&
           MAX(options->rows, options->cols) <= judge->max_side;

  g_autoptr(GRand) rand = g_rand_new_with_seed(options->seed);
  g_autoptr(GwLevel) finished = gw_level_copy(options->improve);
  if (options->keep.rows > 0) {
    gw_level_block_randomly(finished, 1, rand);
    gw_level_copy_part(finished, options->improve, options->keep);
  }
  gw_level_finish_randomly(finished, rand);
  g_autoptr(GwFinding) breach = gw_judge_check(judge, finished, cancellable);
  return breach == NULL;
}

int
gw_generate_max_side(const GwPuzzle *puzzle)
{
  return MIN(puzzle->max_side, GW_ORDINARY_SIDE);
}

int
gw_generate_default_side(const GwJudge *judge)
{
  return gw_small_side(judge);
}

static GwGenerated *
run_rounds(Search *search, GCancellable *cancellable, GError **error)
{
  static const GwOrderedWork rounds = {search_round, take_round, (GDestroyNotify)gw_design_unref};
  const GwGenerateOptions *options = &search->options;
  guint64 n_rounds = options->rounds > 0 ? (guint64)options->rounds * search->n_rungs : G_MAXUINT;

  gw_progress_report(search->progress, 0, "%s", _("Searching"));
  search->keep_promises = can_keep_promises(options, cancellable);
  gw_parallel_for_in_order(MIN(n_rounds, G_MAXUINT), gw_limits_threads(options->limits),
                           cancellable, &rounds, search);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;

  GwGenerated *generated = g_new(GwGenerated, 1);
  *generated = (GwGenerated){list_entries(search, G_MAXUINT), count_wanted(search),
                             search->n_matching, summarize(search)};
  return generated;
}

GwGenerated *
gw_generate(const GwGenerateOptions *options, GwProgress *progress, GCancellable *cancellable,
            GError **error)
{
  Search search = {
      .options = *options,
      .started = g_get_monotonic_time(),
      .deadline = gw_deadline_after(options->limits.seconds),
      .progress = progress,
      .n_rungs = is_ladder(options) ? options->last_answer - options->answer + 1 : 1,
  };

  if (options->improve != NULL) {
    search.options.rows = options->improve->rows;
    search.options.cols = options->improve->cols;
  }
  if (!check_request(&search.options, error))
    return NULL;

  g_autofree Rung *rungs = search.rungs = g_new0(Rung, search.n_rungs);
  for (guint i = 0; i < search.n_rungs; i++) {
    rungs[i].best = g_ptr_array_new_with_free_func((GDestroyNotify)gw_design_unref);
    rungs[i].seen = gw_level_set_new();
  }
  GwGenerated *generated = run_rounds(&search, cancellable, error);
  for (guint i = 0; i < search.n_rungs; i++) {
    g_ptr_array_unref(rungs[i].best);
    g_hash_table_unref(rungs[i].seen);
  }
  return generated;
}

void
gw_generated_free(GwGenerated *generated)
{
  g_ptr_array_unref(generated->entries);
  g_free(generated->summary);
  g_free(generated);
}
