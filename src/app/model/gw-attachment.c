#include "gw-attachment.h"

#include "gw-detect-judge.h"
#include "gw-edited-code.h"
#include "gw-error.h"
#include "gw-guess.h"
#include "gw-job.h"
#include "gw-local-files.h"
#include "gw-observe.h"
#include "gw-registry.h"
#include "gw-source-code.h"
#include "gw-test-feed.h"

#include <glib/gi18n.h>
#include <stdlib.h>

enum {
  /* A stroke, and an editor's saving, are each a burst of changes. */
  QUIET_MILLISECONDS = 100,
  TYPING_MILLISECONDS = 700,
  MOST_BYTES_KEPT = 1 << 14, /* of what one run has printed */
};

struct _GwAttachment {
  GObject parent_instance;
  GwDocument *document;
  GwResult *result;

  GwSource *source; /* NULL if nothing is attached */
  char *name;
  char *code;
  gboolean has_new_edit;
  const GwJudge *judge; /* NULL until it has been worked out */
  gboolean has_shown_judge;
  GwRunLimits limits;
  const GwMistake *suspect;
  GFileMonitor *monitor;

  GwJob *build;
  guint build_source;
  GwProgram *program;
  GwReport *trouble;
  char *advice;

  GwJob *run;
  const GwLevel *running; /* borrowed from that job */
  guint run_source;
  GHashTable *reports; /* by the identity of the level */
  GwReport *too_large; /* stands for every huge level, so that none is kept for its report */
  GHashTable *runs;    /* likewise, those behind them, for the experiments */

  GwJob *experiments;
  GwLevel *observed; /* the level of that job, or of its result */
  GPtrArray *observations;
};

G_DEFINE_FINAL_TYPE(GwAttachment, gw_attachment, G_TYPE_OBJECT)

enum {
  PROP_NAME = 1,
  PROP_REPORTS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint edited_signal;
static guint judge_chosen_signal;

static void
notify_reports(GwAttachment *self)
{
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_REPORTS]);
}

/* The data of any of its jobs. */
typedef struct {
  const GwJudge *judge;
  GwSource *source;
  GwRunLimits limits;
  const GwMistake *suspect;
  GwProgram *program;
  GwLevel *level;
  GwReport *report;
  const GwJudge *usual; /* if the judge is to be worked out */
  char *code;
  GwTestRun *run;
  GPtrArray *known; /* of GwTestRun: how it has fared on the document */
  GPtrArray *observations;
} Work;

static Work *
work_new(GwAttachment *self)
{
  Work *work = g_new(Work, 1);

  *work = (Work){self->judge, gw_source_copy(self->source), self->limits, self->suspect};
  return work;
}

static void
work_free(gpointer data)
{
  Work *work = data;

  gw_source_free(work->source);
  g_clear_pointer(&work->program, gw_program_unref);
  g_clear_pointer(&work->level, gw_level_unref);
  g_clear_pointer(&work->report, gw_report_free);
  g_free(work->code);
  gw_test_run_unref(work->run);
  g_clear_pointer(&work->known, g_ptr_array_unref);
  g_clear_pointer(&work->observations, g_ptr_array_unref);
  g_free(work);
}

static guint
count_swept(GwAttachment *self)
{
  return MIN(gw_document_get_n_levels(self->document), GW_MAX_ATTACHED_LEVELS);
}

static const GwLevel *
next_level(GwAttachment *self)
{
  const GwLevel *level = gw_document_get_level(self->document);

  for (guint i = 0; level != NULL && gw_attachment_lookup(self, level) != NULL; i++)
    level = i < count_swept(self) ? gw_document_get_entry(self->document, i)->level : NULL;
  return level;
}

static void
run_level(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  g_autofree char *name = gw_source_describe(work->source);
  g_autoptr(GwInput) input = gw_input_new_take(
      gw_solve_for_judge(work->judge, work->level, GW_FIRST_LIMITS, cancellable, error));
  g_autoptr(GwTestRun) run = input != NULL ? gw_test_run_new(work->judge, work->program, input,
                                                             work->limits, cancellable, error)
                                           : NULL;

  if (run != NULL)
    work->report = gw_report_new_for_run(
        work->judge, name, run,
        gw_mistake_explains(work->suspect, work->judge, run) ? work->suspect : NULL, cancellable);
  if (run != NULL && run->process->output->len + run->process->errors->len <= MOST_BYTES_KEPT)
    work->run = g_steal_pointer(&run);
}

static void
experiment(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  g_auto(GwTester) tester = {work->judge, work->program, .cancellable = cancellable};

  gw_tester_init(&tester);
  gw_tester_record(&tester, work->run);
  for (guint i = 0; i < work->known->len; i++)
    gw_tester_record(&tester, work->known->pdata[i]);
  work->observations = gw_observe(&tester, work->run);
}

static void
end_experiments(gpointer owner, gpointer data, const GError *error)
{
  GwAttachment *self = owner;

  self->observations = g_steal_pointer(&((Work *)data)->observations);
  notify_reports(self);
}

static void
forget_observations(GwAttachment *self)
{
  gw_job_cancel(&self->experiments);
  g_clear_pointer(&self->observed, gw_level_unref);
  g_clear_pointer(&self->observations, g_ptr_array_unref);
}

/* Only once all the levels have been run, so that nothing is claimed which one of them refutes. */
static void
observe_level_shown(GwAttachment *self)
{
  static const GwJobKind kind = {experiment, NULL, end_experiments, work_free};
  const GwLevel *level = gw_document_get_level(self->document);
  const GwTestRun *shown = g_hash_table_lookup(self->runs, level);

  if (level == self->observed || shown == NULL || shown->verdict == GW_VERDICT_NO_FAILURE)
    return;

  Work *work = work_new(self);
  work->program = gw_program_ref(self->program);
  work->run = gw_test_run_ref(shown);
  work->known = g_ptr_array_new_with_free_func((GDestroyNotify)gw_test_run_unref);
  for (guint i = 0; i < count_swept(self); i++) {
    const GwTestRun *run =
        g_hash_table_lookup(self->runs, gw_document_get_entry(self->document, i)->level);
    if (run != NULL)
      g_ptr_array_add(work->known, gw_test_run_ref(run));
  }
  self->observed = gw_level_ref(level);
  gw_job_start(&self->experiments, &kind, work, self);
}

static void
forget_reports(GwAttachment *self)
{
  g_hash_table_remove_all(self->runs);
  g_hash_table_remove_all(self->reports);
}

static void run_next(GwAttachment *self);

static void
end_run(gpointer owner, gpointer data, const GError *error)
{
  GwAttachment *self = owner;
  Work *work = data;

  /* Each edit leaves behind the report on the level as it was. */
  if (g_hash_table_size(self->reports) > 4 * GW_MAX_ATTACHED_LEVELS)
    forget_reports(self);
  forget_observations(self);
  if (work->run != NULL)
    g_hash_table_insert(self->runs, work->level, g_steal_pointer(&work->run));
  g_hash_table_insert(self->reports, g_steal_pointer(&work->level),
                      error != NULL ? gw_report_new_not_run(error)
                                    : g_steal_pointer(&work->report));
  if (self->run_source == 0)
    run_next(self);
  notify_reports(self);
}

static void
run_next(GwAttachment *self)
{
  static const GwJobKind kind = {run_level, NULL, end_run, work_free};
  const GwLevel *level = self->program != NULL ? next_level(self) : NULL;

  if (level == NULL) {
    gw_job_cancel(&self->run);
    observe_level_shown(self);
  }
  if (level == NULL || (self->run != NULL && level == self->running))
    return;

  Work *work = work_new(self);
  work->program = gw_program_ref(self->program);
  self->running = work->level = gw_level_ref(level);
  gw_job_start(&self->run, &kind, work, self);
}

static gboolean
on_document_quiet(gpointer data)
{
  GW_ATTACHMENT(data)->run_source = 0;
  run_next(data);
  return G_SOURCE_REMOVE;
}

static void
follow_document(GwAttachment *self)
{
  if (self->program == NULL)
    return;
  if (gw_document_get_level(self->document) != self->observed)
    forget_observations(self);
  g_clear_handle_id(&self->run_source, g_source_remove);
  self->run_source = g_timeout_add(QUIET_MILLISECONDS, on_document_quiet, self);
  notify_reports(self);
}

static void
build_program(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  g_autofree char *reason = NULL;
  char *messages = NULL;

  work->code = gw_source_read_code(work->source);
  if (work->judge == NULL)
    work->judge =
        gw_detect_judge_or(work->usual, work->source, work->limits, &reason, cancellable, error);
  if (work->judge == NULL)
    return;
  work->program = gw_program_new(work->judge, work->source, &messages, cancellable, error);
  if (work->program != NULL)
    gw_test_run_unref(
        gw_supply_local_files(work->judge, work->program, work->limits, cancellable, error));
  else if (messages != NULL)
    work->report = gw_report_new_compile_error(messages);
}

static void follow_judge(GwAttachment *self);

static void
end_build(gpointer owner, gpointer data, const GError *error)
{
  GwAttachment *self = owner;
  Work *work = data;

  g_free(self->code);
  self->code = g_steal_pointer(&work->code);
  self->program = error == NULL ? g_steal_pointer(&work->program) : NULL;
  /* Code that does not build says too little of its judge. */
  if (self->program != NULL)
    self->judge = work->judge;
  self->trouble = error != NULL ? gw_report_new_not_run(error) : g_steal_pointer(&work->report);
  self->advice = self->program != NULL ? gw_advise_on_local_files(self->program)
                                       : g_strdup(self->trouble->advice);
  follow_judge(self);
  run_next(self);
  notify_reports(self);
}

static void
forget_program(GwAttachment *self)
{
  gw_job_cancel(&self->build);
  gw_job_cancel(&self->run);
  g_clear_handle_id(&self->build_source, g_source_remove);
  g_clear_handle_id(&self->run_source, g_source_remove);
  g_clear_pointer(&self->program, gw_program_unref);
  g_clear_pointer(&self->trouble, gw_report_free);
  g_clear_pointer(&self->advice, g_free);
  forget_observations(self);
  forget_reports(self);
}

static void
rebuild(GwAttachment *self)
{
  static const GwJobKind kind = {build_program, NULL, end_build, work_free};
  const GwJudge *shown = gw_result_get_judge(self->result);
  Work *work = work_new(self);

  work->usual = shown != NULL ? shown : gw_registry_puzzles()[0]->judges[0];
  forget_program(self);
  gw_job_start(&self->build, &kind, work, self);
  notify_reports(self);
}

static void
keep_edit(GwAttachment *self)
{
  if (self->has_new_edit)
    gw_edited_code_keep(self->code);
  self->has_new_edit = FALSE;
}

static gboolean
on_code_quiet(gpointer data)
{
  GwAttachment *self = data;
  g_autofree char *name = gw_source_describe(self->source);

  self->build_source = 0;
  self->suspect = NULL; /* that was a guess about the code as it was */
  keep_edit(self);
  rebuild(self);
  gw_object_set_text(self, properties[PROP_NAME], &self->name, name);
  return G_SOURCE_REMOVE;
}

/* A file that is written in place, and one that is renamed over it, both end with this hint. */
static void
on_file_changed(GwAttachment *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    return;
  g_clear_handle_id(&self->build_source, g_source_remove);
  self->build_source = g_timeout_add(QUIET_MILLISECONDS, on_code_quiet, self);
}

static void
watch_file(GwAttachment *self, const char *path)
{
  /* A link does not change when what it leads to is saved. */
  g_autofree char *target = realpath(path, NULL);
  g_autoptr(GFile) file = g_file_new_for_path(target != NULL ? target : path);

  self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    gw_watch(self->monitor, "changed", on_file_changed, self);
}

static void
follow_judge(GwAttachment *self)
{
  const GwJudge *judge = gw_result_get_judge(self->result);

  if (self->judge == NULL || judge == NULL || judge->puzzle != self->judge->puzzle)
    return;
  self->has_shown_judge |= judge == self->judge;
  if (!self->has_shown_judge || judge == self->judge)
    return;
  self->judge = judge;
  self->suspect = NULL;
  rebuild(self);
  g_signal_emit(self, judge_chosen_signal, 0, judge);
}

static void
forget_source(GwAttachment *self)
{
  keep_edit(self);
  forget_program(self);
  if (self->monitor != NULL)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  g_clear_pointer(&self->source, gw_source_free);
  g_clear_pointer(&self->code, g_free);
  self->judge = NULL;
  self->has_shown_judge = FALSE;
}

static void
gw_attachment_dispose(GObject *object)
{
  forget_source(GW_ATTACHMENT(object));
  G_OBJECT_CLASS(gw_attachment_parent_class)->dispose(object);
}

static void
gw_attachment_finalize(GObject *object)
{
  GwAttachment *self = GW_ATTACHMENT(object);

  g_free(self->name);
  gw_report_free(self->too_large);
  g_hash_table_unref(self->runs);
  g_hash_table_unref(self->reports);
  g_object_unref(self->document);
  g_object_unref(self->result);
  G_OBJECT_CLASS(gw_attachment_parent_class)->finalize(object);
}

static void
gw_attachment_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwAttachment *self = GW_ATTACHMENT(object);

  switch (id) {
  case PROP_NAME:
    g_value_set_string(value, self->name);
    break;
  case PROP_REPORTS:
    g_value_set_pointer(value, self->reports);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
gw_attachment_class_init(GwAttachmentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_attachment_get_property;
  object_class->dispose = gw_attachment_dispose;
  object_class->finalize = gw_attachment_finalize;

  properties[PROP_NAME] = g_param_spec_string("name", NULL, NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_REPORTS] = g_param_spec_pointer("reports", NULL, NULL, GW_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
  edited_signal = g_signal_new("edited", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  judge_chosen_signal = g_signal_new("judge-chosen", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
gw_attachment_init(GwAttachment *self)
{
  g_autoptr(GError) error =
      g_error_new(GW_ERROR, GW_ERROR_TOO_LARGE, _("Programs are tested on sides of up to %d"),
                  GW_ORDINARY_SIDE);

  self->too_large = gw_report_new_not_run(error);
  self->reports = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)gw_level_unref,
                                        (GDestroyNotify)gw_report_free);
  self->runs = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)gw_test_run_unref);
}

GwAttachment *
gw_attachment_new(GwDocument *document, GwResult *result)
{
  GwAttachment *self = g_object_new(GW_TYPE_ATTACHMENT, NULL);

  self->document = g_object_ref(document);
  self->result = g_object_ref(result);
  gw_watch(document, "notify::level", follow_document, self);
  gw_watch(document, "entries-changed", follow_document, self);
  gw_watch(document, "loading", gw_attachment_detach, self);
  gw_watch(result, "notify::judge", follow_judge, self);
  return self;
}

void
gw_attachment_attach(GwAttachment *self, const GwJudge *judge, const GwSource *source,
                     GwRunLimits limits, const GwMistake *suspect)
{
  g_autofree char *name = gw_source_describe(source);

  gw_attachment_detach(self);
  self->source = gw_source_copy(source);
  self->code = g_strdup(source->path == NULL ? source->text : NULL);
  self->judge = judge;
  self->limits = limits;
  self->suspect = suspect;
  if (source->path != NULL)
    watch_file(self, source->path);
  follow_judge(self);
  rebuild(self);
  gw_object_set_text(self, properties[PROP_NAME], &self->name, name);
}

void
gw_attachment_detach(GwAttachment *self)
{
  forget_source(self);
  gw_object_set_text(self, properties[PROP_NAME], &self->name, NULL);
  notify_reports(self);
}

void
gw_attachment_edit(GwAttachment *self, const char *code)
{
  g_return_if_fail(gw_attachment_is_editable(self));

  forget_program(self);
  gw_source_free(self->source);
  self->source = gw_source_copy(&(GwSource){.text = code});
  g_free(self->code);
  self->code = g_strdup(code);
  self->has_new_edit = TRUE;
  self->build_source = g_timeout_add(TYPING_MILLISECONDS, on_code_quiet, self);
  g_signal_emit(self, edited_signal, 0);
  notify_reports(self);
}

gboolean
gw_attachment_is_editable(GwAttachment *self)
{
  const GwSource *source = self->source;
  return source != NULL && source->path == NULL && source->text != NULL && source->name == NULL;
}

const GwSource *
gw_attachment_get_source(GwAttachment *self)
{
  return self->source;
}

const char *
gw_attachment_get_code(GwAttachment *self)
{
  return self->code;
}

const char *
gw_attachment_get_name(GwAttachment *self)
{
  return self->name;
}

const GwJudge *
gw_attachment_get_new_judge(GwAttachment *self)
{
  return self->has_shown_judge ? NULL : self->judge;
}

gboolean
gw_attachment_is_building(GwAttachment *self)
{
  return self->build != NULL || self->build_source != 0;
}

const GwReport *
gw_attachment_get_trouble(GwAttachment *self)
{
  return self->trouble;
}

const char *
gw_attachment_get_advice(GwAttachment *self)
{
  return self->advice;
}

const GwReport *
gw_attachment_lookup(GwAttachment *self, const GwLevel *level)
{
  if (self->program != NULL && level != NULL && gw_level_is_huge(level))
    return self->too_large;
  return g_hash_table_lookup(self->reports, level);
}

const GPtrArray *
gw_attachment_get_observations(GwAttachment *self)
{
  return self->observed == gw_document_get_level(self->document) ? self->observations : NULL;
}

void
gw_attachment_count(GwAttachment *self, guint *n_passed, guint *n_run)
{
  *n_passed = *n_run = 0;
  for (guint i = 0; i < count_swept(self); i++) {
    const GwReport *report =
        gw_attachment_lookup(self, gw_document_get_entry(self->document, i)->level);
    *n_passed += report != NULL && report->verdict == GW_VERDICT_NO_FAILURE;
    *n_run += report != NULL && report->verdict != GW_VERDICT_NOT_RUN;
  }
}
