#include "gw-sidebar.h"

#include "gw-level-list.h"
#include "gw-level-row.h"
#include "gw-note-field.h"
#include "gw-registry.h"

#include <glib/gi18n.h>

struct _GwSidebar {
  GwPanel parent_instance;
  GtkListView *list;
  GMenu *blanks;
  GMenu *examples;
  GtkPopover *context_menu;
  guint scroll_source;
  guint describe_source;
};

G_DEFINE_FINAL_TYPE(GwSidebar, gw_sidebar, GW_TYPE_PANEL)

static void
follow_item(GwLevelRow *row, GParamSpec *pspec, GtkListItem *item)
{
  gw_level_row_set_item(row, gtk_list_item_get_item(item));
}

static void
set_up_row(GwSidebar *self, GtkListItem *item)
{
  GtkWidget *row = gw_level_row_new(gw_panel_get_session(self));

  gw_watch(item, "notify::item", follow_item, row);
  follow_item(GW_LEVEL_ROW(row), NULL, item);
  gtk_list_item_set_child(item, row);
}

static gboolean
describe_level(gpointer self)
{
  GW_SIDEBAR(self)->describe_source = 0;
  gtk_widget_activate_action(self, "win.describe-level", NULL);
  return G_SOURCE_REMOVE;
}

/* A dialog that opens in the middle of the press would leave the row looking pressed. In Play a
 * double click must not show the note. */
static void
on_activate(GwSidebar *self)
{
  if (self->describe_source == 0 && gw_panel_get_session(self)->view != GW_VIEW_PLAY)
    self->describe_source = g_idle_add_full(G_PRIORITY_HIGH, describe_level, self, NULL);
}

static void
on_secondary_click(GwSidebar *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
  GtkWidget *row = picked != NULL ? gtk_widget_get_ancestor(picked, GW_TYPE_LEVEL_ROW) : NULL;

  if (row == NULL || !gw_level_row_show(GW_LEVEL_ROW(row)))
    return;
  gtk_popover_set_pointing_to(self->context_menu, &(GdkRectangle){(int)x, (int)y, 1, 1});
  gtk_popover_popup(self->context_menu);
}

static gboolean
scroll_to_selected(gpointer data)
{
  GwSidebar *self = data;
  GwDocument *document = gw_panel_get_session(self)->document;
  guint selected = gw_document_get_selected(document);

  self->scroll_source = 0;
  if (gw_document_get_shown(document) == NULL)
    return G_SOURCE_REMOVE;
  gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", selected);
  /* A click with Shift selects from the row that the list itself selected last. */
  if (gw_document_get_n_selected(document) == 1)
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.select-item", "(ubb)", selected, FALSE,
                               FALSE);
  return G_SOURCE_REMOVE;
}

/* Once the list has laid out its new rows. */
static void
on_selected(GwSidebar *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add(scroll_to_selected, self);
}

static void
gw_sidebar_bind(GwPanel *panel, GwSession *session)
{
  g_autoptr(GwLevelList) levels = gw_level_list_new(session);

  gtk_list_view_set_model(GW_SIDEBAR(panel)->list, GTK_SELECTION_MODEL(levels));
  gw_watch(session->document, "notify::selected", on_selected, panel);
}

static void
gw_sidebar_dispose(GObject *object)
{
  g_clear_handle_id(&GW_SIDEBAR(object)->scroll_source, g_source_remove);
  g_clear_handle_id(&GW_SIDEBAR(object)->describe_source, g_source_remove);
  G_OBJECT_CLASS(gw_sidebar_parent_class)->dispose(object);
}

static void
gw_sidebar_class_init(GwSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = gw_sidebar_dispose;
  GW_PANEL_CLASS(klass)->bind = gw_sidebar_bind;
  g_type_ensure(GW_TYPE_NOTE_FIELD);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/sidebar.ui");
  gtk_widget_class_bind_template_child(widget_class, GwSidebar, list);
  gtk_widget_class_bind_template_child(widget_class, GwSidebar, blanks);
  gtk_widget_class_bind_template_child(widget_class, GwSidebar, examples);
  gtk_widget_class_bind_template_child(widget_class, GwSidebar, context_menu);
  gtk_widget_class_bind_template_callback(widget_class, set_up_row);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
  gtk_widget_class_bind_template_callback(widget_class, on_secondary_click);
}

static void
list_puzzles(GMenu *menu, const char *action)
{
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++) {
    g_autofree char *detailed = g_strconcat(action, "::", (*puzzle)->id, NULL);
    g_menu_append(menu, _((*puzzle)->name), detailed);
  }
}

static void
gw_sidebar_init(GwSidebar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  list_puzzles(self->blanks, "win.add-blank");
  list_puzzles(self->examples, "win.add-example");
}
