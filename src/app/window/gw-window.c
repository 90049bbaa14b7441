#include "gw-window-private.h"

#include "gw-diagram-pane.h"
#include "gw-draw-panel.h"
#include "gw-judge-card.h"
#include "gw-move-list.h"
#include "gw-play-panel.h"
#include "gw-recent.h"
#include "gw-replay-bar.h"
#include "gw-result-card.h"
#include "gw-sidebar.h"
#include "gw-source-pane.h"
#include "gw-steps-view.h"
#include "gw-toolbar.h"
#include "gw-welcome.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(GwWindow, gw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_title(GwWindow *self)
{
  GwDocumentFile *document_file = self->session->file;
  guint count = gw_document_get_n_levels(self->session->document);
  const char *name = gw_document_file_get_title(document_file);
  g_autofree char *levels = g_strdup_printf(ngettext("%u level", "%u levels", count), count);

  if (name == NULL)
    name = count > 0 ? _("Untitled") : _("Gridwright");

  g_autofree char *title =
      g_strconcat(gw_document_file_is_modified(document_file) ? "• " : "", name, NULL);
  if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), title);
  adw_window_title_set_title(self->title, title);
  adw_window_title_set_subtitle(self->title, count > 0 ? levels : "");
}

static void
show_page(GwWindow *self)
{
  gboolean has_level = gw_document_get_n_levels(self->session->document) > 0;

  if (!has_level)
    gw_session_set_view(self->session, GW_VIEW_DRAW);
  gtk_stack_set_visible_child_name(self->pages, has_level ? "editor" : "welcome");
  gtk_widget_set_visible(GTK_WIDGET(self->switcher), has_level);
  show_title(self);
}

static void
save_layout(GwWindow *self)
{
  GSettings *settings = self->session->settings;
  int width = 0;
  int height = 0;

  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  g_settings_set_int(settings, "window-width", width);
  g_settings_set_int(settings, "window-height", height);
  g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
  gw_window_save_sidebar(self);
}

static void
restore_layout(GwWindow *self)
{
  GSettings *settings = self->session->settings;

  gtk_window_set_default_size(GTK_WINDOW(self), g_settings_get_int(settings, "window-width"),
                              g_settings_get_int(settings, "window-height"));
  if (g_settings_get_boolean(settings, "window-maximized"))
    gtk_window_maximize(GTK_WINDOW(self));
  adw_flap_set_reveal_flap(self->sidebar_flap, g_settings_get_boolean(settings, "show-sidebar"));
}

static gboolean
gw_window_close_request(GtkWindow *window)
{
  GwWindow *self = GW_WINDOW(window);

  gw_document_settle(self->session->document);
  if (!gw_window_confirm_close(self))
    return GDK_EVENT_STOP;
  save_layout(self);
  return GTK_WINDOW_CLASS(gw_window_parent_class)->close_request(window);
}

void
gw_window_abandon(GwWindow *self)
{
  GwDocumentFile *document_file = self->session->file;
  g_autoptr(GError) error = NULL;

  gw_document_settle(self->session->document);
  if (gw_document_file_is_modified(document_file) &&
      !gw_document_file_write_draft(document_file, &error)) {
    g_autofree char *text = g_strdup_printf(_("Could not keep a draft: %s"), error->message);
    g_printerr("%s\n", text);
  }
  save_layout(self);
  gtk_window_destroy(GTK_WINDOW(self));
}

/* Here and not on disposal, which a reference from elsewhere may put off. */
static void
gw_window_unrealize(GtkWidget *widget)
{
  GwWindow *self = GW_WINDOW(widget);

  gw_window_cancel_imports(self);
  gw_window_forget_toast(self);
  g_clear_handle_id(&self->focus_source, g_source_remove);
  gw_window_cancel_pictures(self);
  gw_job_cancel(&self->tidying);
  if (self->test_dialog != NULL)
    gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&self->test_dialog)));
  if (self->grade_dialog != NULL)
    gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&self->grade_dialog)));
  gw_window_remove_property_actions(self);
  GTK_WIDGET_CLASS(gw_window_parent_class)->unrealize(widget);
  gw_session_stop(self->session);
}

static void
gw_window_finalize(GObject *object)
{
  GwWindow *self = GW_WINDOW(object);

  g_clear_object(&self->session);
  G_OBJECT_CLASS(gw_window_parent_class)->finalize(object);
}

static void
gw_window_class_init(GwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_window_finalize;
  widget_class->unrealize = gw_window_unrealize;
  GTK_WINDOW_CLASS(klass)->close_request = gw_window_close_request;

  g_type_ensure(GW_TYPE_BOARD_VIEW);
  g_type_ensure(GW_TYPE_DIAGRAM_PANE);
  g_type_ensure(GW_TYPE_JUDGE_CARD);
  g_type_ensure(GW_TYPE_DRAW_PANEL);
  g_type_ensure(GW_TYPE_MOVE_LIST);
  g_type_ensure(GW_TYPE_PLAY_PANEL);
  g_type_ensure(GW_TYPE_REPLAY_BAR);
  g_type_ensure(GW_TYPE_RESULT_CARD);
  g_type_ensure(GW_TYPE_SIDEBAR);
  g_type_ensure(GW_TYPE_SOURCE_PANE);
  g_type_ensure(GW_TYPE_SPLIT);
  g_type_ensure(GW_TYPE_STEPS_VIEW);
  g_type_ensure(GW_TYPE_TOOLBAR);
  g_type_ensure(GW_TYPE_WELCOME);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/window.ui");
  gtk_widget_class_bind_template_child(widget_class, GwWindow, header);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, title);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, switcher);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, recent_menu);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, sidebar_flap);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, split);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, stage);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, panel);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, views);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, board);
  gtk_widget_class_bind_template_child(widget_class, GwWindow, steps);
}

static void
gw_window_init(GwWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gw_widget_make_accessible(GTK_WIDGET(self));
}

GwWindow *
gw_window_new(GtkApplication *application, GSettings *settings)
{
  GwWindow *self = g_object_new(GW_TYPE_WINDOW, "application", application, NULL);
  GwSession *session = self->session = gw_session_new(settings);
  g_autoptr(GMenuModel) recent = gw_recent_menu_new();
  /* Its own group, or its modal dialogs would block the other windows too. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

  gtk_window_group_add_window(group, GTK_WINDOW(self));
  g_menu_append_section(self->recent_menu, NULL, recent);
  gw_window_add_actions(self);
  gw_window_add_shortcuts(self);
  gw_window_accept_drops(self);
  gw_window_manage_focus(self);
  gw_window_follow_saves(self);
  gw_panels_bind(GTK_WIDGET(self), session);
  restore_layout(self);
  gw_window_follow_view(self);

  gw_watch(session->document, "notify::n-levels", show_page, self);
  gw_watch(session->file, "changed", show_title, self);
  /* An offer to undo one change must not outlast the next. */
  gw_watch(session->document, "entries-changed", gw_window_withdraw_offer, self);
  show_page(self);
  return self;
}

GwSession *
gw_window_get_session(GwWindow *self)
{
  return self->session;
}
