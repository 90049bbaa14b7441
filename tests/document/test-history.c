#include "gw-history.h"
#include "support.h"

/* Each entry is named by one letter, so a document is a string. */
static char *
spell(const GwHistory *history)
{
  const GPtrArray *entries = gw_history_entries(history);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < entries->len; i++)
    g_string_append(text, ((const GwEntry *)entries->pdata[i])->name);
  return g_string_free(text, FALSE);
}

/* Makes the same random change to the history and to the string. */
static void
splice_at_random(GwHistory *history, GString *text, GRand *rand)
{
  g_autoptr(GwLevel) level = support_level("fullboard", ".");
  g_autoptr(GPtrArray) added = gw_entry_array_new();
  int position = g_rand_int_range(rand, 0, (int)text->len + 1);
  int n_removed = g_rand_int_range(rand, 0, MIN((int)text->len - position, 2) + 1);

  g_string_erase(text, position, n_removed);
  for (int count = g_rand_int_range(rand, 0, 4); count > 0; count--) {
    char name[] = {(char)g_rand_int_range(rand, 'a', 'z'), '\0'};
    g_string_insert(text, position + (int)added->len, name);
    g_ptr_array_add(added, gw_entry_new(level, name, NULL));
  }
  gw_history_apply(history, (GwChange){position, n_removed, added->len}, (GwEntry **)added->pdata,
                   0);
}

static void
test_agrees_with_snapshots(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GwHistory) history = gw_history_new(gw_entry_array_new());
  g_autoptr(GPtrArray) snapshots = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) by_revision = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  int now = 0;

  g_ptr_array_add(snapshots, g_strdup(""));
  for (int round = 0; round < 3000; round++) {
    int choice = g_rand_int_range(rand, 0, 3);

    g_assert_cmpint(gw_history_can_undo(history), ==, now > 0);
    g_assert_cmpint(gw_history_can_redo(history), ==, now + 1 < (int)snapshots->len);
    if (choice == 0 && gw_history_can_undo(history)) {
      gw_history_undo(history);
      now--;
    } else if (choice == 1 && gw_history_can_redo(history)) {
      gw_history_redo(history);
      now++;
    } else {
      GString *text = g_string_new(snapshots->pdata[now]);
      splice_at_random(history, text, rand);
      g_ptr_array_set_size(snapshots, ++now);
      g_ptr_array_add(snapshots, g_string_free(text, FALSE));
    }

    char *actual = spell(history);
    gpointer revision = GUINT_TO_POINTER(gw_history_revision(history));
    g_assert_cmpstr(actual, ==, snapshots->pdata[now]);
    if (g_hash_table_contains(by_revision, revision))
      g_assert_cmpstr(actual, ==, g_hash_table_lookup(by_revision, revision));
    g_hash_table_insert(by_revision, revision, actual);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/agrees-with-snapshots", test_agrees_with_snapshots);
  return g_test_run();
}
