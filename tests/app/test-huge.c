/* The editor's models with a level that is too large to study. */
#include "boards.h"
#include "fixture.h"
#include "gw-job.h"
#include "gw-status-text.h"

static GwSession *
solved_session(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GwLevel) level =
      boards_winding(gw_registry_find_puzzle("fullboard"), GW_ORDINARY_SIDE + 1, 2);

  fixture_add(session, level);
  AWAIT(gw_result_is_proved(session->result));
  return session;
}

static void
assert_status(GwSession *session, const char *start)
{
  GwTone tone;
  g_autofree char *text = gw_status_text(session, &tone);

  g_assert_true(g_str_has_prefix(text, start));
}

static void
test_nothing_is_studied(void)
{
  GwSession *session = solved_session();

  g_assert_false(gw_live_measures_is_busy(session->measures));
  for (GwOverlay overlay = GW_OVERLAY_TREE; overlay <= GW_OVERLAY_WHAT_IF; overlay++) {
    gw_session_set_overlay(session, overlay);
    g_assert_false(gw_analysis_is_searching(session->analysis));
    g_assert_null(gw_analysis_get_node(session->analysis));
    g_assert_cmpint(gw_session_scene(session, FALSE).overlay, ==, GW_OVERLAY_PATH);
  }
  fixture_end(session);
}

static void
test_it_is_played(void)
{
  GwSession *session = solved_session();
  const GwTrace *best = gw_game_get_best_line(session->game);
  g_autofree char *line = g_strdup(gw_result_get_solution(session->result)->line);
  GwMove last = best->moves[best->n_steps - 1];

  gw_session_set_view(session, GW_VIEW_PLAY);
  assert_status(session, "Click a cell");
  line[strlen(line) - 1] = '\0';
  gw_game_replay_line(session->game, gw_move_start_cell(best->moves[0]), line);
  gw_replay_jump(session->replay, G_MAXINT);
  assert_status(session, "Press an arrow key");
  gw_game_move(session->game, last);
  assert_status(session, "Solved in");
  fixture_end(session);
}

static void
test_search_is_stopped_before_it_begins(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GwLevel) level = boards_winding(gw_registry_find_puzzle("fullboard"), 1000, 2);

  fixture_add(session, level);
  gw_result_stop(session->result);
  AWAIT(gw_result_get_state(session->result) == GW_RESULT_STATE_ENDED);
  g_assert_true(gw_result_gave_up(session->result));
  g_assert_cmpint(gw_result_get_solution(session->result)->stop, ==, GW_STOP_CANCELLED);
  fixture_end(session);
}

static gboolean was_freed;

static void
note_freeing(gpointer level)
{
  was_freed = TRUE;
}

static void
test_replaced_level_is_let_go(void)
{
  GwSession *session = fixture_session();
  GwLevel *level = gw_level_new(gw_registry_find_puzzle("fullboard"), GW_MAX_SIDE, GW_MAX_SIDE);

  memset(level->tiles + 2, GW_TILE_BLOCKED, gw_level_area(level) - 2);
  fixture_add(session, level);
  AWAIT(gw_result_is_proved(session->result));
  gw_tools_press(session->tools, (GwPoint){0, 0}, 0);
  gw_tools_release(session->tools);
  AWAIT(gw_result_is_proved(session->result));
  gw_jobs_drain();
  g_atomic_rc_box_release_full(level, note_freeing);
  g_assert_true(was_freed);
  gw_document_file_discard_draft(session->file);
  fixture_end(session);
}

int
main(int argc, char **argv)
{
  fixture_init(&argc, &argv);
  g_test_add_func("/huge/nothing-is-studied", test_nothing_is_studied);
  g_test_add_func("/huge/played", test_it_is_played);
  g_test_add_func("/huge/stopped", test_search_is_stopped_before_it_begins);
  g_test_add_func("/huge/replaced-level-is-let-go", test_replaced_level_is_let_go);
  return fixture_run();
}
