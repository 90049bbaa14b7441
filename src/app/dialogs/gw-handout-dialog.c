#include "gw-handout-dialog.h"

#include "gw-activity.h"
#include "gw-print.h"
#include "gw-prompts.h"

#include <glib/gi18n.h>

/* The rows of the choice of levels. */
enum {
  SCOPE_ALL,
  SCOPE_SELECTED,
};

struct _GwHandoutDialog {
  GwDialog parent_instance;
  GtkWidget *start_button;
  GtkStack *stack;
  GtkWidget *options;
  GwActivity *activity;
  GtkEditable *title_row;
  AdwComboRow *scope_row;
  GtkSwitch *key_switch;
  GtkSwitch *notes_switch;
};

G_DEFINE_FINAL_TYPE(GwHandoutDialog, gw_handout_dialog, GW_TYPE_DIALOG)

typedef struct {
  GPtrArray *entries;
  char *title;
  GwHandoutOptions options;
  GwHandout *handout;
} Making;

static void
making_free(gpointer data)
{
  Making *making = data;

  g_ptr_array_unref(making->entries);
  g_free(making->title);
  g_hash_table_unref(making->options.known);
  g_clear_pointer(&making->handout, gw_handout_free);
  g_free(making);
}

static void
make(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Making *making = data;

  making->handout = gw_handout_new(making->entries, &making->options, progress, cancellable, error);
}

static void
show_progress(gpointer owner, gpointer data)
{
  gw_activity_follow(GW_HANDOUT_DIALOG(owner)->activity, gw_dialog_get_job(owner));
}

static void
refresh(GwDialog *dialog)
{
  GwHandoutDialog *self = GW_HANDOUT_DIALOG(dialog);
  gboolean busy = gw_dialog_get_job(self) != NULL;

  gtk_widget_set_sensitive(self->start_button, !busy);
  gtk_stack_set_visible_child(self->stack, busy ? GTK_WIDGET(self->activity) : self->options);
}

static void
mention_gaps(GwHandoutDialog *self, const Making *making)
{
  guint count = 0;

  for (guint i = 0; i < making->entries->len; i++)
    count += !gw_handout_check_level(making->handout, i, NULL);
  if (count == 0)
    return;

  g_autofree char *text = g_strdup_printf(
      ngettext("%u level is unfinished or unproved, and the handout says so",
               "%u levels are unfinished or unproved, and the handout says so", count),
      count);
  gw_dialog_toast(self, text);
}

static void
print(gpointer owner, gpointer data, const GError *error)
{
  GtkWindow *parent = gtk_window_get_transient_for(owner);
  Making *making = data;

  if (error != NULL) {
    refresh(owner);
    gw_alert(owner, _("Could Not Print"), error->message);
    return;
  }
  mention_gaps(owner, making);
  gtk_window_close(owner);
  gw_print_handout(parent, g_steal_pointer(&making->handout));
}

static void
on_start(GwHandoutDialog *self)
{
  static const GwJobKind kind = {make, show_progress, print, making_free};
  GwSession *session = gw_dialog_get_session(self);
  Making *making = g_new0(Making, 1);

  making->entries = adw_combo_row_get_selected(self->scope_row) == SCOPE_ALL
                        ? gw_document_snapshot(session->document)
                        : gw_document_snapshot_selected(session->document);
  making->title = g_strstrip(g_strdup(gtk_editable_get_text(self->title_row)));
  making->options = (GwHandoutOptions){
      making->title,
      gtk_switch_get_active(self->key_switch),
      gw_result_get_limits(session->result),
      gw_level_summaries_collect(session->summaries, making->entries),
      gtk_switch_get_active(self->notes_switch),
  };
  gw_dialog_start(self, &kind, making);
}

static void
gw_handout_dialog_class_init(GwHandoutDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_DIALOG_CLASS(klass)->refresh = refresh;
  g_type_ensure(GW_TYPE_ACTIVITY);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/handout-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwHandoutDialog, start_button);
  gtk_widget_class_bind_template_child(widget_class, GwHandoutDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, GwHandoutDialog, options);
  gtk_widget_class_bind_template_child(widget_class, GwHandoutDialog, activity);
  gtk_widget_class_bind_template_child(widget_class, GwHandoutDialog, title_row);
  gtk_widget_class_bind_template_child(widget_class, GwHandoutDialog, scope_row);
  gtk_widget_class_bind_template_child(widget_class, GwHandoutDialog, key_switch);
  gtk_widget_class_bind_template_child(widget_class, GwHandoutDialog, notes_switch);
  gtk_widget_class_bind_template_callback(widget_class, on_start);
}

static void
gw_handout_dialog_init(GwHandoutDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
gw_handout_dialog_show(GtkWindow *parent, GwSession *session, gboolean selected)
{
  GwHandoutDialog *self = gw_dialog_new(GW_TYPE_HANDOUT_DIALOG, parent, session);
  const char *title = gw_document_file_get_title(session->file);

  gtk_editable_set_text(self->title_row, title != NULL ? title : "");
  adw_combo_row_set_selected(self->scope_row, selected ? SCOPE_SELECTED : SCOPE_ALL);
  gtk_widget_set_visible(GTK_WIDGET(self->scope_row),
                         gw_document_get_n_levels(session->document) > 1);
  gtk_widget_grab_focus(GTK_WIDGET(self->title_row));
  gtk_window_present(GTK_WINDOW(self));
}
