#include "gw-level-summaries.h"

#include "gw-job.h"
#include "gw-symmetry.h"

#include <glib/gi18n.h>

/* Every level gets a glance before any gets a longer look. */
#define GLANCE_SECONDS 0.05
#define LOOK_SECONDS 2.0

enum {
  MOST_ANSWERS = 4096,
  MOST_WAITING = 512, /* more than a list keeps rows for; older requests have scrolled away */
};

struct _GwLevelSummaries {
  GwModel parent_instance;
  GwDocument *document;
  GwResult *result;

  GHashTable *answers; /* a level, by address, to its text, or to NULL while it waits */
  GQueue glances;      /* of levels that are keys of `answers` */
  GQueue looks;
  GwJob *solving;

  GArray *twins; /* of int; NULL while they are being found */
  GwJob *comparing;
};

G_DEFINE_FINAL_TYPE(GwLevelSummaries, gw_level_summaries, GW_TYPE_MODEL)

typedef struct {
  GwLevel *level;
  double seconds;
  GwSolution solution;
} Solving;

static void solve_next(GwLevelSummaries *self);

static const char *
too_hard(void)
{
  return _("Select to solve");
}

static void
solving_free(gpointer data)
{
  Solving *solving = data;

  gw_level_unref(solving->level);
  gw_solution_clear(&solving->solution);
  g_free(solving);
}

static void
solve(gpointer data, GCancellable *cancellable, GError **error)
{
  Solving *solving = data;
  GwLimits limits = {.seconds = solving->seconds, .memory = 256 * GW_MIB, .threads = 1};

  solving->solution = gw_level_solve(solving->level, limits, cancellable);
}

/* Takes `text`. The table keeps its old key if it has one, so the queues stay valid. */
static void
remember(GwLevelSummaries *self, const GwLevel *level, char *text)
{
  g_hash_table_insert(self->answers, gw_level_ref(level), text);
}

static void
end_solving(gpointer owner, gpointer data, const GError *error)
{
  GwLevelSummaries *self = owner;
  Solving *solving = data;

  if (solving->solution.status != GW_STATUS_GAVE_UP)
    remember(self, solving->level,
             gw_solution_describe(&solving->solution, solving->level->puzzle));
  else if (solving->seconds < LOOK_SECONDS)
    g_queue_push_tail(&self->looks, solving->level);
  else if (g_hash_table_lookup(self->answers, solving->level) == NULL)
    remember(self, solving->level, g_strdup(too_hard()));
  solve_next(self);
  gw_model_changed(self, 0);
}

static void
solve_next(GwLevelSummaries *self)
{
  static const GwJobKind kind = {solve, NULL, end_solving, solving_free};

  while (self->solving == NULL && self->glances.length + self->looks.length > 0) {
    gboolean glance = self->glances.length > 0;
    const GwLevel *level = g_queue_pop_head(glance ? &self->glances : &self->looks);
    if (g_hash_table_lookup(self->answers, level) != NULL)
      continue;

    Solving *solving = g_new0(Solving, 1);
    solving->level = gw_level_ref(level);
    solving->seconds = glance ? GLANCE_SECONDS : LOOK_SECONDS;
    gw_job_start(&self->solving, &kind, solving, self);
  }
}

static void
forget_answers(GwLevelSummaries *self)
{
  gw_job_cancel(&self->solving);
  g_queue_clear(&self->glances);
  g_queue_clear(&self->looks);
  g_hash_table_remove_all(self->answers);
}

const char *
gw_level_summaries_answer(GwLevelSummaries *self, const GwLevel *level)
{
  gpointer text = NULL;

  if (!gw_level_is_finished(level, NULL))
    return _("Unfinished");
  gboolean asked = g_hash_table_lookup_extended(self->answers, level, NULL, &text);
  /* The level shown has a search of its own. */
  if (level == gw_document_get_level(self->document)) {
    gboolean ended = gw_result_get_state(self->result) == GW_RESULT_STATE_ENDED;
    if (ended && !gw_result_is_proved(self->result))
      return _("Gave up");
    return g_strcmp0(text, too_hard()) != 0 ? text : NULL;
  }
  if (asked)
    return text;

  /* The rows ask again at the next change, which this request brings about. */
  if (g_hash_table_size(self->answers) > MOST_ANSWERS ||
      self->glances.length + self->looks.length > MOST_WAITING)
    forget_answers(self);
  remember(self, level, NULL);
  g_queue_push_tail(&self->glances, (gpointer)level);
  solve_next(self);
  return NULL;
}

static void
on_result_changed(GwLevelSummaries *self, guint what)
{
  const GwLevel *level = gw_result_get_level(self->result);

  if (!(what & GW_RESULT_SOLUTION))
    return;
  if (gw_result_is_proved(self->result) && !gw_document_is_previewing(self->document))
    remember(self, level,
             gw_solution_describe(gw_result_get_solution(self->result), level->puzzle));
  gw_model_changed(self, 0);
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
compare(gpointer data, GCancellable *cancellable, GError **error)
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
  gw_model_changed(self, 0);
}

static void
on_document_changed(GwLevelSummaries *self, guint what)
{
  static const GwJobKind kind = {compare, NULL, end_comparing, comparing_free};

  if (what & GW_DOCUMENT_SELECTION)
    gw_model_changed(self, 0);
  if (!(what & GW_DOCUMENT_DOCUMENT))
    return;

  Comparing *comparing = g_new(Comparing, 1);
  comparing->entries = gw_document_snapshot(self->document);
  comparing->twins = g_array_new(FALSE, FALSE, sizeof(int));
  g_clear_pointer(&self->twins, g_array_unref);
  gw_job_start(&self->comparing, &kind, comparing, self);
  /* A stroke's last level was solved before it joined the document. */
  on_result_changed(self, GW_RESULT_SOLUTION);
}

int
gw_level_summaries_twin(GwLevelSummaries *self, guint index)
{
  return self->twins != NULL && index < self->twins->len ? g_array_index(self->twins, int, index)
                                                         : -1;
}

static void
gw_level_summaries_dispose(GObject *object)
{
  GwLevelSummaries *self = GW_LEVEL_SUMMARIES(object);

  forget_answers(self);
  gw_job_cancel(&self->comparing);
  G_OBJECT_CLASS(gw_level_summaries_parent_class)->dispose(object);
}

static void
gw_level_summaries_finalize(GObject *object)
{
  GwLevelSummaries *self = GW_LEVEL_SUMMARIES(object);

  g_hash_table_unref(self->answers);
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
}

static void
gw_level_summaries_init(GwLevelSummaries *self)
{
  self->answers = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)gw_level_unref, g_free);
}

GwLevelSummaries *
gw_level_summaries_new(GwDocument *document, GwResult *result)
{
  GwLevelSummaries *self = g_object_new(GW_TYPE_LEVEL_SUMMARIES, NULL);

  self->document = g_object_ref(document);
  self->result = g_object_ref(result);
  gw_model_watch(document, G_CALLBACK(on_document_changed), self);
  gw_model_watch(result, G_CALLBACK(on_result_changed), self);
  return self;
}
