#include "gw-application.h"

#include "gw-config.h"
#include "gw-install.h"
#include "gw-job.h"
#include "gw-prompts.h"
#include "gw-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

enum {
  CLEAN_UP_SECONDS = 10
};

struct _GwApplication {
  AdwApplication parent_instance;
  GSettings *settings;
  gboolean has_recovered;
};

G_DEFINE_FINAL_TYPE(GwApplication, gw_application, ADW_TYPE_APPLICATION)

GSettings *
gw_settings_new(void)
{
  g_autofree char *folder = gw_install_schema_dir();
  GSettingsSchemaSource *system = g_settings_schema_source_get_default();
  GSettingsSchemaSource *own =
      g_settings_schema_source_new_from_directory(folder, system, FALSE, NULL);

  if (own == NULL)
    return g_settings_new(GW_APP_ID);

  g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(own, GW_APP_ID, TRUE);
  g_settings_schema_source_unref(own);
  return g_settings_new_full(schema, NULL, NULL);
}

static GwWindow *
new_window(GwApplication *self)
{
  GwWindow *window = gw_window_new(GTK_APPLICATION(self), self->settings);
  gtk_window_present(GTK_WINDOW(window));
  return window;
}

static void
recover_drafts(GwApplication *self)
{
  if (self->has_recovered)
    return;
  self->has_recovered = TRUE;

  g_autoptr(GPtrArray) drafts = gw_draft_claim_abandoned();
  for (guint i = 0; i < drafts->len; i++)
    gw_window_recover(new_window(self), drafts->pdata[i]);
}

static GwWindow *
active_window(GwApplication *self)
{
  GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(self));
  return GW_IS_WINDOW(window) ? GW_WINDOW(window) : new_window(self);
}

static void
gw_application_activate(GApplication *application)
{
  recover_drafts(GW_APPLICATION(application));
  gtk_window_present(GTK_WINDOW(active_window(GW_APPLICATION(application))));
}

static void
gw_application_open(GApplication *application, GFile **files, int n_files, const char *hint)
{
  GwApplication *self = GW_APPLICATION(application);

  recover_drafts(self);
  for (int i = 0; i < n_files; i++)
    gw_window_open(active_window(self), files[i]);
}

static void
on_new_window(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  new_window(self);
}

static void
on_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_show_about(gtk_application_get_active_window(self));
}

/* A copy of the list, which closing a window changes. */
static GList *
ref_windows(GtkApplication *self)
{
  return g_list_copy_deep(gtk_application_get_windows(self), (GCopyFunc)(GCallback)g_object_ref,
                          NULL);
}

/* Each window asks about its own unsaved changes. */
static void
on_quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autolist(GtkWindow) windows = ref_windows(self);

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close(link->data);
}

static gboolean
give_up(gpointer unused)
{
  _Exit(EXIT_FAILURE);
}

/* Nobody is there to ask, so unsaved work goes to the drafts. The windows' jobs are cancelled with
 * them, and shutdown waits while those end their programs and remove their scratch folders. */
static gboolean
on_signal(gpointer self)
{
  g_autolist(GtkWindow) windows = ref_windows(self);

  for (GList *link = windows; link != NULL; link = link->next)
    gw_window_abandon(link->data);
  g_timeout_add_seconds(CLEAN_UP_SECONDS, give_up, NULL);
  g_application_quit(self);
  return G_SOURCE_CONTINUE;
}

/* A signal that is ignored stays so: nohup and background jobs rely on that. */
static void
watch_signal(GwApplication *self, int number)
{
  struct sigaction before;

  if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
    g_unix_signal_add(number, on_signal, self);
}

static void
gw_application_startup(GApplication *application)
{
  static const GActionEntry actions[] = {
      {"new-window", on_new_window},
      {"about", on_about},
      {"quit", on_quit},
  };
  GwApplication *self = GW_APPLICATION(application);

  g_set_application_name(_("Gridwright"));
  G_APPLICATION_CLASS(gw_application_parent_class)->startup(application);
  gtk_window_set_default_icon_name(GW_APP_ID);
  self->settings = gw_settings_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  gw_window_set_accelerators(GTK_APPLICATION(self));
  watch_signal(self, SIGHUP);
  watch_signal(self, SIGINT);
  watch_signal(self, SIGTERM);
}

static void
gw_application_shutdown(GApplication *application)
{
  gw_jobs_drain();
  g_clear_object(&GW_APPLICATION(application)->settings);
  G_APPLICATION_CLASS(gw_application_parent_class)->shutdown(application);
}

static int
gw_application_handle_local_options(GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("gridwright %s\n", GW_VERSION);
  return 0;
}

static void
gw_application_class_init(GwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

  application_class->startup = gw_application_startup;
  application_class->shutdown = gw_application_shutdown;
  application_class->activate = gw_application_activate;
  application_class->open = gw_application_open;
  application_class->handle_local_options = gw_application_handle_local_options;
}

static void
gw_application_init(GwApplication *self)
{
  g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
  g_application_add_main_option(G_APPLICATION(self), "version", '\0', G_OPTION_FLAG_NONE,
                                G_OPTION_ARG_NONE, _("Print the version"), NULL);
}

GwApplication *
gw_application_new(void)
{
  return g_object_new(GW_TYPE_APPLICATION, "application-id", GW_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, NULL);
}
