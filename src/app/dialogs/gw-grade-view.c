#include "gw-grade-view.h"

#include "gw-grade-item.h"
#include "gw-grade-table.h"
#include "gw-widget-util.h"

#include <glib/gi18n.h>

struct _GwGradeView {
  AdwBin parent_instance;
  GwGrading *grading; /* NULL at first */
  GListStore *items;
  GtkColumnView *table;
  GtkLabel *summary_label;
};

G_DEFINE_FINAL_TYPE(GwGradeView, gw_grade_view, ADW_TYPE_BIN)

static guint activated_signal;

typedef struct {
  const char *title;
  const char *text;   /* the items' property that it shows */
  const char *number; /* the one that it sorts by; NULL for that text */
  int characters;     /* the most that it asks room for, before it wraps; 0 if it never does */
  gboolean expands;
  gboolean is_toned;
} Column;

static GtkExpression *
property_of(GtkExpression *item, const char *name)
{
  return gtk_property_expression_new(GW_TYPE_GRADE_ITEM, item, name);
}

static void
bind_to_item(GtkListItem *cell, const char *name, GtkWidget *label, const char *target)
{
  gtk_expression_bind(
      property_of(gtk_property_expression_new(GTK_TYPE_LIST_ITEM, NULL, "item"), name), label,
      target, cell);
}

static void
set_up_cell(GtkListItemFactory *factory, GtkListItem *cell, const Column *column)
{
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "xalign", column->number != NULL ? 1.0 : 0.0, "wrap",
                   column->characters > 0, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                   column->characters > 0 ? column->characters : -1, NULL);

  bind_to_item(cell, column->text, label, "label");
  if (column->is_toned)
    bind_to_item(cell, "tone", label, "css-classes");
  if (column->number != NULL)
    gtk_widget_add_css_class(label, "numeric");
  gtk_list_item_set_child(cell, label);
}

static void
add_column(GwGradeView *self, Column column)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_autoptr(GtkColumnViewColumn) view = gtk_column_view_column_new(column.title, factory);
  g_autoptr(GtkSorter) sorter =
      column.number != NULL ? GTK_SORTER(gtk_numeric_sorter_new(property_of(NULL, column.number)))
                            : GTK_SORTER(gtk_string_sorter_new(property_of(NULL, column.text)));
  Column *kept = g_memdup2(&column, sizeof column);

  g_object_set_data_full(G_OBJECT(factory), "column", kept, g_free);
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), kept);
  gtk_column_view_column_set_sorter(view, sorter);
  gtk_column_view_column_set_expand(view, column.expands);
  gtk_column_view_append_column(self->table, view);
}

static void
on_activate(GwGradeView *self, guint position)
{
  g_autoptr(GwGradeItem) item =
      g_list_model_get_item(G_LIST_MODEL(gtk_column_view_get_model(self->table)), position);

  if (gw_grade_item_get_grade(item)->report != NULL)
    g_signal_emit(self, activated_signal, 0, gw_grade_item_get_grade(item));
}

static void
gw_grade_view_finalize(GObject *object)
{
  GwGradeView *self = GW_GRADE_VIEW(object);

  g_clear_pointer(&self->grading, gw_grading_unref);
  g_object_unref(self->items);
  G_OBJECT_CLASS(gw_grade_view_parent_class)->finalize(object);
}

static void
gw_grade_view_class_init(GwGradeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_grade_view_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/grade-view.ui");
  gtk_widget_class_bind_template_child(widget_class, GwGradeView, table);
  gtk_widget_class_bind_template_child(widget_class, GwGradeView, summary_label);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
  activated_signal = g_signal_new("activated", GW_TYPE_GRADE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
gw_grade_view_init(GwGradeView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->items = g_list_store_new(GW_TYPE_GRADE_ITEM);
  add_column(self, (Column){_("Name"), "name", .characters = 24});
  add_column(self, (Column){_("Verdict"), "verdict", .is_toned = TRUE});
  add_column(self, (Column){C_("tests", "Passed"), "passed", "n-passed"});
  add_column(self, (Column){_("Score"), "score", "points"});
  add_column(self, (Column){_("Slowest"), "time", "seconds"});
  add_column(self, (Column){_("Remark"), "remark", .characters = 12, .expands = TRUE});

  g_autoptr(GtkNoSelection) rows = gtk_no_selection_new(
      G_LIST_MODEL(gtk_sort_list_model_new(G_LIST_MODEL(g_object_ref(self->items)),
                                           g_object_ref(gtk_column_view_get_sorter(self->table)))));
  gtk_column_view_set_model(self->table, GTK_SELECTION_MODEL(rows));
}

void
gw_grade_view_set_grading(GwGradeView *self, GwGrading *grading)
{
  g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_object_unref);

  for (guint i = 0; i < grading->n_grades; i++)
    g_ptr_array_add(items, gw_grade_item_new(grading, i));
  g_list_store_splice(self->items, 0, g_list_model_get_n_items(G_LIST_MODEL(self->items)),
                      items->pdata, items->len);
  g_clear_pointer(&self->grading, gw_grading_unref);
  self->grading = gw_grading_ref(grading);
  gtk_label_set_text(self->summary_label, "");
}

void
gw_grade_view_update(GwGradeView *self, gboolean is_running)
{
  gboolean has_news = FALSE;

  if (self->grading == NULL)
    return;
  for (guint i = 0; i < self->grading->n_grades; i++) {
    g_autoptr(GwGradeItem) item = g_list_model_get_item(G_LIST_MODEL(self->items), i);
    has_news |= gw_grade_item_update(item, is_running);
  }
  if (!has_news && is_running)
    return;

  g_autofree char *summary = gw_grading_summarise(self->grading);
  gtk_label_set_text(self->summary_label, summary);
  gtk_sorter_changed(gtk_column_view_get_sorter(self->table), GTK_SORTER_CHANGE_DIFFERENT);
}
