#include "gw-repair-dialog.h"

#include "gw-activity.h"
#include "gw-repair.h"
#include "gw-thumbnail.h"

#include <glib/gi18n.h>

enum {
  N_OFFERS = 3
};

struct _GwRepairDialog {
  GwDialog parent_instance;
  GwLevel *level;
  GwRepairs *repairs; /* NULL while it searches */

  GtkStack *stack;
  GwActivity *activity;
  GtkLabel *summary_label;
  GtkWidget *legend_label;
  GtkBox *cards;
};

G_DEFINE_FINAL_TYPE(GwRepairDialog, gw_repair_dialog, GW_TYPE_DIALOG)

typedef struct {
  GwLevel *level;
  GwRect keep;
  GwRepairs *repairs;
} Search;

static void
search_free(gpointer data)
{
  Search *search = data;

  gw_level_unref(search->level);
  g_clear_pointer(&search->repairs, gw_repairs_free);
  g_free(search);
}

static void
run_search(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Search *search = data;

  search->repairs =
      gw_repair(search->level, search->keep, N_OFFERS, GW_FIRST_LIMITS, progress, cancellable);
}

static void
poll_search(gpointer owner, gpointer data)
{
  gw_activity_follow(GW_REPAIR_DIALOG(owner)->activity, gw_dialog_get_job(owner));
}

static void
use_offer(GwRepairDialog *self, GtkWidget *button)
{
  GwDocument *document = gw_dialog_get_session(self)->document;

  /* A file that was still being read may have brought another level to the front. */
  if (gw_document_get_level(document) == self->level)
    gw_document_edit(document, g_object_get_data(G_OBJECT(button), "level"));
  else
    gw_dialog_toast(self, _("Another level is shown now, so nothing was changed"));
  gtk_window_close(GTK_WINDOW(self));
}

static void
add_card(GwRepairDialog *self, const GwRepair *repair)
{
  guint n_changes = repair->changes->len;
  g_autofree char *changes =
      g_strdup_printf(ngettext("%u cell changed", "%u cells changed", n_changes), n_changes);
  g_autofree char *answer = gw_solution_describe(&repair->solution, repair->level->puzzle);
  g_autoptr(GtkBuilder) card = gtk_builder_new_from_resource(GW_RESOURCE_PATH "/repair-card.ui");

  gw_thumbnail_set_level(gw_part(card, "thumbnail"), repair->level);
  gw_thumbnail_outline(gw_part(card, "thumbnail"), repair->changes);
  gtk_label_set_text(gw_part(card, "changes"), changes);
  gtk_label_set_text(gw_part(card, "answer"), answer);
  g_object_set_data(gw_part(card, "button"), "level", repair->level);
  g_signal_connect_swapped(gw_part(card, "button"), "clicked", G_CALLBACK(use_offer), self);
  gtk_box_append(self->cards, gw_part(card, "card"));
}

static void
end_search(gpointer owner, gpointer data, const GError *error)
{
  GwRepairDialog *self = owner;
  Search *search = data;
  g_autofree char *summary = gw_repairs_describe(search->repairs);

  self->repairs = g_steal_pointer(&search->repairs);
  gtk_label_set_text(self->summary_label, summary);
  gtk_widget_set_visible(self->legend_label, self->repairs->offers->len > 0);
  for (guint i = 0; i < self->repairs->offers->len; i++)
    add_card(self, self->repairs->offers->pdata[i]);
  gtk_stack_set_visible_child_name(self->stack, "offers");
}

static void
on_stop(GwRepairDialog *self)
{
  gw_job_interrupt(gw_dialog_get_job(self));
}

static void
gw_repair_dialog_finalize(GObject *object)
{
  GwRepairDialog *self = GW_REPAIR_DIALOG(object);

  gw_level_unref(self->level);
  g_clear_pointer(&self->repairs, gw_repairs_free);
  G_OBJECT_CLASS(gw_repair_dialog_parent_class)->finalize(object);
}

static void
gw_repair_dialog_class_init(GwRepairDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_repair_dialog_finalize;
  g_type_ensure(GW_TYPE_ACTIVITY);
  g_type_ensure(GW_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/repair-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwRepairDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, GwRepairDialog, activity);
  gtk_widget_class_bind_template_child(widget_class, GwRepairDialog, summary_label);
  gtk_widget_class_bind_template_child(widget_class, GwRepairDialog, legend_label);
  gtk_widget_class_bind_template_child(widget_class, GwRepairDialog, cards);
  gtk_widget_class_bind_template_callback(widget_class, on_stop);
}

static void
gw_repair_dialog_init(GwRepairDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
gw_repair_dialog_show(GtkWindow *parent, GwSession *session)
{
  static const GwJobKind kind = {run_search, poll_search, end_search, search_free};

  if (gw_result_get_solution(session->result)->status != GW_STATUS_UNSOLVABLE)
    return;

  GwRepairDialog *self = gw_dialog_new(GW_TYPE_REPAIR_DIALOG, parent, session);
  Search *search = g_new(Search, 1);

  self->level = gw_level_ref(gw_result_get_level(session->result));
  *search = (Search){gw_level_ref(self->level), gw_tools_get_selection(session->tools)};
  gw_activity_show(self->activity, "", 0);
  gw_dialog_start(self, &kind, search);
  gtk_window_present(GTK_WINDOW(self));
}
