#include "gw-problems-dialog.h"

#include <glib/gi18n.h>

enum {
  MOST_SHOWN = 30
};

struct _GwProblemsDialog {
  GwDialog parent_instance;
  GClosure *accept;
  AdwWindowTitle *title;
  GtkLabel *summary_label;
  GtkListBox *list;
  GtkButton *accept_button;
};

G_DEFINE_FINAL_TYPE(GwProblemsDialog, gw_problems_dialog, GW_TYPE_DIALOG)

static void
on_accept(GwProblemsDialog *self)
{
  g_auto(GValue) parent = G_VALUE_INIT;

  g_value_init_from_instance(&parent, gtk_window_get_transient_for(GTK_WINDOW(self)));
  g_closure_invoke(self->accept, NULL, 1, &parent, NULL);
  gtk_window_close(GTK_WINDOW(self));
}

static void
gw_problems_dialog_finalize(GObject *object)
{
  g_clear_pointer(&GW_PROBLEMS_DIALOG(object)->accept, g_closure_unref);
  G_OBJECT_CLASS(gw_problems_dialog_parent_class)->finalize(object);
}

static void
gw_problems_dialog_class_init(GwProblemsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_problems_dialog_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/problems-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwProblemsDialog, title);
  gtk_widget_class_bind_template_child(widget_class, GwProblemsDialog, summary_label);
  gtk_widget_class_bind_template_child(widget_class, GwProblemsDialog, list);
  gtk_widget_class_bind_template_child(widget_class, GwProblemsDialog, accept_button);
  gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

static void
gw_problems_dialog_init(GwProblemsDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
add_problem(GwProblemsDialog *self, const GwReadProblem *problem)
{
  g_autoptr(GtkBuilder) row = gtk_builder_new_from_resource(GW_RESOURCE_PATH "/problem-row.ui");
  g_autofree char *place = g_strdup_printf(_("Line %d"), problem->line);
  g_autofree char *cause = gw_capitalise(problem->message);

  gtk_label_set_text(gw_part(row, "place"), place);
  gtk_label_set_text(gw_part(row, "cause"), cause);
  gw_label_show_text(gw_part(row, "excerpt"), *problem->excerpt != '\0' ? problem->excerpt : NULL);
  gtk_list_box_append(self->list, gw_part(row, "row"));
}

void
gw_problems_dialog_show(GtkWindow *parent, GwSession *session, const GwReading *reading,
                        const char *source, GClosure *accept)
{
  GwProblemsDialog *self = gw_dialog_new(GW_TYPE_PROBLEMS_DIALOG, parent, session);
  guint n_sound = reading->entries->len;
  guint n_problems = reading->problems->len;
  g_autofree char *offer = g_strdup_printf(
      ngettext("_Take the %u Sound Level", "_Take the %u Sound Levels", n_sound), n_sound);
  g_autofree char *summary = g_strdup_printf(
      ngettext("%u problem was found. Nothing was guessed, and your document is as it was.",
               "%u problems were found. Nothing was guessed, and your document is as it was.",
               n_problems),
      n_problems);

  self->accept = g_closure_ref(accept);
  g_closure_sink(accept);
  g_closure_set_marshal(accept, g_cclosure_marshal_VOID__VOID);
  adw_window_title_set_subtitle(self->title, source);
  gtk_label_set_text(self->summary_label, summary);
  for (guint i = 0; i < MIN(n_problems, MOST_SHOWN); i++)
    add_problem(self, reading->problems->pdata[i]);
  gw_button_set_label(self->accept_button, offer);
  gtk_widget_set_visible(GTK_WIDGET(self->accept_button), n_sound > 0);
  gtk_window_present(GTK_WINDOW(self));
}
