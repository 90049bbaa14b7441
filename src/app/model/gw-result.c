#include "gw-result.h"

#include "gw-job.h"

#include <unistd.h>

#define LONGER_BY 6
#define EXPLAIN_SECONDS 1
#define STILL_MILLISECONDS 300

struct _GwResult {
  GObject parent_instance;
  GwDocument *document;
  GSettings *settings;

  GwLevel *level;
  GwResultState state;
  GwSolution solution;
  GwTrace *line;
  GwFinding *finding;
  GwJob *search;
  GwLimits limits;
  gint64 began;
  GwSearchProgress progress;

  const GwJudge *judge;
  GwFinding *breach;
  GwJob *check;
};

G_DEFINE_FINAL_TYPE(GwResult, gw_result, G_TYPE_OBJECT)

enum {
  PROP_SOLUTION = 1,
  PROP_PROGRESS,
  PROP_JUDGE,
  PROP_BREACH,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* The data of either job. */
typedef struct {
  GwLevel *level;
  GwLimits limits;
  const GwJudge *judge;
  GwBudget budget;
  GwSolution solution;
  GwTrace *line;
  GwFinding *finding;
} Work;

static Work *
work_new(GwResult *self)
{
  Work *work = g_new0(Work, 1);

  work->level = gw_level_ref(self->level);
  work->limits = self->limits;
  work->judge = self->judge;
  return work;
}

static void
work_free(gpointer data)
{
  Work *work = data;

  gw_level_unref(work->level);
  gw_solution_clear(&work->solution);
  g_clear_pointer(&work->line, gw_trace_unref);
  g_clear_pointer(&work->finding, gw_finding_free);
  g_free(work);
}

/* To set up a search at each cell of a stroke would take the editor's cores and much memory. FALSE
 * if it is cancelled meanwhile. */
static gboolean
let_huge_level_rest(const GwLevel *level, GCancellable *cancellable)
{
  GPollFD cancelled;

  if (!gw_level_is_huge(level) || !g_cancellable_make_pollfd(cancellable, &cancelled))
    return TRUE;
  g_poll(&cancelled, 1, STILL_MILLISECONDS);
  g_cancellable_release_fd(cancellable);
  return !g_cancellable_is_cancelled(cancellable);
}

static void
search(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  const GwPuzzle *puzzle = work->level->puzzle;
  GwBudget brief;

  if (!let_huge_level_rest(work->level, cancellable)) {
    work->solution = GW_SOLUTION_INIT;
    work->solution.stop = GW_STOP_CANCELLED;
    return;
  }

  g_autoptr(GwPosition) position = gw_position_new(work->level);
  gw_budget_init(&work->budget, work->limits, cancellable);
  work->solution = gw_position_solve(position, &work->budget);
  if (work->solution.line != NULL)
    work->line = gw_trace_new_for_solution(work->level, &work->solution);
  if (work->solution.status != GW_STATUS_UNSOLVABLE || puzzle->explain == NULL)
    return;

  work->limits.seconds = EXPLAIN_SECONDS;
  gw_budget_init(&brief, work->limits, cancellable);
  work->finding = puzzle->explain(work->level, &brief);
}

static void
read_progress(GwResult *self, const Work *work)
{
  self->progress.seconds = (double)(g_get_monotonic_time() - self->began) / G_USEC_PER_SEC;
  self->progress.positions = gw_budget_positions(&work->budget);
  self->progress.headway = gw_budget_headway(&work->budget);
}

static void
poll_search(gpointer owner, gpointer data)
{
  read_progress(owner, data);
  g_object_notify_by_pspec(G_OBJECT(owner), properties[PROP_PROGRESS]);
}

static void
end_search(gpointer owner, gpointer data, const GError *error)
{
  GwResult *self = owner;
  Work *work = data;

  g_assert(work->level == self->level && self->solution.line == NULL);
  read_progress(self, work);
  self->solution = gw_solution_copy(&work->solution);
  self->line = g_steal_pointer(&work->line);
  self->finding = g_steal_pointer(&work->finding);
  self->state = GW_RESULT_STATE_ENDED;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SOLUTION]);
}

static void
start_search(GwResult *self)
{
  static const GwJobKind kind = {search, poll_search, end_search, work_free};

  self->state = GW_RESULT_STATE_SOLVING;
  self->began = g_get_monotonic_time();
  self->progress = (GwSearchProgress){.limit = self->limits.seconds};
  gw_job_start(&self->search, &kind, work_new(self), self);
}

static void
check(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  work->finding = gw_judge_check(work->judge, work->level, cancellable);
}

static void
end_check(gpointer owner, gpointer data, const GError *error)
{
  GwResult *self = owner;
  Work *work = data;

  self->breach = g_steal_pointer(&work->finding);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BREACH]);
}

static void
restart_check(GwResult *self)
{
  static const GwJobKind kind = {check, NULL, end_check, work_free};

  gw_job_cancel(&self->check);
  g_clear_pointer(&self->breach, gw_finding_free);
  if (self->state >= GW_RESULT_STATE_SOLVING)
    gw_job_start(&self->check, &kind, work_new(self), self);
}

static const GwJudge *
remembered_judge(GwResult *self, const GwPuzzle *puzzle)
{
  g_auto(GStrv) ids = g_settings_get_strv(self->settings, "judges");

  for (const GwJudge *const *judge = puzzle->judges; *judge != NULL; judge++)
    if (g_strv_contains((const char *const *)ids, (*judge)->id))
      return *judge;
  return puzzle->judges[0];
}

static void
remember_judge(GwResult *self, const GwJudge *judge)
{
  const char *replaced = remembered_judge(self, judge->puzzle)->id;
  g_auto(GStrv) old = g_settings_get_strv(self->settings, "judges");
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (char **id = old; *id != NULL; id++)
    if (!g_str_equal(*id, replaced))
      g_strv_builder_add(builder, *id);
  g_strv_builder_add(builder, judge->id);

  g_auto(GStrv) ids = g_strv_builder_end(builder);
  g_settings_set_strv(self->settings, "judges", (const char *const *)ids);
}

static void
forget(GwResult *self)
{
  gw_job_cancel(&self->search);
  gw_solution_clear(&self->solution);
  g_clear_pointer(&self->line, gw_trace_unref);
  g_clear_pointer(&self->finding, gw_finding_free);
  g_clear_pointer(&self->level, gw_level_unref);
  self->state = GW_RESULT_STATE_NO_LEVEL;
}

static void
follow_level(GwResult *self)
{
  const GwLevel *level = gw_document_get_level(self->document);
  const GwJudge *old_judge = self->judge;

  forget(self);
  if (level == NULL)
    self->judge = NULL;
  else if (self->judge == NULL || self->judge->puzzle != level->puzzle)
    self->judge = remembered_judge(self, level->puzzle);

  if (level != NULL) {
    self->level = gw_level_ref(level);
    self->finding = gw_level_check(level);
    self->state = GW_RESULT_STATE_UNFINISHED;
    self->limits = gw_level_is_huge(level) ? GW_LIMITS_DEFAULT : GW_FIRST_LIMITS;
    if (self->finding == NULL)
      start_search(self);
  }
  restart_check(self);
  if (self->judge != old_judge)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_JUDGE]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BREACH]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SOLUTION]);
}

static void
gw_result_dispose(GObject *object)
{
  GwResult *self = GW_RESULT(object);

  gw_job_cancel(&self->search);
  gw_job_cancel(&self->check);
  G_OBJECT_CLASS(gw_result_parent_class)->dispose(object);
}

static void
gw_result_finalize(GObject *object)
{
  GwResult *self = GW_RESULT(object);

  forget(self);
  g_clear_pointer(&self->breach, gw_finding_free);
  g_object_unref(self->document);
  g_object_unref(self->settings);
  G_OBJECT_CLASS(gw_result_parent_class)->finalize(object);
}

static void
gw_result_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwResult *self = GW_RESULT(object);

  switch (id) {
  case PROP_SOLUTION:
    g_value_set_pointer(value, &self->solution);
    break;
  case PROP_PROGRESS:
    g_value_set_pointer(value, &self->progress);
    break;
  case PROP_JUDGE:
    g_value_set_pointer(value, (gpointer)self->judge);
    break;
  case PROP_BREACH:
    g_value_set_pointer(value, self->breach);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
gw_result_class_init(GwResultClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_result_get_property;
  object_class->dispose = gw_result_dispose;
  object_class->finalize = gw_result_finalize;

  properties[PROP_SOLUTION] = g_param_spec_pointer("solution", NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_PROGRESS] = g_param_spec_pointer("progress", NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_JUDGE] = g_param_spec_pointer("judge", NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_BREACH] = g_param_spec_pointer("breach", NULL, NULL, GW_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
gw_result_init(GwResult *self)
{
  self->solution = GW_SOLUTION_INIT;
}

GwResult *
gw_result_new(GwDocument *document, GSettings *settings)
{
  GwResult *self = g_object_new(GW_TYPE_RESULT, NULL);

  self->document = g_object_ref(document);
  self->settings = g_object_ref(settings);
  gw_watch(document, "notify::level", follow_level, self);
  return self;
}

GwResultState
gw_result_get_state(GwResult *self)
{
  return self->state;
}

const GwLevel *
gw_result_get_level(GwResult *self)
{
  return self->level;
}

const GwSolution *
gw_result_get_solution(GwResult *self)
{
  return &self->solution;
}

const GwTrace *
gw_result_get_line(GwResult *self)
{
  return self->line;
}

gboolean
gw_result_is_proved(GwResult *self)
{
  return self->solution.status != GW_STATUS_GAVE_UP;
}

gboolean
gw_result_gave_up(GwResult *self)
{
  return self->state == GW_RESULT_STATE_ENDED && !gw_result_is_proved(self);
}

GwSearchProgress
gw_result_get_progress(GwResult *self)
{
  return self->progress;
}

const GwFinding *
gw_result_get_finding(GwResult *self)
{
  return self->finding;
}

void
gw_result_stop(GwResult *self)
{
  gw_job_interrupt(self->search);
}

GwLimits
gw_result_get_limits(GwResult *self)
{
  return self->limits;
}

GwLimits
gw_limits_extend(GwLimits limits)
{
  gsize half_of_machine = (gsize)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / 2;

  limits.memory = MAX(limits.memory, MIN(2 * limits.memory, half_of_machine));
  limits.seconds *= LONGER_BY;
  return limits;
}

void
gw_result_search_longer(GwResult *self)
{
  if (!gw_result_gave_up(self))
    return;

  self->limits = gw_limits_extend(self->limits);
  gw_solution_clear(&self->solution);
  g_clear_pointer(&self->line, gw_trace_unref);
  start_search(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SOLUTION]);
}

const GwJudge *
gw_result_get_judge(GwResult *self)
{
  return self->judge;
}

void
gw_result_set_judge(GwResult *self, const GwJudge *judge)
{
  if (judge == self->judge || self->level == NULL || judge->puzzle != self->level->puzzle)
    return;

  self->judge = judge;
  remember_judge(self, judge);
  restart_check(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_JUDGE]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BREACH]);
}

char *
gw_result_write_output(GwResult *self)
{
  if (!gw_result_is_proved(self))
    return NULL;

  GString *output = g_string_new(NULL);
  gw_judge_write_answer(self->judge, output, self->level, &self->solution, 1);
  return g_string_free(output, FALSE);
}

gboolean
gw_result_is_checked(GwResult *self)
{
  return self->state >= GW_RESULT_STATE_SOLVING && self->check == NULL;
}

const GwFinding *
gw_result_get_breach(GwResult *self)
{
  return self->breach;
}
