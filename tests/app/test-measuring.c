#include "fixture.h"

#define TWO_WAYS "######/#R.#B#/#....#/#.O#.#/######"

static void
await_measures(GwSession *session)
{
  AWAIT(gw_live_measures_get(session->measures) != NULL &&
        !gw_live_measures_is_busy(session->measures));
}

static GwMove
first_move(GwSession *session)
{
  return gw_replay_get_trace(session->replay)->moves[0];
}

static void
test_stepping(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", TWO_WAYS);
  await_measures(session);
  g_assert_cmpuint(gw_live_measures_get(session->measures)->best_lines.value, ==, 2);

  GwMove first = first_move(session);
  gw_live_measures_step_line(session->measures, -1);
  g_assert_cmpuint(gw_live_measures_get_line(session->measures), ==, 1);
  g_assert_cmpint(first_move(session), !=, first);
  g_assert_false(gw_game_is_detour(session->game));
  gw_live_measures_step_line(session->measures, 1);
  g_assert_cmpint(first_move(session), ==, first);

  gw_live_measures_step_line(session->measures, 1);
  fixture_add_sketch(session, "marble", TWO_WAYS);
  g_assert_null(gw_live_measures_get(session->measures));
  await_measures(session);
  g_assert_cmpuint(gw_live_measures_get_line(session->measures), ==, 0);
  g_assert_cmpint(first_move(session), ==, first);
  fixture_end(session);
}

static void
test_details_and_marks(void)
{
  GwSession *session = fixture_session();

  g_object_set(session->measures, "detailed", FALSE, "marks-idle", TRUE, NULL);
  fixture_add_sketch(session, "marble", TWO_WAYS);
  await_measures(session);
  g_assert_false(gw_live_measures_get(session->measures)->idle.exact);
  g_assert_false(gw_live_measures_gave_up(session->measures));

  g_object_set(session->measures, "detailed", TRUE, NULL);
  await_measures(session);
  g_assert_cmpuint(gw_session_scene(session, FALSE).marks->len, ==, 9);
  gw_session_set_view(session, GW_VIEW_PLAY);
  g_assert_null(gw_session_scene(session, FALSE).marks);
  fixture_end(session);
}

static void
test_stop(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GwLevel) level = gw_level_new(gw_registry_find_puzzle("fullboard"), 14, 14);

  fixture_add(session, level);
  AWAIT(gw_live_measures_is_busy(session->measures));
  gw_live_measures_stop(session->measures);
  await_measures(session);
  g_assert_true(gw_live_measures_gave_up(session->measures));
  g_assert_false(gw_live_measures_get(session->measures)->idle.exact);

  gw_live_measures_measure_longer(session->measures);
  g_assert_true(gw_live_measures_is_busy(session->measures));
  fixture_end(session);
}

static void
test_never_stale(void)
{
  GwSession *session = fixture_session();
  g_autoptr(GRand) rand = g_rand_new_with_seed(15);
  int n_compared = 0;

  for (int i = 0; i < 60; i++) {
    if (i % 6 == 0)
      fixture_add_sketch(session, "marble", TWO_WAYS);
    fixture_edit_at_random(session, rand);
    AWAIT(gw_result_get_state(session->result) != GW_RESULT_STATE_SOLVING &&
          (i % 3 == 0 || !gw_live_measures_is_busy(session->measures)));

    const GwSolution *solution = gw_result_get_solution(session->result);
    const GwMeasures *shown = gw_live_measures_get(session->measures);
    if (solution->status != GW_STATUS_SOLVED)
      g_assert_null(shown);
    if (solution->status != GW_STATUS_SOLVED || i % 3 == 0)
      continue;

    g_autoptr(GwMeasures) fresh = gw_measure(gw_document_get_level(session->document), solution,
                                             GW_MEASURE_ALL, GW_LIMITS_DEFAULT, NULL);
    g_assert_cmpuint(shown->best_lines.value, ==, fresh->best_lines.value);
    g_assert_cmpuint(shown->idle.value, ==, fresh->idle.value);
    n_compared++;
  }
  g_assert_cmpint(n_compared, >, 5);
  fixture_end(session);
}

int
main(int argc, char **argv)
{
  fixture_init(&argc, &argv);
  g_test_add_func("/measuring/stepping", test_stepping);
  g_test_add_func("/measuring/details-and-marks", test_details_and_marks);
  g_test_add_func("/measuring/stop", test_stop);
  g_test_add_func("/measuring/never-stale", test_never_stale);
  return fixture_run();
}
