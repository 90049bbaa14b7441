#include "gw-level-summaries.h"

#include "gw-job.h"
#include "gw-symmetry.h"

#include <glib/gi18n.h>

/* Every level gets a glance before any gets a longer look. */
static const double seconds_for_try[] = {0.05, 2};

enum {
  N_TRIES = G_N_ELEMENTS(seconds_for_try),
  MOST_ANSWERS = 4096,
  CELLS_BETWEEN_SWEEPS = 1 << 22,
};

typedef struct {
  GwSolution solution;
  int n_tries;
} Answer;

struct _GwLevelSummaries {
  GObject parent_instance;
  GwDocument *document;
  GwResult *result;

  GHashTable *answers; /* a level, by address, to its Answer */
  int n_new_cells;     /* in those added since the last sweep */
  GPtrArray *wanted;   /* of GwLevel */
  GwJob *solving;
  const GwLevel *being_solved; /* the job's */

  GArray *twins; /* of int; NULL while they are being found */
  GwJob *comparing;
};

G_DEFINE_FINAL_TYPE(GwLevelSummaries, gw_level_summaries, G_TYPE_OBJECT)

static guint answer_changed_signal;
static guint twins_changed_signal;

static void
answer_free(gpointer data)
{
  Answer *answer = data;

  gw_solution_clear(&answer->solution);
  g_free(answer);
}

static GHashTable *
new_answers(void)
{
  return g_hash_table_new_full(NULL, NULL, (GDestroyNotify)gw_level_unref, answer_free);
}

/* Lets go of the levels that edits have replaced, which the history does not keep whole either. */
static void
sweep(GwLevelSummaries *self)
{
  g_autoptr(GHashTable) old = self->answers;

  self->answers = new_answers();
  self->n_new_cells = 0;
  for (guint i = 0; i < gw_document_get_n_levels(self->document); i++) {
    GwLevel *level = gw_document_get_entry(self->document, i)->level;
    gpointer answer = NULL;

    if (g_hash_table_steal_extended(old, level, NULL, &answer))
      g_hash_table_insert(self->answers, level, answer);
  }
}

static void
remember(GwLevelSummaries *self, const GwLevel *level, const GwSolution *solution, int n_tries)
{
  Answer answer = {gw_solution_copy(solution), n_tries};

  self->n_new_cells += gw_level_area(level);
  if (self->n_new_cells > CELLS_BETWEEN_SWEEPS)
    sweep(self);
  if (g_hash_table_size(self->answers) >= MOST_ANSWERS)
    g_hash_table_remove_all(self->answers);
  g_hash_table_insert(self->answers, gw_level_ref(level), g_memdup2(&answer, sizeof answer));
}

const GwSolution *
gw_level_summaries_lookup(GwLevelSummaries *self, const GwLevel *level)
{
  const Answer *answer = g_hash_table_lookup(self->answers, level);

  if (level == gw_result_get_level(self->result) && gw_result_is_proved(self->result))
    return gw_result_get_solution(self->result);
  return answer != NULL && answer->solution.status != GW_STATUS_GAVE_UP ? &answer->solution : NULL;
}

GHashTable *
gw_level_summaries_collect(GwLevelSummaries *self, const GPtrArray *entries)
{
  GHashTable *table = gw_solution_table_new();

  for (guint i = 0; i < entries->len; i++) {
    const GwLevel *level = ((const GwEntry *)entries->pdata[i])->level;
    const GwSolution *solution = gw_level_summaries_lookup(self, level);

    if (solution != NULL)
      gw_solution_table_add(table, level, solution);
  }
  return table;
}

/* A huge level is not worth a try. */
static int
count_tries(GwLevelSummaries *self, const GwLevel *level)
{
  const Answer *answer = g_hash_table_lookup(self->answers, level);

  if (gw_level_is_huge(level))
    return N_TRIES;
  return answer != NULL ? answer->n_tries : 0;
}

char *
gw_level_summaries_describe(GwLevelSummaries *self, const GwLevel *level)
{
  const GwSolution *solution = gw_level_summaries_lookup(self, level);

  if (solution != NULL)
    return gw_solution_describe(solution, level->puzzle);
  if (!gw_level_is_finished(level, NULL))
    return g_strdup(_("Unfinished"));
  if (level == gw_result_get_level(self->result))
    return g_strdup(gw_result_gave_up(self->result) ? _("Gave up") : _("Solving…"));
  return g_strdup(count_tries(self, level) == N_TRIES ? _("Select to solve") : _("Solving…"));
}

typedef struct {
  GwLevel *level;
  int n_tries; /* before this one */
  GwSolution solution;
} Solving;

static void solve_next(GwLevelSummaries *self);

static void
solving_free(gpointer data)
{
  Solving *solving = data;

  gw_level_unref(solving->level);
  gw_solution_clear(&solving->solution);
  g_free(solving);
}

static void
solve(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Solving *solving = data;
  GwLimits limits = {seconds_for_try[solving->n_tries], .memory = 256 * GW_MIB, .threads = 1};

  solving->solution = gw_level_solve(solving->level, limits, cancellable);
}

static void
end_solving(gpointer owner, gpointer data, const GError *error)
{
  Solving *solving = data;

  remember(owner, solving->level, &solving->solution, solving->n_tries + 1);
  g_signal_emit(owner, answer_changed_signal, 0, solving->level);
  solve_next(owner);
}

/* The level shown has a search of its own. */
static gboolean
needs_search(GwLevelSummaries *self, const GwLevel *level)
{
  return level != gw_document_get_level(self->document) && count_tries(self, level) < N_TRIES &&
         gw_level_summaries_lookup(self, level) == NULL && gw_level_is_finished(level, NULL);
}

static void
solve_next(GwLevelSummaries *self)
{
  static const GwJobKind kind = {solve, NULL, end_solving, solving_free};
  const GwLevel *next = NULL;

  for (guint i = 0; i < self->wanted->len; i++) {
    const GwLevel *level = self->wanted->pdata[i];

    if (!needs_search(self, level))
      continue;
    if (self->solving != NULL && level == self->being_solved)
      return;
    if (next == NULL || count_tries(self, level) < count_tries(self, next))
      next = level;
  }
  gw_job_cancel(&self->solving);
  if (next == NULL)
    return;

  Solving *solving = g_new(Solving, 1);
  *solving = (Solving){gw_level_ref(next), count_tries(self, next), GW_SOLUTION_INIT};
  self->being_solved = next;
  gw_job_start(&self->solving, &kind, solving, self);
}

void
gw_level_summaries_set_wanted(GwLevelSummaries *self, GPtrArray *levels)
{
  g_ptr_array_unref(self->wanted);
  self->wanted = levels;
  solve_next(self);
}

/* The levels that a stroke passes through are not worth remembering. */
static void
follow_result(GwLevelSummaries *self)
{
  const GwLevel *level = gw_result_get_level(self->result);

  if (level == NULL)
    return;
  if (gw_result_is_proved(self->result) && !gw_document_is_previewing(self->document))
    remember(self, level, gw_result_get_solution(self->result), N_TRIES);
  g_signal_emit(self, answer_changed_signal, 0, level);
}

typedef struct {
  GPtrArray *entries;
  GArray *twins;
} Comparing;

static void
comparing_free(gpointer data)
{
  Comparing *comparing = data;

  g_ptr_array_unref(comparing->entries);
  g_array_unref(comparing->twins);
  g_free(comparing);
}

static void
compare(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Comparing *comparing = data;
  g_autoptr(GHashTable) firsts =
      g_hash_table_new_full(gw_level_hash, gw_level_equal, (GDestroyNotify)gw_level_unref, NULL);

  for (guint i = 0; i < comparing->entries->len && !g_cancellable_is_cancelled(cancellable); i++) {
    const GwEntry *entry = comparing->entries->pdata[i];
    g_autoptr(GwLevel) canonical = gw_level_canonical(entry->level);
    int twin = GPOINTER_TO_INT(g_hash_table_lookup(firsts, canonical)) - 1;

    if (twin < 0)
      g_hash_table_insert(firsts, g_steal_pointer(&canonical), GUINT_TO_POINTER(i + 1));
    g_array_append_val(comparing->twins, twin);
  }
}

static void
end_comparing(gpointer owner, gpointer data, const GError *error)
{
  GwLevelSummaries *self = owner;
  Comparing *comparing = data;

  self->twins = g_array_ref(comparing->twins);
  g_signal_emit(self, twins_changed_signal, 0);
}

static void
on_entries_changed(GwLevelSummaries *self)
{
  static const GwJobKind kind = {compare, NULL, end_comparing, comparing_free};

  if (gw_document_is_previewing(self->document))
    return;

  Comparing *comparing = g_new(Comparing, 1);
  comparing->entries = gw_document_snapshot(self->document);
  comparing->twins = g_array_new(FALSE, FALSE, sizeof(int));
  g_clear_pointer(&self->twins, g_array_unref);
  gw_job_start(&self->comparing, &kind, comparing, self);
  /* A stroke's last level may have been solved before it joined the document. */
  follow_result(self);
}

int
gw_level_summaries_get_twin(GwLevelSummaries *self, guint index)
{
  return self->twins != NULL && index < self->twins->len ? g_array_index(self->twins, int, index)
                                                         : -1;
}

static void
gw_level_summaries_dispose(GObject *object)
{
  GwLevelSummaries *self = GW_LEVEL_SUMMARIES(object);

  gw_job_cancel(&self->solving);
  gw_job_cancel(&self->comparing);
  G_OBJECT_CLASS(gw_level_summaries_parent_class)->dispose(object);
}

static void
gw_level_summaries_finalize(GObject *object)
{
  GwLevelSummaries *self = GW_LEVEL_SUMMARIES(object);

  g_hash_table_unref(self->answers);
  g_ptr_array_unref(self->wanted);
  g_clear_pointer(&self->twins, g_array_unref);
  g_object_unref(self->document);
  g_object_unref(self->result);
  G_OBJECT_CLASS(gw_level_summaries_parent_class)->finalize(object);
}

static void
gw_level_summaries_class_init(GwLevelSummariesClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = gw_level_summaries_dispose;
  G_OBJECT_CLASS(klass)->finalize = gw_level_summaries_finalize;
  answer_changed_signal = g_signal_new("answer-changed", GW_TYPE_LEVEL_SUMMARIES, G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 1, GW_TYPE_LEVEL);
  twins_changed_signal = gw_signal_new(klass, "twins-changed");
}

static void
gw_level_summaries_init(GwLevelSummaries *self)
{
  self->answers = new_answers();
  self->wanted = g_ptr_array_new();
}

GwLevelSummaries *
gw_level_summaries_new(GwDocument *document, GwResult *result)
{
  GwLevelSummaries *self = g_object_new(GW_TYPE_LEVEL_SUMMARIES, NULL);

  self->document = g_object_ref(document);
  self->result = g_object_ref(result);
  gw_watch(document, "entries-changed", on_entries_changed, self);
  gw_watch(result, "notify::solution", follow_result, self);
  return self;
}
