#include "gw-prompts.h"

#include "gw-config.h"
#include "gw-file-kind.h"
#include "gw-program.h"
#include "gw-widget-util.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MOST_BODY_CHARACTERS = 600, /* more would push the buttons off a small screen */
  LONG_BODY_HEIGHT = 280,
};

/* Nothing else holds a native chooser while it is shown. */
#define CHOOSER_KEY "gw-chooser"

typedef void (*ChosenFunc)(gpointer parent, GFile *file);

typedef struct {
  GtkNativeDialog *dialog;
  ChosenFunc callback;
  GStrv endings; /* of what is to be saved, the usual one first; NULL if nothing is */
} Choosing;

static void
choosing_free(gpointer data)
{
  Choosing *choosing = data;

  gtk_native_dialog_destroy(choosing->dialog);
  g_object_unref(choosing->dialog);
  g_strfreev(choosing->endings);
  g_free(choosing);
}

static gboolean
is_in_flatpak(void)
{
  return g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS);
}

/* A name typed without an ending gets that of the name suggested. Not in a sandbox, where only the
 * very file chosen reaches the host, and not over a file that the user was not asked about. */
static GFile *
with_ending(GFile *file, const char *ending)
{
  g_autofree char *name = g_file_get_basename(file);
  g_autofree char *uri = g_file_get_uri(file);
  g_autofree char *longer_uri = g_strconcat(uri, ".", ending, NULL);
  g_autoptr(GFile) longer = g_file_new_for_uri(longer_uri);

  if (strchr(name, '.') != NULL || is_in_flatpak() || g_file_query_exists(file, NULL) ||
      g_file_query_exists(longer, NULL))
    return g_object_ref(file);
  return g_steal_pointer(&longer);
}

static void
on_chooser_response(GObject *parent, int response, GtkFileChooser *dialog)
{
  Choosing *choosing = g_object_steal_data(parent, CHOOSER_KEY);
  ChosenFunc callback = choosing->callback;
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(dialog) : NULL;

  if (file != NULL && choosing->endings != NULL) {
    g_autoptr(GFile) typed = file;
    g_autoptr(GError) error = NULL;

    file = with_ending(typed, choosing->endings[0]);
    if (!gw_file_check_kind(file, (const char *const *)choosing->endings, &error)) {
      gw_alert(parent, _("Could Not Save"), error->message);
      g_clear_object(&file);
    }
  }
  choosing_free(choosing);
  callback(parent, file);
}

static void
add_filters(GtkFileChooser *dialog, const GwChooser *chooser)
{
  g_autoptr(GtkFileFilter) wanted = gtk_file_filter_new();
  g_autoptr(GtkFileFilter) all = gtk_file_filter_new();

  gtk_file_filter_set_name(wanted, chooser->filter_name);
  for (const char *const *suffix = chooser->suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix(wanted, *suffix);
  gtk_file_filter_set_name(all, _("All Files"));
  gtk_file_filter_add_pattern(all, "*");
  gtk_file_chooser_add_filter(dialog, wanted);
  gtk_file_chooser_add_filter(dialog, all);
}

/* In a sandbox a file's folder is the portal's, and not the one that the user knows. */
static void
open_beside(GtkFileChooser *dialog, GFile *file)
{
  g_autoptr(GFile) folder = g_file_get_parent(file);

  if (folder != NULL && !is_in_flatpak() && g_file_is_native(folder) &&
      g_file_query_exists(folder, NULL))
    gtk_file_chooser_set_current_folder(dialog, folder, NULL);
}

void
gw_choose_file(gpointer parent, const GwChooser *chooser, GCallback callback)
{
  if (g_object_get_data(parent, CHOOSER_KEY) != NULL)
    return;

  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new(chooser->title, parent, chooser->action, chooser->accept, NULL);
  Choosing *choosing = g_new(Choosing, 1);

  *choosing = (Choosing){GTK_NATIVE_DIALOG(dialog), (ChosenFunc)callback};
  if (chooser->beside != NULL)
    open_beside(GTK_FILE_CHOOSER(dialog), chooser->beside);
  if (chooser->name != NULL) {
    const char *const suggested[] = {strrchr(chooser->name, '.') + 1, NULL};

    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), chooser->name);
    choosing->endings =
        g_strdupv((GStrv)(chooser->suffixes != NULL ? chooser->suffixes : suggested));
  }
  if (chooser->suffixes != NULL)
    add_filters(GTK_FILE_CHOOSER(dialog), chooser);

  g_object_set_data_full(parent, CHOOSER_KEY, choosing, choosing_free);
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_chooser_response), parent,
                          G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal(choosing->dialog, TRUE);
  gtk_native_dialog_show(choosing->dialog);
}

static AdwMessageDialog *
new_message(gpointer parent, const char *heading, const char *body, const char *close_label)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));

  adw_message_dialog_add_response(dialog, "cancel", close_label);
  adw_message_dialog_set_close_response(dialog, "cancel");
  adw_message_dialog_set_default_response(dialog, "cancel");
  return dialog;
}

/* A text view lays out only what is in view, and a list of files can be any length. */
static GtkWidget *
new_scrolled_text(const char *text)
{
  GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE,
                                 "wrap-mode", GTK_WRAP_WORD_CHAR, "pixels-below-lines", 6, NULL);
  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "min-content-height",
                                     LONG_BODY_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), text, -1);
  gtk_widget_add_css_class(view, "text-card");
  gtk_widget_add_css_class(scroller, "card");
  return scroller;
}

void
gw_ask(gpointer parent, const char *heading, const char *body, const GwChoice *choices,
       GCallback callback)
{
  gboolean is_long = g_utf8_strlen(body, -1) > MOST_BODY_CHARACTERS;
  AdwMessageDialog *dialog = new_message(parent, heading, is_long ? "" : body, _("_Cancel"));

  if (is_long)
    adw_message_dialog_set_extra_child(dialog, new_scrolled_text(body));
  for (const GwChoice *choice = choices; choice->id != NULL; choice++) {
    adw_message_dialog_add_response(dialog, choice->id, choice->label);
    adw_message_dialog_set_response_appearance(dialog, choice->id, choice->appearance);
    if (choice->appearance == ADW_RESPONSE_SUGGESTED)
      adw_message_dialog_set_default_response(dialog, choice->id);
  }
  gw_widget_make_accessible(GTK_WIDGET(dialog));
  g_signal_connect_object(dialog, "response", callback, parent, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void
run_unconfined(void)
{
  gw_programs_set_confined(FALSE);
}

gboolean
gw_ask_to_run(gpointer parent, GCallback retry)
{
  if (gw_programs_can_run(NULL))
    return TRUE;

  AdwMessageDialog *dialog = new_message(
      parent, _("Run Programs Unconfined?"),
      _("This system cannot confine programs, so they could read or change your files. Your "
        "answer holds until you quit Gridwright."),
      _("_Cancel"));
  adw_message_dialog_add_response(dialog, "run", _("_Run Unconfined"));
  adw_message_dialog_set_response_appearance(dialog, "run", ADW_RESPONSE_DESTRUCTIVE);
  gw_widget_make_accessible(GTK_WIDGET(dialog));
  g_signal_connect(dialog, "response::run", run_unconfined, NULL);
  g_signal_connect_object(dialog, "response::run", retry, parent, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
  return FALSE;
}

void
gw_alert(gpointer parent, const char *heading, const char *cause)
{
  g_autofree char *body = gw_capitalise(cause);
  AdwMessageDialog *dialog = new_message(parent, heading, body, _("_Close"));

  gw_widget_make_accessible(GTK_WIDGET(dialog));
  gtk_window_present(GTK_WINDOW(dialog));
}

void
gw_show_about(GtkWindow *parent)
{
  adw_show_about_window(parent, "application-name", _("Gridwright"), "application-icon", GW_APP_ID,
                        "version", GW_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
                        _("Draw, solve and export grid puzzles from programming judges"),
                        "copyright", _("© 2026 The Gridwright contributors"), "translator-credits",
                        /* Translators: say who or what made the translation. */
                        _("translator-credits"), NULL);
}
