#include "gw-level-row.h"

#include "gw-thumbnail.h"
#include "gw-ticks.h"

#include <glib/gi18n.h>

enum {
  LONGEST_TOOLTIP = 400,
};

struct _GwLevelRow {
  GwPanel parent_instance;
  GwLevelItem *item; /* NULL while the list has no use for the row */
  GwThumbnail *thumbnail;
  GtkWidget *texts; /* its first children are a label for each GwItemText */
  GtkLabel *failure_label;
  GtkImage *tick_icon;
};

G_DEFINE_FINAL_TYPE(GwLevelRow, gw_level_row, GW_TYPE_PANEL)

/* A list keeps many more rows than it shows, and maps only those in view. */
static void
follow_mapping(GwLevelRow *self)
{
  if (self->item != NULL)
    gw_level_item_set_in_view(self->item, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

/* Among several selected rows, marks the one whose level is on the board. */
static void
mark_if_shown(GwLevelRow *self)
{
  GwDocument *document = self->item != NULL ? gw_panel_get_session(self)->document : NULL;
  gboolean marked = document != NULL && gw_document_get_n_selected(document) > 1 &&
                    self->item->position == gw_document_get_selected(document);

  (marked ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self), "shown");
}

/* How the program fares on the level in Judge, and the user in Play. */
static void
show_marks(GwLevelRow *self)
{
  if (self->item == NULL)
    return;

  GwSession *session = gw_panel_get_session(self);
  const GwLevel *level = self->item->entry->level;
  const GwReport *report =
      session->view == GW_VIEW_JUDGE ? gw_attachment_lookup(session->attachment, level) : NULL;
  g_autofree char *text =
      report != NULL && report->entries != NULL ? g_strconcat("✗ ", report->title, NULL) : NULL;
  GwTick tick =
      session->view == GW_VIEW_PLAY ? gw_tick_get(session->settings, level) : GW_TICK_NONE;

  gw_label_show_text(self->failure_label, text);
  gtk_widget_set_visible(GTK_WIDGET(self->tick_icon), tick != GW_TICK_NONE);
  if (tick == GW_TICK_NONE)
    return;
  gtk_image_set_from_icon_name(self->tick_icon, tick == GW_TICK_BEST ? "starred-symbolic"
                                                                     : "object-select-symbolic");
  gw_widget_set_name_and_tooltip(GTK_WIDGET(self->tick_icon),
                                 tick == GW_TICK_BEST ? _("Solved With a Best Line") : _("Solved"));
}

/* Not by bindings: GTK 4.8 frees a template's while it still uses them if a child outlives the row.
 */
static void
show_item(GwLevelRow *self)
{
  GtkWidget *label = gtk_widget_get_first_child(self->texts);

  gw_thumbnail_set_level(self->thumbnail, self->item->entry->level);
  for (int i = 0; i < GW_N_ITEM_TEXTS; i++, label = gtk_widget_get_next_sibling(label))
    gw_label_show_text(GTK_LABEL(label), self->item->texts[i]);
  show_marks(self);
}

void
gw_level_row_set_item(GwLevelRow *self, GwLevelItem *item)
{
  if (item == self->item)
    return;
  if (self->item != NULL) {
    g_signal_handlers_disconnect_by_data(self->item, self);
    gw_level_item_set_in_view(self->item, FALSE);
  }
  g_set_object(&self->item, item);
  if (item == NULL)
    return;
  gw_watch(item, "changed", show_item, self);
  show_item(self);
  follow_mapping(self);
  mark_if_shown(self);
}

static gboolean
on_query_tooltip(GwLevelRow *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  if (self->item == NULL)
    return FALSE;

  const GwEntry *entry = self->item->entry;
  g_autofree char *whole =
      g_strjoin("\n", self->item->texts[GW_ITEM_NAME], _(entry->level->puzzle->name),
                gw_panel_get_session(self)->view != GW_VIEW_PLAY ? entry->note : NULL, NULL);
  g_autofree char *text = gw_shorten(g_strchomp(whole), LONGEST_TOOLTIP);
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

static GdkContentProvider *
on_drag_prepare(GwLevelRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(GTK_WIDGET(self->thumbnail));

  gtk_drag_source_set_icon(source, icon, 0, 0);
  return gdk_content_provider_new_typed(GW_TYPE_LEVEL_ROW, self);
}

/* Within a document the levels move; from another window they are copied. */
static gboolean
on_drop(GwLevelRow *self, const GValue *value)
{
  GwLevelRow *dragged = g_value_get_object(value);
  GwDocument *document = gw_panel_get_session(self)->document;
  GwDocument *source = gw_panel_get_session(dragged)->document;
  guint to = gw_level_row_get_position(self);

  if (!gw_level_row_show(dragged))
    return FALSE;
  if (source == document) {
    gw_document_move(document, to);
  } else {
    g_autoptr(GPtrArray) entries = gw_document_snapshot_selected(source);
    gw_document_append(document, (GwEntry **)entries->pdata, entries->len);
  }
  return TRUE;
}

static void
gw_level_row_dispose(GObject *object)
{
  gw_level_row_set_item(GW_LEVEL_ROW(object), NULL);
  G_OBJECT_CLASS(gw_level_row_parent_class)->dispose(object);
}

static void
gw_level_row_class_init(GwLevelRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = gw_level_row_dispose;

  g_type_ensure(GW_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/level-row.ui");
  gtk_widget_class_bind_template_child(widget_class, GwLevelRow, thumbnail);
  gtk_widget_class_bind_template_child(widget_class, GwLevelRow, texts);
  gtk_widget_class_bind_template_child(widget_class, GwLevelRow, failure_label);
  gtk_widget_class_bind_template_child(widget_class, GwLevelRow, tick_icon);
  gtk_widget_class_bind_template_callback(widget_class, follow_mapping);
  gtk_widget_class_bind_template_callback(widget_class, on_query_tooltip);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_prepare);
}

static void
gw_level_row_init(GwLevelRow *self)
{
  GtkDropTarget *target = gtk_drop_target_new(GW_TYPE_LEVEL_ROW, GDK_ACTION_MOVE);

  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

GtkWidget *
gw_level_row_new(GwSession *session)
{
  GtkWidget *row = g_object_new(GW_TYPE_LEVEL_ROW, NULL);

  gw_panels_bind(row, session);
  gw_watch(session->document, "notify::n-selected", mark_if_shown, row);
  gw_watch(session->attachment, "notify::reports", show_marks, row);
  gw_watch(session, "notify::view", show_marks, row);
  gw_watch(session->settings, "changed::" GW_TICKS_KEY, show_marks, row);
  return row;
}

guint
gw_level_row_get_position(GwLevelRow *self)
{
  return self->item != NULL ? self->item->position : GTK_INVALID_LIST_POSITION;
}

gboolean
gw_level_row_show(GwLevelRow *self)
{
  GwDocument *document = gw_panel_get_session(self)->document;
  guint position = gw_level_row_get_position(self);

  if (gtk_bitset_contains(gw_document_get_selection(document), position))
    gw_document_select_several(document, gw_document_get_selection(document), position);
  else
    gw_document_select(document, position);
  return position < gw_document_get_n_levels(document);
}
