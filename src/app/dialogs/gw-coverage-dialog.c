#include "gw-coverage-dialog.h"

#include "gw-activity.h"
#include "gw-coverage.h"
#include "gw-export.h"

#include <glib/gi18n.h>

/* The gaps are closed in the same way every time. */
#define SEED 1

struct _GwCoverageDialog {
  GwDialog parent_instance;
  GwCoverage *coverage;
  AdwWindowTitle *title;
  GtkStack *stack;
  GwActivity *activity;
  GtkLabel *summary_label;
  GtkWidget *one_file_list;
  GtkSwitch *one_file_switch;
  GtkWidget *close_gaps_button;
  AdwBin *lists;
};

G_DEFINE_FINAL_TYPE(GwCoverageDialog, gw_coverage_dialog, GW_TYPE_DIALOG)

/* The data of either job. */
typedef struct {
  const GwJudge *judge;
  GPtrArray *groups;
  gboolean one_file;
  GwCoverage *coverage;
  GPtrArray *additions;
} Work;

static void
work_free(gpointer data)
{
  Work *work = data;

  g_clear_pointer(&work->groups, g_ptr_array_unref);
  g_clear_pointer(&work->coverage, gw_coverage_free);
  g_clear_pointer(&work->additions, g_ptr_array_unref);
  g_free(work);
}

static void
poll_work(gpointer owner, gpointer data)
{
  gw_activity_follow(GW_COVERAGE_DIALOG(owner)->activity, gw_dialog_get_job(owner));
}

static gboolean
exports_one_file(GwCoverageDialog *self, const GwJudge *judge)
{
  return judge->many_levels && gtk_switch_get_active(self->one_file_switch);
}

static void
start_work(GwCoverageDialog *self, const GwJobKind *kind, Work *work)
{
  gw_activity_show(self->activity, "", 0);
  gtk_stack_set_visible_child_name(self->stack, "busy");
  gw_dialog_start(self, kind, work);
}

/* The coverage counts only the levels of the judge's puzzle. */
static void
select_levels(GwCoverageDialog *self, GObject *row)
{
  GwDocument *document = gw_dialog_get_session(self)->document;
  const GArray *levels = g_object_get_data(row, "levels");
  g_autoptr(GArray) counted = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GtkBitset) selection = gtk_bitset_new_empty();

  if (self->coverage == NULL)
    return;
  for (guint i = 0; i < gw_document_get_n_levels(document); i++)
    if (gw_document_get_entry(document, i)->level->puzzle == self->coverage->judge->puzzle)
      g_array_append_val(counted, i);
  for (guint i = 0; i < levels->len; i++)
    if (g_array_index(levels, guint, i) < counted->len)
      gtk_bitset_add(selection, g_array_index(counted, guint, g_array_index(levels, guint, i)));
  gw_document_select_several(document, selection, gtk_bitset_get_minimum(selection));

  guint count = gw_document_get_n_selected(document);
  g_autofree char *text =
      g_strdup_printf(ngettext("Selected %u level", "Selected %u levels", count), count);
  gw_dialog_toast(self, text);
  gtk_window_close(GTK_WINDOW(self));
}

static void
lead_to_levels(GwCoverageDialog *self, GtkWidget *row, GArray *levels)
{
  g_object_set_data_full(G_OBJECT(row), "levels", g_array_ref(levels),
                         (GDestroyNotify)g_array_unref);
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
  gtk_widget_set_tooltip_text(row, _("Select These Levels"));
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name("go-next-symbolic"));
  gw_watch(row, "activated", select_levels, self);
}

static GtkWidget *
new_row(GwCoverageDialog *self, const GwCoverageItem *item)
{
  static const struct {
    const char *icon;
    const char *tone;
  } looks[] = {
      [GW_COVERED_NOT] = {"window-close-symbolic", "error"},
      [GW_COVERED_PARTLY] = {"dialog-warning-symbolic", "warning"},
      [GW_COVERED_FULLY] = {"object-select-symbolic", "success"},
  };
  g_autofree char *title = g_markup_escape_text(item->description, -1);
  g_autofree char *subtitle = g_markup_escape_text(item->status, -1);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, NULL);
  GtkWidget *icon = gtk_image_new_from_icon_name(looks[item->covered].icon);

  gw_widget_set_tone(icon, looks[item->covered].tone);
  adw_action_row_add_prefix(ADW_ACTION_ROW(row), icon);
  if (item->n_levels > 0)
    lead_to_levels(self, row, item->levels);
  return row;
}

/* The gaps come first. */
static void
add_group(GwCoverageDialog *self, GtkBox *box, GwCheckKind kind)
{
  const GwCoverage *coverage = self->coverage;
  AdwPreferencesGroup *group = NULL;

  for (GwCovered covered = GW_COVERED_NOT; covered <= GW_COVERED_FULLY; covered++) {
    for (guint i = 0; i < coverage->items->len; i++) {
      const GwCoverageItem *item = coverage->items->pdata[i];
      if (item->kind != kind || item->covered != covered)
        continue;

      if (group == NULL) {
        group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", gw_check_kind_title(kind), NULL);
        gtk_box_append(box, GTK_WIDGET(group));
      }
      adw_preferences_group_add(group, new_row(self, item));
    }
  }
}

static void
measure(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  work->coverage = gw_coverage_measure(work->judge, work->groups, GW_LIMITS_DEFAULT, progress,
                                       cancellable, error);
}

/* These jobs fail only on cancellation, and then nobody is told. */
static void
show_coverage(gpointer owner, gpointer data, const GError *error)
{
  GwCoverageDialog *self = owner;
  Work *work = data;
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 24);

  self->coverage = g_steal_pointer(&work->coverage);
  for (int kind = 0; kind < GW_N_CHECK_KINDS; kind++)
    add_group(self, GTK_BOX(box), kind);
  adw_bin_set_child(self->lists, box);
  gtk_label_set_text(self->summary_label, self->coverage->summary);
  gtk_widget_set_visible(self->close_gaps_button,
                         self->coverage->n_gaps >
                             (work->one_file ? 0 : self->coverage->n_file_gaps));
  gtk_stack_set_visible_child_name(self->stack, "coverage");
}

static void
start_measuring(GwCoverageDialog *self, const GwJudge *judge)
{
  static const GwJobKind kind = {measure, poll_work, show_coverage, work_free};
  g_autoptr(GPtrArray) entries = gw_session_entries_for(gw_dialog_get_session(self), judge);
  Work *work = g_new0(Work, 1);

  work->judge = judge;
  work->one_file = exports_one_file(self, judge);
  work->groups = gw_export_group(entries, work->one_file);
  start_work(self, &kind, work);
}

static void
close_gaps(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  work->additions = gw_coverage_close_gaps(work->coverage, work->one_file, SEED, GW_LIMITS_DEFAULT,
                                           progress, cancellable, error);
}

static void
add_levels(gpointer owner, gpointer data, const GError *error)
{
  Work *work = data;
  guint count = work->additions->len;
  g_autofree char *text =
      g_strdup_printf(ngettext("Added %u level", "Added %u levels", count), count);

  gw_document_append(gw_dialog_get_session(owner)->document, (GwEntry **)work->additions->pdata,
                     count);
  gw_dialog_toast(owner, text);
  start_measuring(owner, work->coverage->judge);
}

static void
on_close_gaps(GwCoverageDialog *self)
{
  static const GwJobKind kind = {close_gaps, poll_work, add_levels, work_free};

  if (self->coverage == NULL)
    return;

  Work *work = g_new0(Work, 1);
  work->coverage = g_steal_pointer(&self->coverage);
  work->one_file = exports_one_file(self, work->coverage->judge);
  start_work(self, &kind, work);
}

static void
on_one_file_changed(GwCoverageDialog *self)
{
  g_autoptr(GwCoverage) outdated = g_steal_pointer(&self->coverage);

  if (outdated != NULL)
    start_measuring(self, outdated->judge);
}

static void
gw_coverage_dialog_finalize(GObject *object)
{
  g_clear_pointer(&GW_COVERAGE_DIALOG(object)->coverage, gw_coverage_free);
  G_OBJECT_CLASS(gw_coverage_dialog_parent_class)->finalize(object);
}

static void
gw_coverage_dialog_class_init(GwCoverageDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_coverage_dialog_finalize;
  g_type_ensure(GW_TYPE_ACTIVITY);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/coverage-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwCoverageDialog, title);
  gtk_widget_class_bind_template_child(widget_class, GwCoverageDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, GwCoverageDialog, activity);
  gtk_widget_class_bind_template_child(widget_class, GwCoverageDialog, summary_label);
  gtk_widget_class_bind_template_child(widget_class, GwCoverageDialog, close_gaps_button);
  gtk_widget_class_bind_template_child(widget_class, GwCoverageDialog, one_file_list);
  gtk_widget_class_bind_template_child(widget_class, GwCoverageDialog, one_file_switch);
  gtk_widget_class_bind_template_child(widget_class, GwCoverageDialog, lists);
  gtk_widget_class_bind_template_callback(widget_class, on_one_file_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_close_gaps);
}

static void
gw_coverage_dialog_init(GwCoverageDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
gw_coverage_dialog_show(GtkWindow *parent, GwSession *session)
{
  GwCoverageDialog *self = gw_dialog_new(GW_TYPE_COVERAGE_DIALOG, parent, session);
  const GwJudge *judge = gw_result_get_judge(session->result);

  adw_window_title_set_subtitle(self->title, judge->name);
  gtk_widget_set_visible(self->one_file_list, judge->many_levels);
  g_settings_bind(session->settings, "export-one-file", self->one_file_switch, "active",
                  G_SETTINGS_BIND_DEFAULT);
  start_measuring(self, judge);
  gtk_window_present(GTK_WINDOW(self));
}
