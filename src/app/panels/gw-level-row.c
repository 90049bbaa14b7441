#include "gw-level-row.h"

#include "gw-thumbnail.h"

#include <glib/gi18n.h>

struct _GwLevelRow {
  GwPanel parent_instance;
  guint position;
  GwThumbnail *thumbnail;
  GtkLabel *name_label;
  GtkLabel *answer_label;
  GtkLabel *twin_label;
};

G_DEFINE_FINAL_TYPE(GwLevelRow, gw_level_row, GW_TYPE_PANEL)

static char *
describe_twin(GwSession *session, guint position)
{
  const GPtrArray *entries = gw_document_get_entries(session->document);
  int twin = gw_level_summaries_twin(session->summaries, position);

  if (twin < 0 || (guint)twin >= entries->len)
    return NULL;

  g_autofree char *name = gw_entry_display_name(entries->pdata[twin], twin);
  /* Translators: the same up to rotation or mirror; %s is the name of a level. */
  return g_strdup_printf(_("Same as %s"), name);
}

static void
refresh(GwLevelRow *self)
{
  GwSession *session = gw_panel_get_session(self);
  const GPtrArray *entries = gw_document_get_entries(session->document);

  if (self->position >= entries->len)
    return;

  const GwEntry *entry = entries->pdata[self->position];
  gboolean shown = self->position == gw_document_get_selected(session->document);
  const GwLevel *level = shown ? gw_document_get_level(session->document) : entry->level;
  const char *answer = gw_level_summaries_answer(session->summaries, level);
  g_autofree char *name = gw_entry_display_name(entry, self->position);
  g_autofree char *twin = describe_twin(session, self->position);

  gw_thumbnail_set_level(self->thumbnail, level);
  gtk_label_set_text(self->name_label, name);
  gtk_label_set_text(self->answer_label, answer != NULL ? answer : _("Solving…"));
  gw_label_show_text(self->twin_label, twin);
}

static gboolean
on_query_tooltip(GwLevelRow *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const GPtrArray *entries = gw_document_get_entries(gw_panel_get_session(self)->document);

  if (self->position >= entries->len)
    return FALSE;

  const GwEntry *entry = entries->pdata[self->position];
  g_autofree char *text = g_strjoin("\n", gtk_label_get_text(self->name_label),
                                    _(entry->level->puzzle->name), entry->note, NULL);
  gtk_tooltip_set_text(tooltip, g_strchomp(text));
  return TRUE;
}

static void
follow_item(GwLevelRow *self, GParamSpec *unused, GtkListItem *item)
{
  self->position = gtk_list_item_get_position(item);
  refresh(self);
}

static GdkContentProvider *
on_drag_prepare(GwLevelRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(GTK_WIDGET(self->thumbnail));

  gtk_drag_source_set_icon(source, icon, 0, 0);
  return gdk_content_provider_new_typed(GW_TYPE_LEVEL_ROW, self);
}

/* Within a document a level moves; from another window it is copied. */
static gboolean
on_drop(GwLevelRow *self, const GValue *value)
{
  GwLevelRow *dragged = g_value_get_object(value);
  GwDocument *document = gw_panel_get_session(self)->document;
  GwDocument *source = gw_panel_get_session(dragged)->document;
  guint from = dragged->position;
  guint to = self->position;

  gw_document_settle(source);
  if (from >= gw_document_get_entries(source)->len)
    return FALSE;
  if (source == document) {
    gw_document_select(document, from);
    gw_document_move(document, to);
  } else {
    gw_document_append(document, (GwEntry **)&gw_document_get_entries(source)->pdata[from], 1);
  }
  return TRUE;
}

static void
gw_level_row_bind(GwPanel *panel, GwSession *session)
{
  gw_model_watch(session->summaries, G_CALLBACK(refresh), panel);
}

static void
gw_level_row_class_init(GwLevelRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_level_row_bind;
  g_type_ensure(GW_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/level-row.ui");
  gtk_widget_class_bind_template_child(widget_class, GwLevelRow, thumbnail);
  gtk_widget_class_bind_template_child(widget_class, GwLevelRow, name_label);
  gtk_widget_class_bind_template_child(widget_class, GwLevelRow, answer_label);
  gtk_widget_class_bind_template_child(widget_class, GwLevelRow, twin_label);
  gtk_widget_class_bind_template_callback(widget_class, on_query_tooltip);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_prepare);
}

static void
gw_level_row_init(GwLevelRow *self)
{
  GtkDropTarget *target = gtk_drop_target_new(GW_TYPE_LEVEL_ROW, GDK_ACTION_MOVE);

  self->position = GTK_INVALID_LIST_POSITION;
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

GtkWidget *
gw_level_row_new(GwSession *session, GtkListItem *item)
{
  GtkWidget *row = g_object_new(GW_TYPE_LEVEL_ROW, NULL);

  gw_panels_bind(row, session);
  g_signal_connect_object(item, "notify::position", G_CALLBACK(follow_item), row,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(item, "notify::item", G_CALLBACK(follow_item), row, G_CONNECT_SWAPPED);
  return row;
}

guint
gw_level_row_position(GwLevelRow *self)
{
  return self->position;
}
