#include "gw-trace.h"
#include "support.h"

static GwMove
random_move(const GwPosition *position, GRand *rand)
{
  return gw_position_needs_start(position)
             ? gw_move_start_at(g_rand_int_range(rand, 0, gw_level_area(position->level)))
             : g_rand_int_range(rand, 0, GW_N_DIRECTIONS);
}

static void
test_every_step_is_the_position_played(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 300; round++) {
    g_autoptr(GwLevel) level = support_random_level(puzzle, rand, 7);
    g_autoptr(GwTrace) trace = gw_trace_new(level);
    g_autoptr(GwPosition) position = gw_position_new(level);
    g_autoptr(GPtrArray) played = g_ptr_array_new_with_free_func((GDestroyNotify)gw_position_free);

    g_ptr_array_add(played, gw_position_copy(position));
    for (int tries = 0; tries < 20; tries++) {
      GwMove move = random_move(position, rand);
      g_autoptr(GwTrace) shorter = trace;
      trace = gw_trace_branch(shorter, shorter->n_steps, &move, 1);
      if (gw_position_play(position, move, NULL))
        g_ptr_array_add(played, gw_position_copy(position));
    }

    g_assert_cmpint(trace->n_steps + 1, ==, played->len);
    g_assert_cmpint(trace->outcome, ==, gw_position_outcome(position));
    for (int step = 0; step <= trace->n_steps; step++) {
      g_autoptr(GwPosition) traced = gw_trace_position(trace, step);
      g_assert_true(support_positions_equal(traced, played->pdata[step]));
      g_assert_cmpint(traced->moves, ==, ((GwPosition *)played->pdata[step])->moves);
      g_assert_cmpint(trace->n_used[step], ==, traced->n_used);

      g_autoptr(GwTrace) cut = gw_trace_branch(trace, step, NULL, 0);
      g_assert_cmpint(cut->outcome, ==, gw_trace_outcome_at(trace, step));
      for (GwCell cell = 0; cell < gw_level_area(level); cell++)
        g_assert_cmpint(gw_trace_used_from(cut, cell) < G_MAXINT, ==, traced->used[cell]);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  support_add_for_each_puzzle("/trace/every-step", test_every_step_is_the_position_played);
  return g_test_run();
}
