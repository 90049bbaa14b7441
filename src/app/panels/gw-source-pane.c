#include "gw-source-pane.h"

#include "gw-language.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

/* A text view lays out a whole line at once, and a program may be all on one. */
enum {
  LONGEST_CODE = 1 << 17
};

struct _GwSourcePane {
  GwPanel parent_instance;
  GtkLabel *hint_label;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE(GwSourcePane, gw_source_pane, GW_TYPE_PANEL)

static char *
get_text(GwSourcePane *self)
{
  char *text = NULL;

  g_object_get(self->buffer, "text", &text, NULL);
  return text;
}

static GtkSourceLanguage *
find_highlighting(const GwSource *source, const char *code)
{
  const char *name = source->path != NULL ? source->path : source->name;
  const GwLanguage *language =
      name != NULL ? gw_language_of(name, NULL) : gw_language_recognise(code, NULL);
  g_autofree char *like =
      language != NULL
          ? g_strdup_printf("a.%.*s", (int)strcspn(language->suffixes, " "), language->suffixes)
          : NULL;

  return like != NULL ? gtk_source_language_manager_guess_language(
                            gtk_source_language_manager_get_default(), like, NULL)
                      : NULL;
}

/* A file that was saved keeps its place in view. */
static void
replace_text(GwSourcePane *self, const char *code)
{
  GtkTextIter top;
  GdkRectangle visible;

  gtk_text_view_get_visible_rect(self->view, &visible);
  gtk_text_view_get_line_at_y(self->view, &top, visible.y, NULL);
  int line = gtk_text_iter_get_line(&top);

  self->syncing = TRUE;
  gtk_text_buffer_set_text(self->buffer, code, -1);
  self->syncing = FALSE;
  gtk_text_buffer_get_iter_at_line(self->buffer, &top, line);
  gtk_text_buffer_place_cursor(self->buffer, &top);
  gtk_text_view_scroll_to_mark(self->view, gtk_text_buffer_get_insert(self->buffer), 0, TRUE, 0, 0);
}

/* The text outlasts its program, so that a test, which detaches that, loses no undo history. */
static void
refresh(GwSourcePane *self)
{
  GwSession *session = gw_panel_get_session(self);
  GwAttachment *attachment = session->attachment;
  const char *code = gw_attachment_get_code(attachment);
  gboolean is_shown = code != NULL && strnlen(code, LONGEST_CODE) < LONGEST_CODE;
  gboolean is_editable = gw_attachment_is_editable(attachment);

  gtk_widget_set_visible(GTK_WIDGET(self), is_shown && session->view == GW_VIEW_JUDGE);
  if (!is_shown || self->syncing)
    return;

  const GwSource *source = gw_attachment_get_source(attachment);
  g_autofree char *text = get_text(self);
  if (!g_str_equal(text, code)) {
    replace_text(self, code);
    gtk_source_buffer_set_language(GTK_SOURCE_BUFFER(self->buffer),
                                   find_highlighting(source, code));
  }
  gtk_text_view_set_editable(self->view, is_editable);
  gtk_text_view_set_accepts_tab(self->view, is_editable);
  gtk_source_view_set_highlight_current_line(GTK_SOURCE_VIEW(self->view), is_editable);
  gtk_label_set_text(self->hint_label, is_editable ? _("Runs again as you change it")
                                       : source->path != NULL
                                           ? _("Read-only; runs again when you save the file")
                                           : _("Read-only"));
}

static void
on_changed(GwSourcePane *self)
{
  if (self->syncing)
    return;

  g_autofree char *text = get_text(self);
  self->syncing = TRUE;
  gw_attachment_edit(gw_panel_get_session(self)->attachment, text);
  self->syncing = FALSE;
}

static void
on_enlarge(GwSourcePane *self, GtkToggleButton *button)
{
  GtkPaned *paned = GTK_PANED(gtk_widget_get_parent(GTK_WIDGET(self)));
  int most;

  g_object_get(paned, "max-position", &most, NULL);
  gtk_paned_set_position(paned, gtk_toggle_button_get_active(button) ? most / 2 : most);
}

static void
follow_style(GwSourcePane *self)
{
  gtk_source_buffer_set_style_scheme(
      GTK_SOURCE_BUFFER(self->buffer),
      gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(),
                                                 gw_style_is_dark() ? "Adwaita-dark" : "Adwaita"));
}

static gboolean
give_up_focus(GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
  return TRUE;
}

static void
gw_source_pane_bind(GwPanel *panel, GwSession *session)
{
  gw_watch(session->attachment, "notify", refresh, panel);
  gw_watch(session, "notify::view", refresh, panel);
  gw_watch(adw_style_manager_get_default(), "notify::dark", follow_style, panel);
  follow_style(GW_SOURCE_PANE(panel));
  refresh(GW_SOURCE_PANE(panel));
}

static void
gw_source_pane_class_init(GwSourcePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_source_init();
  g_type_ensure(GTK_SOURCE_TYPE_BUFFER);
  g_type_ensure(GTK_SOURCE_TYPE_VIEW);
  GW_PANEL_CLASS(klass)->bind = gw_source_pane_bind;
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, give_up_focus, NULL);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/source-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, GwSourcePane, hint_label);
  gtk_widget_class_bind_template_child(widget_class, GwSourcePane, view);
  gtk_widget_class_bind_template_child(widget_class, GwSourcePane, buffer);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_enlarge);
}

static void
gw_source_pane_init(GwSourcePane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

gboolean
gw_source_pane_take_action(GtkWindow *window, const char *action)
{
  GtkWidget *focus = gtk_window_get_focus(window);

  if (!GTK_SOURCE_IS_VIEW(focus) || !gtk_text_view_get_editable(GTK_TEXT_VIEW(focus)))
    return FALSE;
  gtk_widget_activate_action(focus, action, NULL);
  return TRUE;
}
