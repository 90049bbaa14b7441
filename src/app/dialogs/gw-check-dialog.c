#include "gw-check-dialog.h"

#include "gw-activity.h"
#include "gw-judge-choice.h"
#include "gw-test-check.h"

#include <glib/gi18n.h>

enum {
  MOST_SHOWN = 200,
  MOST_MESSAGE_CHARACTERS = 300,
};

struct _GwCheckDialog {
  GwDialog parent_instance;
  GwTestFolder *folder;
  GwTestCheck *check; /* the one on show, or NULL */

  AdwWindowTitle *title;
  GtkDropDown *judge_choice;
  GtkStack *stack;
  GwActivity *activity;
  GtkLabel *summary_label;
  GtkListBox *list;
  AdwStatusPage *right_page;
};

G_DEFINE_FINAL_TYPE(GwCheckDialog, gw_check_dialog, GW_TYPE_DIALOG)

typedef struct {
  const GwJudge *judge; /* NULL for the one that suits the tests best */
  GwTestFolder *folder;
  GwLimits limits;
  GwTestCheck *check;
} Work;

static void
free_work(gpointer data)
{
  Work *work = data;

  gw_test_folder_unref(work->folder);
  g_clear_pointer(&work->check, gw_test_check_free);
  g_free(work);
}

static void
check_tests(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Work *work = data;

  work->check =
      gw_test_check_new(work->judge, work->folder, work->limits, progress, cancellable, error);
}

static void
poll_check(gpointer owner, gpointer data)
{
  gw_activity_follow(GW_CHECK_DIALOG(owner)->activity, gw_dialog_get_job(owner));
}

static void
add_row(GwCheckDialog *self, const GwTestFault *fault)
{
  int line = fault->problem.line;
  g_autofree char *place =
      /* Translators: a file and a line of it. */
      line > 0 ? g_strdup_printf(_("%1$s, line %2$d"), fault->name, line) : g_strdup(fault->name);
  g_autofree char *cause = gw_capitalise(fault->problem.message);
  g_autofree char *brief = gw_shorten(cause, MOST_MESSAGE_CHARACTERS);
  g_autofree char *title = g_markup_escape_text(place, -1);
  g_autofree char *subtitle = g_markup_escape_text(brief, -1);
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                   "activatable", fault->level != NULL, NULL);

  if (fault->level != NULL)
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
  gtk_list_box_append(self->list, GTK_WIDGET(row));
}

static void
end_check(gpointer owner, gpointer data, const GError *error)
{
  GwCheckDialog *self = owner;
  GwTestCheck *check = self->check = g_steal_pointer(&((Work *)data)->check);
  g_autofree char *outcome = gw_test_check_describe(check);
  g_autofree char *markup = g_markup_escape_text(outcome, -1);
  g_autoptr(GString) summary = g_string_new(outcome);

  if (check->faults->len > MOST_SHOWN)
    g_string_append_printf(g_string_append_c(summary, ' '),
                           ngettext("%u more problem is not shown.",
                                    "%u more problems are not shown.",
                                    check->faults->len - MOST_SHOWN),
                           check->faults->len - MOST_SHOWN);
  for (guint i = 0; i < MIN(check->faults->len, MOST_SHOWN); i++)
    add_row(self, check->faults->pdata[i]);
  gtk_label_set_text(self->summary_label, summary->str);
  adw_status_page_set_description(self->right_page, markup);
  gtk_stack_set_visible_child_name(self->stack, check->faults->len > 0 ? "faults" : "right");
  gtk_drop_down_set_selected(self->judge_choice, gw_judge_position(NULL, check->judge));
  gtk_widget_set_visible(GTK_WIDGET(self->judge_choice), TRUE);
  gw_result_set_judge(gw_dialog_get_session(self)->result, check->judge);
}

static void
start_check(GwCheckDialog *self, const GwJudge *judge)
{
  static const GwJobKind kind = {check_tests, poll_check, end_check, free_work};
  Work *work = g_new0(Work, 1);

  work->judge = judge;
  work->folder = gw_test_folder_ref(self->folder);
  work->limits = gw_result_get_limits(gw_dialog_get_session(self)->result);
  work->limits.seconds = MAX(work->limits.seconds, GW_LIMITS_DEFAULT.seconds);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0)) != NULL;)
    gtk_list_box_remove(self->list, GTK_WIDGET(row));
  g_clear_pointer(&self->check, gw_test_check_free);
  gtk_stack_set_visible_child_name(self->stack, "busy");
  gw_activity_show(self->activity, "", 0);
  gw_dialog_start(self, &kind, work);
}

static void
on_judge_chosen(GwCheckDialog *self)
{
  const GwJudge *judge = gw_judge_at(NULL, gtk_drop_down_get_selected(self->judge_choice));

  if (gtk_widget_get_visible(GTK_WIDGET(self->judge_choice)) && judge != NULL &&
      (self->check == NULL || judge != self->check->judge))
    start_check(self, judge);
}

/* Of equal levels, the very one that was read is the best. */
static void
on_row_activated(GwCheckDialog *self, GtkListBoxRow *row)
{
  const GwTestFault *fault = self->check->faults->pdata[gtk_list_box_row_get_index(row)];
  GwDocument *document = gw_dialog_get_session(self)->document;
  guint found = G_MAXUINT;

  for (guint i = 0; i < gw_document_get_n_levels(document); i++) {
    const GwLevel *level = gw_document_get_entry(document, i)->level;
    if (level == fault->level || (found == G_MAXUINT && gw_level_equal(level, fault->level)))
      found = i;
  }
  if (found != G_MAXUINT)
    gw_document_select(document, found);
  else
    gw_dialog_toast(self, _("That level has been changed or removed"));
}

static void
gw_check_dialog_finalize(GObject *object)
{
  GwCheckDialog *self = GW_CHECK_DIALOG(object);

  g_clear_pointer(&self->check, gw_test_check_free);
  g_clear_pointer(&self->folder, gw_test_folder_unref);
  G_OBJECT_CLASS(gw_check_dialog_parent_class)->finalize(object);
}

static void
gw_check_dialog_class_init(GwCheckDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_check_dialog_finalize;
  g_type_ensure(GW_TYPE_ACTIVITY);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/check-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, title);
  gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, judge_choice);
  gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, activity);
  gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, summary_label);
  gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, list);
  gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, right_page);
  gtk_widget_class_bind_template_callback(widget_class, on_judge_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void
gw_check_dialog_init(GwCheckDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
gw_check_dialog_show(GtkWindow *parent, GwSession *session, GwTestFolder *folder,
                     const char *source)
{
  GwCheckDialog *self = gw_dialog_new(GW_TYPE_CHECK_DIALOG, parent, session);
  g_autoptr(GListModel) judges = gw_judge_names(NULL);

  self->folder = gw_test_folder_ref(folder);
  adw_window_title_set_subtitle(self->title, source);
  gtk_drop_down_set_model(self->judge_choice, judges);
  gtk_window_set_modal(GTK_WINDOW(self), FALSE);
  start_check(self, NULL);
  gtk_window_present(GTK_WINDOW(self));
}
