#include "gw-sort-dialog.h"

#include "gw-activity.h"
#include "gw-ranking.h"

#include <glib/gi18n.h>

/* The rows of the choice of levels. */
enum {
  SCOPE_ALL,
  SCOPE_SELECTED,
};

struct _GwSortDialog {
  GwDialog parent_instance;
  GtkWidget *start_button;
  GtkStack *stack;
  GwActivity *activity;
  AdwComboRow *key_row; /* in the order of GwRankKey */
  GtkSwitch *largest_switch;
  AdwComboRow *scope_row;
};

G_DEFINE_FINAL_TYPE(GwSortDialog, gw_sort_dialog, GW_TYPE_DIALOG)

typedef struct {
  GArray *places; /* of guint: where each entry is in the document */
  GPtrArray *entries;
  GwRankOptions options;
  GArray *order;
  guint n_unknown;
} Sorting;

static void
sorting_free(gpointer data)
{
  Sorting *sorting = data;

  g_array_unref(sorting->places);
  g_ptr_array_unref(sorting->entries);
  g_hash_table_unref(sorting->options.known);
  g_clear_pointer(&sorting->order, g_array_unref);
  g_free(sorting);
}

static void
rank(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Sorting *sorting = data;

  sorting->order = gw_rank(sorting->entries, &sorting->options, &sorting->n_unknown, progress,
                           cancellable, error);
}

static void
show_progress(gpointer owner, gpointer data)
{
  gw_activity_follow(GW_SORT_DIALOG(owner)->activity, gw_dialog_get_job(owner));
}

static char *
describe_outcome(guint n_unknown, gboolean moved)
{
  if (n_unknown == 0)
    return g_strdup(moved ? _("Sorted") : _("The levels were in that order already"));
  return g_strdup_printf(ngettext("Sorted; %u unfinished or unproved level comes last",
                                  "Sorted; %u unfinished or unproved levels come last", n_unknown),
                         n_unknown);
}

/* The job fails only on cancellation, and then nobody is told. */
static void
reorder(gpointer owner, gpointer data, const GError *error)
{
  Sorting *sorting = data;
  GwDocument *document = gw_dialog_get_session(owner)->document;
  guint n_levels = gw_document_get_n_levels(document);
  guint revision = gw_document_get_revision(document);
  g_autofree guint *order = g_new(guint, n_levels);

  for (guint i = 0; i < n_levels; i++)
    order[i] = i;
  for (guint i = 0; i < sorting->places->len; i++)
    order[g_array_index(sorting->places, guint, i)] =
        g_array_index(sorting->places, guint, g_array_index(sorting->order, guint, i));
  gw_document_reorder(document, 0, order, n_levels);

  g_autofree char *text =
      describe_outcome(sorting->n_unknown, gw_document_get_revision(document) != revision);
  gw_dialog_toast(owner, text);
  gtk_window_close(owner);
}

static void
on_start(GwSortDialog *self)
{
  static const GwJobKind kind = {rank, show_progress, reorder, sorting_free};
  GwSession *session = gw_dialog_get_session(self);
  gboolean all = adw_combo_row_get_selected(self->scope_row) == SCOPE_ALL;
  Sorting *sorting = g_new0(Sorting, 1);

  sorting->places = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < gw_document_get_n_levels(session->document); i++)
    if (all || gtk_bitset_contains(gw_document_get_selection(session->document), i))
      g_array_append_val(sorting->places, i);
  sorting->entries = all ? gw_document_snapshot(session->document)
                         : gw_document_snapshot_selected(session->document);
  sorting->options = (GwRankOptions){
      adw_combo_row_get_selected(self->key_row),
      gtk_switch_get_active(self->largest_switch),
      gw_result_get_limits(session->result),
      gw_level_summaries_collect(session->summaries, sorting->entries),
  };
  gtk_widget_set_sensitive(self->start_button, FALSE);
  gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->activity));
  gw_dialog_start(self, &kind, sorting);
}

/* A file that was being read may arrive meanwhile. */
static void
on_entries_changed(GwSortDialog *self)
{
  if (gw_dialog_get_job(self) != NULL)
    on_start(self);
}

static void
gw_sort_dialog_class_init(GwSortDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(GW_TYPE_ACTIVITY);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/sort-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwSortDialog, start_button);
  gtk_widget_class_bind_template_child(widget_class, GwSortDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, GwSortDialog, activity);
  gtk_widget_class_bind_template_child(widget_class, GwSortDialog, key_row);
  gtk_widget_class_bind_template_child(widget_class, GwSortDialog, largest_switch);
  gtk_widget_class_bind_template_child(widget_class, GwSortDialog, scope_row);
  gtk_widget_class_bind_template_callback(widget_class, on_start);
}

static void
gw_sort_dialog_init(GwSortDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
gw_sort_dialog_show(GtkWindow *parent, GwSession *session)
{
  GwSortDialog *self = gw_dialog_new(GW_TYPE_SORT_DIALOG, parent, session);
  gboolean several = gw_document_get_n_selected(session->document) > 1;

  adw_combo_row_set_selected(self->scope_row, several ? SCOPE_SELECTED : SCOPE_ALL);
  gtk_widget_set_visible(GTK_WIDGET(self->scope_row), several);
  gw_watch(session->document, "entries-changed", on_entries_changed, self);
  gtk_widget_grab_focus(GTK_WIDGET(self->key_row));
  gtk_window_present(GTK_WINDOW(self));
}
