/* The answers that follow the level: the result and the replay. */
#include "fixture.h"
#include "oracle.h"

static gboolean
has_ended(GwSession *session)
{
  return gw_result_get_state(session->result) != GW_RESULT_STATE_SOLVING;
}

static void
assert_nothing_is_stale(GwSession *session)
{
  const GwLevel *level = gw_document_get_level(session->document);
  const GwTrace *trace = gw_replay_get_trace(session->replay);

  g_assert_true(gw_result_get_level(session->result) == level);
  g_assert_true(trace == NULL || trace->level == level);
  if (gw_result_is_proved(session->result) &&
      MAX(level->rows, level->cols) <= oracle_quick_side(level->puzzle))
    g_assert_cmpint(gw_result_get_solution(session->result)->moves, ==, oracle_level_moves(level));
}

static void
test_answer_is_never_of_an_older_level(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  GwSession *session = fixture_session();

  for (int edit = 0; edit < 400; edit++) {
    fixture_edit_at_random(session, rand);
    assert_nothing_is_stale(session);
    while (edit % 3 == 0 && !has_ended(session)) {
      g_main_context_iteration(NULL, TRUE);
      assert_nothing_is_stale(session);
    }
  }
  fixture_end(session);
}

static void
test_stop_and_search_longer(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GwLevel) level = fixture_endless_level();

  fixture_add(session, level);
  double limit = gw_result_get_progress(session->result).limit;
  AWAIT(gw_result_get_progress(session->result).positions > 0);
  gw_result_stop(session->result);
  AWAIT(has_ended(session));
  g_assert_false(gw_result_is_proved(session->result));
  g_assert_cmpint(gw_replay_get_trace(session->replay)->n_steps, ==, 0);

  gw_result_search_longer(session->result);
  g_assert_false(has_ended(session));
  g_assert_cmpfloat(gw_result_get_progress(session->result).limit, >, limit);
  fixture_end(session);
}

static void
test_judge_is_remembered_for_each_puzzle(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", "RBO");
  gw_result_set_judge(session->result, gw_registry_find_judge("boj15644"));
  AWAIT(gw_result_is_checked(session->result));
  g_assert_nonnull(gw_result_get_breach(session->result));
  fixture_add_sketch(session, "fullboard", "..");
  g_assert_cmpstr(gw_result_get_judge(session->result)->id, ==, "boj9944");
  gw_result_set_judge(session->result, gw_registry_find_judge("coil"));
  gw_document_select(session->document, 0);
  g_assert_cmpstr(gw_result_get_judge(session->result)->id, ==, "boj15644");
  fixture_end(session);
}

static void
test_replay(void)
{
  GwSession *session = fixture_session();
  GwReplay *replay = session->replay;

  fixture_add_sketch(session, "platforms", "111/A1B/111");
  AWAIT(has_ended(session));
  gw_replay_set_playing(replay, TRUE);
  gw_replay_advance(replay, 0.75);
  g_assert_cmpfloat(gw_replay_get_time(replay), ==, 1);

  gw_replay_set_animated(replay, TRUE);
  g_assert_cmpfloat(gw_replay_get_time(replay), >, 1);
  gw_replay_set_playing(replay, FALSE);
  gw_replay_advance(replay, 10);
  g_assert_cmpfloat(gw_replay_get_time(replay), ==, 2);

  gw_replay_set_speed(replay, 64);
  gw_replay_set_playing(replay, TRUE);
  gw_replay_advance(replay, 0.1);
  g_assert_cmpint(gw_replay_get_step(replay), ==, 5);
  g_assert_false(gw_replay_is_playing(replay));
  gw_replay_set_playing(replay, TRUE);
  g_assert_cmpint(gw_replay_get_step(replay), ==, 0);
  fixture_end(session);
}

int
main(int argc, char **argv)
{
  fixture_init(&argc, &argv);
  g_test_add_func("/solving/never-stale", test_answer_is_never_of_an_older_level);
  g_test_add_func("/solving/stop-and-longer", test_stop_and_search_longer);
  g_test_add_func("/solving/judge", test_judge_is_remembered_for_each_puzzle);
  g_test_add_func("/solving/replay", test_replay);
  return fixture_run();
}
