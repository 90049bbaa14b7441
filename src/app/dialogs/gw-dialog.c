#include "gw-dialog.h"

#define MARGIN 24
#define LEAST_FOR_COLUMNS 780
#define STACKED_OPTIONS_HEIGHT 280

typedef struct {
  GwSession *session;
  GwJob *job;
} GwDialogPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(GwDialog, gw_dialog, ADW_TYPE_WINDOW)

static GwDialogPrivate *
private_of(gpointer dialog)
{
  return gw_dialog_get_instance_private(GW_DIALOG(dialog));
}

static void
refresh(GwDialog *self)
{
  if (GW_DIALOG_GET_CLASS(self)->refresh != NULL)
    GW_DIALOG_GET_CLASS(self)->refresh(self);
}

static gboolean
gw_dialog_close_request(GtkWindow *window)
{
  gw_dialog_cancel(window);
  return GTK_WINDOW_CLASS(gw_dialog_parent_class)->close_request(window);
}

static void
gw_dialog_dispose(GObject *object)
{
  gw_job_cancel(&private_of(object)->job);
  G_OBJECT_CLASS(gw_dialog_parent_class)->dispose(object);
}

static void
gw_dialog_finalize(GObject *object)
{
  g_clear_object(&private_of(object)->session);
  G_OBJECT_CLASS(gw_dialog_parent_class)->finalize(object);
}

/* A spin button takes what was typed only when it loses the focus, and a mnemonic or a screen
 * reader presses a button without taking that away. This runs ahead of every button's handlers. */
static gboolean
take_typed_number(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                  gpointer unused)
{
  GtkRoot *root = gtk_widget_get_root(g_value_get_object(&values[0]));
  GtkWidget *focus = GW_IS_DIALOG(root) ? gtk_root_get_focus(root) : NULL;
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin != NULL)
    gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
  return TRUE;
}

static void
gw_dialog_class_init(GwDialogClass *klass)
{
  g_autoptr(GTypeClass) buttons = g_type_class_ref(GTK_TYPE_BUTTON);

  g_signal_add_emission_hook(g_signal_lookup("clicked", G_TYPE_FROM_CLASS(buttons)), 0,
                             take_typed_number, NULL, NULL);
  G_OBJECT_CLASS(klass)->dispose = gw_dialog_dispose;
  G_OBJECT_CLASS(klass)->finalize = gw_dialog_finalize;
  GTK_WINDOW_CLASS(klass)->close_request = gw_dialog_close_request;
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                      NULL);
}

static void
gw_dialog_init(GwDialog *self)
{
}

/* The first column is a scrolled window of options. */
static void
stack_if_columns(gpointer widget, gpointer unused)
{
  if (!gtk_widget_has_css_class(widget, "columns"))
    return;
  gtk_orientable_set_orientation(widget, GTK_ORIENTATION_VERTICAL);
  g_object_set(gtk_widget_get_first_child(widget), "vexpand", TRUE, "propagate-natural-height",
               TRUE, "max-content-height", STACKED_OPTIONS_HEIGHT, NULL);
  gtk_widget_set_vexpand(gtk_widget_get_last_child(widget), TRUE);
}

/* Its content scrolls, so it need never stick out of a small window. */
static void
fit_within(GtkWindow *dialog, GtkWidget *parent)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size(dialog, &width, &height);
  if (MIN(gtk_widget_get_width(parent), gtk_widget_get_height(parent)) <= MARGIN)
    return;
  if (gtk_widget_get_width(parent) < LEAST_FOR_COLUMNS)
    gw_widget_walk(GTK_WIDGET(dialog), stack_if_columns, NULL);
  gtk_window_set_default_size(dialog, MIN(width, gtk_widget_get_width(parent) - MARGIN),
                              MIN(height, gtk_widget_get_height(parent) - MARGIN));
}

gpointer
gw_dialog_new(GType type, GtkWindow *parent, GwSession *session)
{
  GwDialog *self =
      g_object_new(type, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);

  private_of(self)->session = g_object_ref(session);
  fit_within(GTK_WINDOW(self), GTK_WIDGET(parent));
  gw_widget_make_accessible(GTK_WIDGET(self));
  return self;
}

GwSession *
gw_dialog_get_session(gpointer dialog)
{
  return private_of(dialog)->session;
}

void
gw_dialog_start(gpointer dialog, const GwJobKind *kind, gpointer data)
{
  gw_job_start(&private_of(dialog)->job, kind, data, dialog);
  refresh(dialog);
}

void
gw_dialog_cancel(gpointer dialog)
{
  gw_job_cancel(&private_of(dialog)->job);
  refresh(dialog);
}

GwJob *
gw_dialog_get_job(gpointer dialog)
{
  return private_of(dialog)->job;
}

void
gw_dialog_toast(gpointer dialog, const char *text)
{
  gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(dialog)), "win.toast", "s",
                             text);
}
