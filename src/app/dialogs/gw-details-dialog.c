#include "gw-details-dialog.h"

struct _GwDetailsDialog {
  GwDialog parent_instance;
  GtkEditable *name_row;
  GtkTextBuffer *note_buffer;
};

G_DEFINE_FINAL_TYPE(GwDetailsDialog, gw_details_dialog, GW_TYPE_DIALOG)

static void
on_apply(GwDetailsDialog *self)
{
  GwDocument *document = gw_dialog_get_session(self)->document;
  g_autofree char *note = NULL;

  g_signal_handlers_disconnect_by_func(document, on_apply, self);
  g_object_get(self->note_buffer, "text", &note, NULL);
  gw_document_describe(document, gtk_editable_get_text(self->name_row), note);
  gtk_window_close(GTK_WINDOW(self));
}

/* A closed dialog may linger, and what was typed in it has been given up. */
static gboolean
gw_details_dialog_close_request(GtkWindow *window)
{
  g_signal_handlers_disconnect_by_data(gw_dialog_get_session(window)->document, window);
  return GTK_WINDOW_CLASS(gw_details_dialog_parent_class)->close_request(window);
}

static void
gw_details_dialog_class_init(GwDetailsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GTK_WINDOW_CLASS(klass)->close_request = gw_details_dialog_close_request;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/details-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwDetailsDialog, name_row);
  gtk_widget_class_bind_template_child(widget_class, GwDetailsDialog, note_buffer);
  gtk_widget_class_bind_template_callback(widget_class, on_apply);
}

static void
gw_details_dialog_init(GwDetailsDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
gw_details_dialog_show(GtkWindow *parent, GwSession *session)
{
  GwDetailsDialog *self = gw_dialog_new(GW_TYPE_DETAILS_DIALOG, parent, session);
  const GwEntry *entry = gw_document_get_shown(session->document);

  gtk_editable_set_text(self->name_row, entry->name);
  gtk_text_buffer_set_text(self->note_buffer, entry->note, -1);
  /* Quitting, or levels that arrive meanwhile, must neither drop what was typed nor misplace it. */
  gw_watch(session->document, "settle", on_apply, self);
  gtk_widget_grab_focus(GTK_WIDGET(self->name_row));
  gtk_window_present(GTK_WINDOW(self));
}
