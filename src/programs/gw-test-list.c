#include "gw-test-list.h"

struct GwTestList {
  GPtrArray *tests; /* of arrays of GwEntry */
};

GwTestList *
gw_test_list_new(void)
{
  GwTestList *list = g_atomic_rc_box_new(GwTestList);

  list->tests = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  return list;
}

GwTestList *
gw_test_list_new_singles(const GPtrArray *entries, const GwLevel *first)
{
  GwTestList *list = gw_test_list_new();

  for (guint i = 0; i < entries->len; i++) {
    const GwEntry *entry = entries->pdata[i];
    g_ptr_array_insert(list->tests, entry->level == first ? 0 : -1,
                       gw_entry_array_slice(entries, i, 1));
  }
  return list;
}

GwTestList *
gw_test_list_ref(const GwTestList *list)
{
  return g_atomic_rc_box_acquire((GwTestList *)list);
}

static void
clear_list(gpointer data)
{
  GwTestList *list = data;
  g_ptr_array_unref(list->tests);
}

void
gw_test_list_unref(GwTestList *list)
{
  g_atomic_rc_box_release_full(list, clear_list);
}

void
gw_test_list_add(GwTestList *list, GPtrArray *entries)
{
  g_ptr_array_add(list->tests, g_ptr_array_ref(entries));
}

void
gw_test_list_add_reading(GwTestList *list, const char *file, const GwReading *reading)
{
  GPtrArray *test = NULL;

  for (guint i = 0; i < reading->entries->len; i++) {
    const GwEntry *entry = reading->entries->pdata[i];
    g_autofree char *name =
        reading->is_document ? gw_entry_display_name(entry, i)
        : reading->entries->len > 1
            ? g_strdup_printf("%s:%d", file, g_array_index(reading->lines, int, i))
            : g_strdup(file);
    if (test == NULL || reading->is_document)
      g_ptr_array_add(list->tests, test = gw_entry_array_new());
    g_ptr_array_add(test, gw_entry_new(entry->level, name, entry->note));
  }
}

guint
gw_test_list_count(const GwTestList *list)
{
  return list->tests->len;
}

const GPtrArray *
gw_test_list_get(const GwTestList *list, guint index)
{
  return list->tests->pdata[index];
}
