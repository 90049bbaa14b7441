#include "gw-recent.h"

#include "gw-config.h"
#include "gw-save.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

enum {
  MOST_SHOWN = 10
};

void
gw_recent_add(GFile *file, gboolean is_document)
{
  g_autofree char *uri = g_file_get_uri(file);
  GtkRecentData data = {
      .mime_type = (char *)(is_document ? GW_FORMAT_MIME_TYPE : "text/plain"),
      .app_name = (char *)GW_APP_ID,
      .app_exec = (char *)"gridwright %u",
  };

  /* GTK does not make the folder of its list, and warns without it. */
  g_mkdir_with_parents(g_get_user_data_dir(), 0700);
  gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

void
gw_recent_remove(GFile *file)
{
  g_autofree char *uri = g_file_get_uri(file);

  gtk_recent_manager_remove_item(gtk_recent_manager_get_default(), uri, NULL);
}

/* A sandbox's path to a file may last for only one login. A drive may come back, though, so what is
 * missing stays in the list. */
static gboolean
is_worth_showing(GtkRecentInfo *info)
{
  return gtk_recent_info_has_application(info, GW_APP_ID) &&
         (!gtk_recent_info_is_local(info) || gtk_recent_info_exists(info));
}

static int
compare_newest_first(gconstpointer a, gconstpointer b)
{
  return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                             gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void
append_file(GMenu *menu, GtkRecentInfo *info)
{
  g_autoptr(GString) label = g_string_new(gtk_recent_info_get_display_name(info));

  /* One underscore would mark a mnemonic. */
  g_string_replace(label, "_", "__", 0);

  g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
  g_menu_item_set_action_and_target(item, "win.open-uri", "s", gtk_recent_info_get_uri(info));
  g_menu_append_item(menu, item);
}

GPtrArray *
gw_recent_list(guint most)
{
  GList *infos = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                             compare_newest_first);
  GPtrArray *shown = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_recent_info_unref);

  for (GList *link = infos; link != NULL && shown->len < most; link = link->next)
    if (is_worth_showing(link->data))
      g_ptr_array_add(shown, gtk_recent_info_ref(link->data));
  g_list_free_full(infos, (GDestroyNotify)gtk_recent_info_unref);
  return shown;
}

static void
fill_menu(GMenu *menu)
{
  g_autoptr(GPtrArray) infos = gw_recent_list(MOST_SHOWN);

  g_menu_remove_all(menu);
  for (guint i = 0; i < infos->len; i++)
    append_file(menu, infos->pdata[i]);
  /* No such action exists, so the item is greyed out. */
  if (infos->len == 0)
    g_menu_append(menu, _("No Recent Files"), "win.none");
}

GMenuModel *
gw_recent_menu_new(void)
{
  GMenu *menu = g_menu_new();

  g_signal_connect_object(gtk_recent_manager_get_default(), "changed", G_CALLBACK(fill_menu), menu,
                          G_CONNECT_SWAPPED);
  fill_menu(menu);
  return G_MENU_MODEL(menu);
}
