#include "gw-edit.h"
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

static GwLevel *
edit_at_random(const GwLevel *level, GRand *rand)
{
  GwPoint from = {g_rand_int_range(rand, 0, level->rows), g_rand_int_range(rand, 0, level->cols)};
  GwPoint to = {g_rand_int_range(rand, 0, level->rows), g_rand_int_range(rand, 0, level->cols)};

  switch (g_rand_int_range(rand, 0, 5)) {
  case 0:
    return gw_edit_place(level, g_rand_int_range(rand, 0, 3), gw_level_cell_at(level, to));
  case 1:
    return gw_edit_resize(level, &(GwGrowth){{[GW_RIGHT] = g_rand_int_range(rand, -1, 2)}});
  case 2:
    return gw_edit_box(level, gw_rect_spanning(from, to), TRUE, g_rand_boolean(rand));
  default:
    return gw_edit_line(level, from, to, g_rand_boolean(rand));
  }
}

static void
test_large_levels_come_back(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(GwLevel) first = gw_level_new(gw_registry_find_puzzle("marble"), 40, 50);
  g_autoptr(GPtrArray) snapshots = gw_entry_array_new();
  int now = 0;

  g_ptr_array_add(snapshots, gw_entry_new(first, "a", "note"));
  g_autoptr(GwHistory) history = gw_history_new(gw_entry_array_slice(snapshots, 0, 1));
  for (int round = 0; round < 1000; round++) {
    int choice = g_rand_int_range(rand, 0, 3);

    if (choice == 0 && gw_history_can_undo(history)) {
      gw_history_undo(history);
      now--;
    } else if (choice == 1 && gw_history_can_redo(history)) {
      gw_history_redo(history);
      now++;
    } else {
      g_autoptr(GwLevel) level = edit_at_random(((GwEntry *)snapshots->pdata[now])->level, rand);
      GwEntry *entry = gw_entry_new(level, round % 9 ? "a" : "b", round % 7 ? "note" : "");
      g_ptr_array_set_size(snapshots, ++now);
      g_ptr_array_add(snapshots, entry);
      gw_history_apply(history, (GwChange){0, 1, 1}, &entry, 0);
    }

    const GwEntry *actual = gw_history_entries(history)->pdata[0];
    const GwEntry *expected = snapshots->pdata[now];
    g_assert_true(gw_level_equal(actual->level, expected->level));
    g_assert_cmpstr(actual->name, ==, expected->name);
    g_assert_cmpstr(actual->note, ==, expected->note);
  }
}

static gboolean was_freed;

static void
note_freeing(gpointer level)
{
  was_freed = TRUE;
}

static void
test_stroke_keeps_no_level(void)
{
  GwLevel *before = gw_level_new(gw_registry_find_puzzle("fullboard"), 300, 300);
  g_autoptr(GwLevel) after = gw_edit_line(before, (GwPoint){0}, (GwPoint){299, 9}, GW_TILE_BLOCKED);
  g_autoptr(GwEntry) entry = gw_entry_new(after, NULL, NULL);
  GPtrArray *entries = gw_entry_array_new();

  g_ptr_array_add(entries, gw_entry_new(before, NULL, NULL));
  g_autoptr(GwHistory) history = gw_history_new(entries);
  gw_history_apply(history, (GwChange){0, 1, 1}, &entry, 0);
  g_atomic_rc_box_release_full(before, note_freeing);
  g_assert_true(was_freed);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/agrees-with-snapshots", test_agrees_with_snapshots);
  g_test_add_func("/history/large-levels-come-back", test_large_levels_come_back);
  g_test_add_func("/history/stroke-keeps-no-level", test_stroke_keeps_no_level);
  return g_test_run();
}
