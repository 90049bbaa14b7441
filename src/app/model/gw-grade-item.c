#include "gw-grade-item.h"

#include "gw-grade-table.h"

#include <glib/gi18n.h>

typedef enum {
  STAGE_WAITING,
  STAGE_RUNNING,
  STAGE_STOPPED,
  STAGE_GRADED,
} Stage;

struct _GwGradeItem {
  GObject parent_instance;
  GwGrading *grading;
  const GwGrade *grade;

  /* As last notified. */
  Stage stage;
  guint n_run;
  guint n_passed;
};

G_DEFINE_FINAL_TYPE(GwGradeItem, gw_grade_item, G_TYPE_OBJECT)

enum {
  PROP_NAME = 1,
  PROP_VERDICT,
  PROP_PASSED,
  PROP_SCORE,
  PROP_TIME,
  PROP_REMARK,
  PROP_TONE,
  PROP_N_PASSED,
  PROP_POINTS,
  PROP_SECONDS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
describe_passed(GwGradeItem *self)
{
  guint total = self->stage == STAGE_GRADED ? self->grading->n_tests : self->n_run;
  return total > 0 && self->stage != STAGE_STOPPED
             ? g_strdup_printf("%u / %u", self->n_passed, total)
             : NULL;
}

static const char *
name_stage(Stage stage)
{
  return stage == STAGE_WAITING   ? _("Waiting")
         : stage == STAGE_RUNNING ? _("Running…")
                                  : _("Stopped");
}

static const char *
tone_of(const GwReport *report)
{
  if (report == NULL)
    return "dim-label";
  if (report->verdict == GW_VERDICT_NOT_RUN)
    return "warning";
  return report->verdict == GW_VERDICT_NO_FAILURE ? "success" : "error";
}

static void
gw_grade_item_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwGradeItem *self = GW_GRADE_ITEM(object);
  const GwReport *report = self->stage == STAGE_GRADED ? self->grade->report : NULL;
  const GwUsage *peak = report != NULL && report->usage != NULL ? &report->peak : NULL;

  switch (id) {
  case PROP_NAME:
    g_value_set_string(value, self->grade->name);
    break;
  case PROP_VERDICT:
    g_value_set_string(value, report != NULL ? gw_verdict_title(report->verdict)
                                             : name_stage(self->stage));
    break;
  case PROP_PASSED:
    g_value_take_string(value, describe_passed(self));
    break;
  case PROP_SCORE:
    g_value_take_string(value, gw_grade_has_score(self->grade)
                                   ? g_strdup_printf("%u", self->grade->score.points)
                                   : NULL);
    break;
  case PROP_TIME:
    g_value_take_string(value, peak != NULL ? gw_usage_describe_time(peak) : NULL);
    break;
  case PROP_REMARK:
    g_value_take_string(value, report != NULL ? gw_grade_remark(self->grade) : NULL);
    break;
  case PROP_TONE:
    g_value_set_boxed(value, ((const char *[]){tone_of(report), NULL}));
    break;
  case PROP_N_PASSED:
    g_value_set_uint(value, self->n_passed);
    break;
  case PROP_POINTS:
    g_value_set_uint(value, report != NULL ? self->grade->score.points : 0);
    break;
  case PROP_SECONDS:
    g_value_set_double(value, peak != NULL ? gw_usage_time(peak) : 0);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
gw_grade_item_finalize(GObject *object)
{
  gw_grading_unref(GW_GRADE_ITEM(object)->grading);
  G_OBJECT_CLASS(gw_grade_item_parent_class)->finalize(object);
}

static void
gw_grade_item_class_init(GwGradeItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_grade_item_get_property;
  object_class->finalize = gw_grade_item_finalize;

  properties[PROP_NAME] = g_param_spec_string("name", NULL, NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_VERDICT] = g_param_spec_string("verdict", NULL, NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_PASSED] = g_param_spec_string("passed", NULL, NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_SCORE] = g_param_spec_string("score", NULL, NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_TIME] = g_param_spec_string("time", NULL, NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_REMARK] = g_param_spec_string("remark", NULL, NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_TONE] = g_param_spec_boxed("tone", NULL, NULL, G_TYPE_STRV, GW_PARAM_READABLE);
  properties[PROP_N_PASSED] =
      g_param_spec_uint("n-passed", NULL, NULL, 0, G_MAXUINT, 0, GW_PARAM_READABLE);
  properties[PROP_POINTS] =
      g_param_spec_uint("points", NULL, NULL, 0, G_MAXUINT, 0, GW_PARAM_READABLE);
  properties[PROP_SECONDS] =
      g_param_spec_double("seconds", NULL, NULL, 0, G_MAXDOUBLE, 0, GW_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
gw_grade_item_init(GwGradeItem *self)
{
}

GwGradeItem *
gw_grade_item_new(GwGrading *grading, guint index)
{
  GwGradeItem *self = g_object_new(GW_TYPE_GRADE_ITEM, NULL);

  self->grading = gw_grading_ref(grading);
  self->grade = &grading->grades[index];
  return self;
}

const GwGrade *
gw_grade_item_get_grade(GwGradeItem *self)
{
  return self->grade;
}

gboolean
gw_grade_item_update(GwGradeItem *self, gboolean is_running)
{
  const GwGrade *grade = self->grade;
  Stage stage = grade->report != NULL ? STAGE_GRADED
                : !is_running         ? STAGE_STOPPED
                : grade->began        ? STAGE_RUNNING
                                      : STAGE_WAITING;

  if (stage == self->stage && grade->n_run == self->n_run)
    return FALSE;
  self->stage = stage;
  self->n_passed = grade->n_passed;
  self->n_run = grade->n_run;
  for (int id = PROP_VERDICT; id < N_PROPS; id++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
  return stage == STAGE_GRADED;
}
