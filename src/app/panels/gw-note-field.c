#include "gw-note-field.h"

#include <glib/gi18n.h>

/* A text view lays out a whole paragraph at once, so a longer note would hold up every change of
 * level. The field shows its beginning, and the dialog edits it. */
enum {
  LONGEST_NOTE = 4000
};

struct _GwNoteField {
  GwPanel parent_instance;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *placeholder;
  gboolean typing;
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE(GwNoteField, gw_note_field, GW_TYPE_PANEL)

static char *
get_text(GwNoteField *self)
{
  char *text = NULL;

  g_object_get(self->buffer, "text", &text, NULL);
  return text;
}

static void
show_note(GwNoteField *self)
{
  const GwEntry *entry = gw_document_get_shown(gw_panel_get_session(self)->document);

  if (entry == NULL || self->syncing)
    return;

  g_autofree char *shown = get_text(self);
  if (g_str_equal(shown, entry->note))
    return;

  g_autofree char *brief = gw_shorten(entry->note, LONGEST_NOTE);
  gboolean whole = g_str_equal(brief, entry->note);
  if (g_str_equal(shown, brief))
    return;

  self->syncing = TRUE;
  gtk_text_buffer_set_text(self->buffer, brief, -1);
  self->syncing = FALSE;
  gtk_text_view_set_editable(self->view, whole);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->view),
                              whole ? NULL : _("Press F2 to read or edit all of this note"));
}

static void
on_changed(GwNoteField *self)
{
  GwDocument *document = gw_panel_get_session(self)->document;

  gtk_widget_set_visible(self->placeholder, gtk_text_buffer_get_char_count(self->buffer) == 0);
  if (self->syncing || gw_document_get_shown(document) == NULL)
    return;

  g_autofree char *note = get_text(self);
  self->syncing = TRUE;
  if (!self->typing)
    gw_document_settle(document);
  self->typing = TRUE;
  gw_document_preview_note(document, note);
  self->syncing = FALSE;
}

static void
on_settle(GwNoteField *self)
{
  self->typing = FALSE;
}

static void
on_leave(GwNoteField *self)
{
  if (self->typing)
    gw_document_settle(gw_panel_get_session(self)->document);
}

static gboolean
give_up_focus(GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
  return TRUE;
}

static void
gw_note_field_bind(GwPanel *panel, GwSession *session)
{
  gw_watch(session->document, "entries-changed", show_note, panel);
  gw_watch(session->document, "notify::selected", show_note, panel);
  gw_watch(session->document, "settle", on_settle, panel);
}

static void
gw_note_field_class_init(GwNoteFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_note_field_bind;
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, give_up_focus, NULL);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/note-field.ui");
  gtk_widget_class_bind_template_child(widget_class, GwNoteField, view);
  gtk_widget_class_bind_template_child(widget_class, GwNoteField, buffer);
  gtk_widget_class_bind_template_child(widget_class, GwNoteField, placeholder);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_leave);
}

static void
gw_note_field_init(GwNoteField *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
