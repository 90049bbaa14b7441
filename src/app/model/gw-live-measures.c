#include "gw-live-measures.h"

#include "gw-job.h"

/* For the best lines, and again for the rest. Nobody has asked for them, so it is brief. */
#define FIRST_SECONDS 4
#define QUIET_SECONDS 0.25

struct _GwLiveMeasures {
  GObject parent_instance;
  GwResult *result;
  gboolean detailed;
  gboolean marks_idle;

  GwMeasures *measures;
  GwMeasureParts parts; /* those that have been tried */
  guint line;

  GwJob *job;
  GwLimits limits;
  gint64 began;
  gboolean slow;
  gboolean stopped;
};

G_DEFINE_FINAL_TYPE(GwLiveMeasures, gw_live_measures, G_TYPE_OBJECT)

enum {
  PROP_DETAILED = 1,
  PROP_MARKS_IDLE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint line_chosen_signal;

typedef struct {
  GwLevel *level;
  GwSolution solution;
  GwMeasureParts parts;
  GwLimits limits;
  GwMeasures *measures;
} Work;

static void go_on(GwLiveMeasures *self);

static void
work_free(gpointer data)
{
  Work *work = data;

  gw_level_unref(work->level);
  gw_solution_clear(&work->solution);
  g_clear_pointer(&work->measures, gw_measures_free);
  g_free(work);
}

static void
measure(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  work->measures = gw_measure(work->level, &work->solution, work->parts, work->limits, cancellable);
}

static void
poll_work(gpointer owner, gpointer data)
{
  GwLiveMeasures *self = owner;

  if (!self->slow &&
      (double)(g_get_monotonic_time() - self->began) > QUIET_SECONDS * G_USEC_PER_SEC) {
    self->slow = TRUE;
    g_signal_emit(self, changed_signal, 0);
  }
}

static void
end_work(gpointer owner, gpointer data, const GError *error)
{
  GwLiveMeasures *self = owner;
  Work *work = data;

  if (self->measures == NULL)
    self->measures = g_steal_pointer(&work->measures);
  else
    gw_measures_add_details(self->measures, work->measures);
  self->parts |= work->parts;
  go_on(self);
}

/* Starts on whatever is wanted and has not been tried, and says so. */
static void
go_on(GwLiveMeasures *self)
{
  static const GwJobKind kind = {measure, poll_work, end_work, work_free};
  const GwSolution *solution = gw_result_get_solution(self->result);
  GwMeasureParts wanted = self->parts != 0 && self->detailed ? GW_MEASURE_ALL : GW_MEASURE_LINES;

  if (self->job == NULL && !self->stopped && solution->status == GW_STATUS_SOLVED &&
      (wanted & ~self->parts) != 0 && !gw_level_is_huge(gw_result_get_level(self->result))) {
    Work *work = g_new(Work, 1);

    *work = (Work){gw_level_ref(gw_result_get_level(self->result)), gw_solution_copy(solution),
                   wanted & ~self->parts, self->limits};
    gw_job_start(&self->job, &kind, work, self);
  }
  g_signal_emit(self, changed_signal, 0);
}

static void
start_again(GwLiveMeasures *self, GwLimits limits)
{
  gw_job_cancel(&self->job);
  g_clear_pointer(&self->measures, gw_measures_free);
  self->parts = 0;
  self->line = 0;
  self->limits = limits;
  self->began = g_get_monotonic_time();
  self->slow = self->stopped = FALSE;
  go_on(self);
}

static void
follow_result(GwLiveMeasures *self)
{
  start_again(self, (GwLimits){FIRST_SECONDS, GW_LIMITS_DEFAULT.memory});
}

static void
gw_live_measures_dispose(GObject *object)
{
  GwLiveMeasures *self = GW_LIVE_MEASURES(object);

  self->stopped = TRUE;
  gw_job_cancel(&self->job);
  G_OBJECT_CLASS(gw_live_measures_parent_class)->dispose(object);
}

static void
gw_live_measures_finalize(GObject *object)
{
  GwLiveMeasures *self = GW_LIVE_MEASURES(object);

  g_clear_pointer(&self->measures, gw_measures_free);
  g_object_unref(self->result);
  G_OBJECT_CLASS(gw_live_measures_parent_class)->finalize(object);
}

static gboolean *
flag_of(GwLiveMeasures *self, guint id)
{
  return id == PROP_DETAILED ? &self->detailed : &self->marks_idle;
}

static void
gw_live_measures_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, *flag_of(GW_LIVE_MEASURES(object), id));
}

static void
gw_live_measures_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwLiveMeasures *self = GW_LIVE_MEASURES(object);

  gw_object_set_flag(self, pspec, flag_of(self, id), g_value_get_boolean(value));
  go_on(self);
}

static void
gw_live_measures_class_init(GwLiveMeasuresClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_live_measures_get_property;
  object_class->set_property = gw_live_measures_set_property;
  object_class->dispose = gw_live_measures_dispose;
  object_class->finalize = gw_live_measures_finalize;

  properties[PROP_DETAILED] =
      g_param_spec_boolean("detailed", NULL, NULL, FALSE, GW_PARAM_READWRITE);
  properties[PROP_MARKS_IDLE] =
      g_param_spec_boolean("marks-idle", NULL, NULL, FALSE, GW_PARAM_READWRITE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
  changed_signal = gw_signal_new(klass, "changed");
  line_chosen_signal = gw_signal_new(klass, "line-chosen");
}

static void
gw_live_measures_init(GwLiveMeasures *self)
{
}

GwLiveMeasures *
gw_live_measures_new(GwResult *result)
{
  GwLiveMeasures *self = g_object_new(GW_TYPE_LIVE_MEASURES, NULL);

  self->result = g_object_ref(result);
  gw_watch(result, "notify::solution", follow_result, self);
  return self;
}

const GwMeasures *
gw_live_measures_get(GwLiveMeasures *self)
{
  return self->measures;
}

gboolean
gw_live_measures_is_busy(GwLiveMeasures *self)
{
  return self->job != NULL;
}

gboolean
gw_live_measures_is_slow(GwLiveMeasures *self)
{
  return self->job != NULL && self->slow;
}

gboolean
gw_live_measures_gave_up(GwLiveMeasures *self)
{
  return self->job == NULL && self->measures != NULL &&
         gw_measures_gave_up(self->measures, gw_result_get_level(self->result)->puzzle,
                             self->detailed ? GW_MEASURE_ALL : GW_MEASURE_LINES);
}

void
gw_live_measures_stop(GwLiveMeasures *self)
{
  self->stopped = self->job != NULL;
  gw_job_interrupt(self->job);
}

void
gw_live_measures_measure_longer(GwLiveMeasures *self)
{
  gw_live_measures_step_line(self, -(int)self->line);
  start_again(self, gw_limits_extend(self->limits));
}

guint
gw_live_measures_get_line(GwLiveMeasures *self)
{
  return self->line;
}

void
gw_live_measures_step_line(GwLiveMeasures *self, int by)
{
  if (self->measures == NULL || self->measures->lines == NULL || by == 0)
    return;

  int count = (int)gw_best_lines_count(self->measures->lines).value;
  self->line = ((int)self->line + by % count + count) % count;
  g_signal_emit(self, line_chosen_signal, 0);
  g_signal_emit(self, changed_signal, 0);
}

const GArray *
gw_live_measures_get_marks(GwLiveMeasures *self)
{
  return self->marks_idle && self->detailed && self->measures != NULL ? self->measures->idle_cells
                                                                      : NULL;
}
