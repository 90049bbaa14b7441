#include "gw-entry.h"

#include <glib/gi18n.h>
#include <string.h>

GwEntry *
gw_entry_new(const GwLevel *level, const char *name, const char *note)
{
  name = name != NULL ? name : "";
  note = note != NULL ? note : "";

  /* The strings follow the struct: a document may have a million entries. */
  GwEntry *entry = g_atomic_rc_box_alloc(sizeof *entry + strlen(name) + strlen(note) + 2);
  entry->level = gw_level_ref(level);
  entry->name = (char *)(entry + 1);
  entry->note = g_stpcpy(entry->name, name) + 1;
  g_stpcpy(entry->note, note);
  return entry;
}

GwEntry *
gw_entry_ref(const GwEntry *entry)
{
  return g_atomic_rc_box_acquire((GwEntry *)entry);
}

static void
clear_entry(gpointer data)
{
  GwEntry *entry = data;
  gw_level_unref(entry->level);
}

void
gw_entry_unref(GwEntry *entry)
{
  g_atomic_rc_box_release_full(entry, clear_entry);
}

char *
gw_entry_display_name(const GwEntry *entry, guint index)
{
  return entry->name[0] != '\0' ? g_strdup(entry->name) : g_strdup_printf(_("Level %u"), index + 1);
}

GPtrArray *
gw_entry_array_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)gw_entry_unref);
}

GPtrArray *
gw_entry_array_slice(const GPtrArray *entries, guint first, guint count)
{
  GPtrArray *slice = gw_entry_array_new();
  for (guint i = first; i < first + count; i++)
    g_ptr_array_add(slice, gw_entry_ref(entries->pdata[i]));
  return slice;
}
