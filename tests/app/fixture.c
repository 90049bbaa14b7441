#include "fixture.h"

#include "gw-application.h"
#include "gw-job.h"
#include "gw-symmetry.h"

/* Enough for the sanitizers on a busy machine. */
enum {
  PATIENCE_SECONDS = 120
};

static char *home;

static gboolean
time_out(gpointer what)
{
  g_error("timed out waiting at %s", (const char *)what);
  return G_SOURCE_REMOVE;
}

guint
fixture_add_deadline(const char *what)
{
  return g_timeout_add_seconds_full(G_PRIORITY_HIGH, PATIENCE_SECONDS, time_out, (gpointer)what,
                                    NULL);
}

void
fixture_init(int *argc, char ***argv)
{
  home = g_dir_make_tmp("gridwright-XXXXXX", NULL);
  g_assert_nonnull(home);
  g_setenv("HOME", home, TRUE);
  g_setenv("XDG_DATA_HOME", home, TRUE);
  g_test_init(argc, argv, NULL);
}

void
fixture_empty_home(void)
{
  g_autoptr(GSubprocess) removal = g_subprocess_new(0, NULL, "rm", "-rf", home, NULL);
  g_assert_true(g_subprocess_wait_check(removal, NULL, NULL));
}

int
fixture_run(void)
{
  int status = g_test_run();

  fixture_empty_home();
  return status;
}

GwSession *
fixture_session(void)
{
  g_autoptr(GSettings) settings = gw_settings_new();
  GwSession *session;

  g_settings_reset(settings, "judges");
  g_settings_reset(settings, "overlay");
  g_settings_reset(settings, "ticks");
  session = gw_session_new(settings);
  gw_replay_set_animated(session->replay, FALSE);
  return session;
}

void
fixture_add(GwSession *session, const GwLevel *level)
{
  g_autoptr(GwEntry) entry = gw_entry_new(level, NULL, NULL);
  gw_document_append(session->document, &entry, 1);
}

void
fixture_add_sketch(GwSession *session, const char *puzzle_id, const char *sketch)
{
  g_autoptr(GwLevel) level = support_level(puzzle_id, sketch);
  fixture_add(session, level);
}

GwLevel *
fixture_endless_level(void)
{
  GwLevel *level = gw_level_new(gw_registry_find_puzzle("platforms"), 16, 16);

  level->pieces[0] = gw_level_cell(level, 3, 4);
  level->pieces[1] = gw_level_cell(level, 12, 10);
  return level;
}

char *
fixture_spell(GwSession *session)
{
  g_autoptr(GPtrArray) entries = gw_document_snapshot(session->document);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < entries->len; i++) {
    const GwEntry *entry = entries->pdata[i];
    g_autofree char *sketch = gw_level_to_sketch(entry->level);
    g_string_append_printf(text, "%s%s%s%s", i > 0 ? " " : "", sketch, entry->name, entry->note);
  }
  return g_string_free(text, FALSE);
}

static GwPoint
random_point(const GwLevel *level, GRand *rand)
{
  return (GwPoint){g_rand_int_range(rand, -1, level->rows + 1),
                   g_rand_int_range(rand, -1, level->cols + 1)};
}

static void
stroke_at_random(GwSession *session, GRand *rand)
{
  g_autoptr(GwLevel) level = gw_level_ref(gw_document_get_level(session->document));

  if (g_rand_boolean(rand)) {
    gw_tools_set_brush(session->tools, g_rand_int_range(rand, 0, 5));
    gw_tools_set_tool(session->tools, g_rand_int_range(rand, 0, GW_TOOL_SELECT + 1));
  }
  gw_tools_press(session->tools, random_point(level, rand),
                 g_rand_int_range(rand, 0, 3) == 0 ? g_rand_int_range(rand, 0, 4) : 0);
  for (int count = g_rand_int_range(rand, 0, 3); count > 0; count--)
    gw_tools_drag(session->tools, random_point(level, rand));
  (g_rand_int_range(rand, 0, 8) == 0 ? gw_tools_cancel : gw_tools_release)(session->tools);
}

static void
reshape_at_random(GwSession *session, GRand *rand)
{
  const GwLevel *level = gw_document_get_level(session->document);
  g_autoptr(GwLevel) copy = gw_tools_copy(session->tools);
  g_autoptr(GwLevel) turned = gw_level_transform(level, g_rand_int_range(rand, 0, GW_N_SYMMETRIES));
  GwGrowth growth = {0};

  growth.beyond[g_rand_int_range(rand, 0, GW_N_DIRECTIONS)] =
      g_rand_int_range(rand, -2, gw_level_area(level) < 30 ? 3 : 0);
  if (copy != NULL && g_rand_boolean(rand)) {
    gw_tools_erase_selection(session->tools);
  } else if (copy != NULL) {
    gw_tools_paste(session->tools, copy, random_point(level, rand));
  } else if (g_rand_boolean(rand)) {
    gw_document_edit(session->document, turned);
  } else {
    gw_tools_begin_resize(session->tools);
    gw_tools_resize_by(session->tools, &growth);
    gw_tools_release(session->tools);
  }
}

void
fixture_edit_at_random(GwSession *session, GRand *rand)
{
  GwDocument *document = session->document;
  int n_levels = (int)gw_document_get_n_levels(document);
  int choice = n_levels > 0 ? g_rand_int_range(rand, 0, 16) : 0;

  if (choice == 0) {
    g_autoptr(GwLevel) level =
        support_random_level(gw_registry_puzzles()[g_rand_int_range(rand, 0, 3)], rand, 5);
    fixture_add(session, level);
  } else if (choice == 1) {
    (n_levels < 6 ? gw_document_duplicate : gw_document_remove)(document);
  } else if (choice == 2) {
    gw_document_remove(document);
  } else if (choice == 3) {
    gw_document_move(document, g_rand_int_range(rand, 0, n_levels));
  } else if (choice == 4) {
    g_autoptr(GtkBitset) two = gtk_bitset_new_range(g_rand_int_range(rand, 0, n_levels), 1);
    gtk_bitset_add(two, g_rand_int_range(rand, 0, 2 * n_levels));
    gw_document_select_several(document, two, g_rand_int_range(rand, 0, n_levels));
  } else if (choice == 5) {
    gw_document_describe(document, g_rand_boolean(rand) ? "<b>&이름" : "", "note");
  } else if (choice < 9) {
    reshape_at_random(session, rand);
  } else {
    stroke_at_random(session, rand);
  }
}

void
fixture_end(GwSession *session)
{
  gw_session_stop(session);
  g_object_unref(session);
  gw_jobs_drain();
}
