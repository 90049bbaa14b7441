/* Play, and following other lines while editing. */
#include "fixture.h"
#include "gw-moves.h"
#include "gw-status-text.h"
#include "gw-ticks.h"
#include "oracle.h"

#define ZIGZAG "...RB/.####/...../####./O...."

static void
await_status(GwSession *session, const char *expected)
{
  for (;;) {
    GwTone tone;
    g_autofree char *status = gw_status_text(session, &tone);
    if (g_strcmp0(status, expected) == 0)
      return;
    g_main_context_iteration(NULL, TRUE);
  }
}

/* Returns when it is the user's turn or the game is over, having checked the computer's move. */
static void
await_computer(GwSession *session)
{
  GwAnalysis *analysis = session->analysis;

  AWAIT(gw_analysis_get_node(analysis)->outcome != GW_OUTCOME_ONGOING ||
        !gw_game_is_computer(session->game, gw_node_mover(gw_analysis_get_node(analysis))));

  const GwNode *node = gw_analysis_get_node(analysis);
  if (node->parent == NULL || !gw_game_is_computer(session->game, gw_node_mover(node->parent)))
    return;

  g_autoptr(GwPosition) before = gw_node_position(node->parent);
  g_autoptr(GwPosition) after = gw_node_position(node);
  g_assert_cmpint(oracle_moves(after), ==, oracle_moves(before) - 1);
}

static void
test_computer_is_optimal_against_random_moves(void)
{
  enum {
    N_GAMES = 40
  };
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < N_GAMES; round++) {
    GwSession *session = fixture_session();
    g_autoptr(GwLevel) level = support_random_level(gw_registry_find_puzzle("platforms"), rand, 4);

    fixture_add(session, level);
    gw_session_set_view(session, GW_VIEW_PLAY);
    gw_game_set_side(session->game, round % 2);
    for (await_computer(session);
         gw_analysis_get_node(session->analysis)->outcome == GW_OUTCOME_ONGOING;
         await_computer(session)) {
      g_autoptr(GwPosition) position = gw_node_position(gw_analysis_get_node(session->analysis));
      g_autoptr(GArray) moves = gw_position_legal_moves(position);
      gw_game_move(session->game,
                   g_array_index(moves, GwMove, g_rand_int_range(rand, 0, (int)moves->len)));
    }
    fixture_end(session);
  }
}

static void
test_take_back_returns_to_the_users_turn(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "platforms", "111/A1B/111");
  g_settings_set_boolean(session->settings, "point-out-mistakes", TRUE);
  gw_session_set_view(session, GW_VIEW_PLAY);
  gw_game_move(session->game, GW_UP);
  await_computer(session);
  await_status(session, "That move threw away the win");
  gw_game_take_back(session->game);
  g_assert_cmpint(gw_replay_get_step(session->replay), ==, 0);
  gw_game_note_hint(session->game);
  gw_analysis_ask_hint(session->analysis);
  await_status(session, "Hint: Right");
  fixture_end(session);
}

static void
test_detour_ends_with_best_play(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", ZIGZAG);
  AWAIT(gw_result_is_proved(session->result));
  GwNode *left = gw_node_child(gw_analysis_get_node(session->analysis), GW_LEFT);
  gw_game_follow(session->game, left);
  g_assert_false(gw_game_is_detour(session->game));
  gw_game_follow(session->game, gw_node_child(left, GW_RIGHT));
  await_status(session, "Another line: 7 tilts");
  gw_game_restart(session->game);
  g_assert_cmpint(gw_replay_get_trace(session->replay)->n_steps, ==, 5);
  fixture_end(session);
}

static void
test_beginning_of_the_best_line(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", ZIGZAG);
  AWAIT(gw_result_is_proved(session->result));
  g_autofree char *line = g_strndup(gw_result_get_solution(session->result)->line, 4);
  gw_game_replay_line(session->game, GW_NOWHERE, line);
  await_status(session, "The best line, as far as move 4");
  gw_game_replay_line(session->game, GW_NOWHERE, "LR");
  await_status(session, "Another line, which does not finish");
  fixture_end(session);
}

static void
test_pasted_line_stops_at_an_illegal_move(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", ZIGZAG);
  gw_game_replay_line(session->game, GW_NOWHERE, "LDDR");
  AWAIT(gw_result_is_proved(session->result));
  gw_replay_advance(session->replay, 10);
  g_assert_cmpint(gw_replay_get_step(session->replay), ==, 2);
  await_status(session, "The line stops: move 3 (D) is illegal: neither marble can roll that way");
  fixture_end(session);
}

static void
play(GwSession *session, const char *moves)
{
  for (; *moves != '\0'; moves++) {
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
      if (gw_direction_letter(direction) == *moves)
        gw_game_move(session->game, direction);
    await_computer(session);
  }
}

static GwTick
tick_of(GwSession *session)
{
  return gw_tick_get(session->settings, gw_document_get_level(session->document));
}

static void
test_ticks_are_earned(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", ZIGZAG);
  guint revision = gw_document_get_revision(session->document);
  gw_session_set_view(session, GW_VIEW_PLAY);
  AWAIT(gw_result_is_proved(session->result));
  g_assert_true(gw_game_keeps_secret(session->game));
  gw_game_solve_from_here(session->game);
  g_assert_false(gw_game_keeps_secret(session->game));
  AWAIT(gw_replay_is_playing(session->replay));
  gw_replay_advance(session->replay, 10);
  gw_game_take_back(session->game);
  play(session, "L");
  g_assert_true(gw_game_is_won(session->game));
  g_assert_cmpint(tick_of(session), ==, GW_TICK_NONE);

  static const struct {
    const char *moves;
    gboolean with_hint;
    GwTick tick;
  } games[] = {
      {"LRLDRDL", FALSE, GW_TICK_SOLVED},
      {"LDRDL", TRUE, GW_TICK_SOLVED},
      {"LDRDL", FALSE, GW_TICK_BEST},
      {"LRLDRDL", FALSE, GW_TICK_BEST},
  };
  for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
    gw_game_restart(session->game);
    if (games[i].with_hint)
      gw_game_note_hint(session->game);
    play(session, games[i].moves);
    g_assert_cmpint(tick_of(session), ==, games[i].tick);
  }
  g_assert_cmpuint(gw_document_get_revision(session->document), ==, revision);
  fixture_end(session);
}

static void
test_the_user_starts_on_the_winning_side(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  GwSession *session = fixture_session();

  gw_session_set_view(session, GW_VIEW_PLAY);
  for (int round = 0; round < 30; round++) {
    g_autoptr(GwLevel) level = support_random_level(gw_registry_find_puzzle("platforms"), rand, 4);
    int winner = gw_winner_after(oracle_level_moves(level));

    fixture_add(session, level);
    AWAIT(gw_result_is_proved(session->result));
    g_assert_false(gw_game_is_computer(session->game, winner));
    g_assert_true(gw_game_is_computer(session->game, !winner));
    gw_game_set_side(session->game, !winner);
  }
  fixture_end(session);
}

static void
assert_place(GwSession *session, int step, int n_steps)
{
  AWAIT(gw_result_is_proved(session->result) &&
        gw_replay_get_trace(session->replay)->n_steps == n_steps);
  g_assert_cmpint(gw_replay_get_step(session->replay), ==, step);
}

static void
test_each_level_keeps_its_line_and_its_game(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "platforms", "111/A1B/111");
  assert_place(session, 0, 5);
  gw_replay_jump(session->replay, 3);
  fixture_add_sketch(session, "marble", ZIGZAG);
  assert_place(session, 0, 5);
  /* This leaves before best play after it has been found. */
  play(session, "LR");
  gw_session_set_view(session, GW_VIEW_PLAY);
  assert_place(session, 0, 0);
  play(session, "L");

  gw_document_select(session->document, 0);
  gw_session_set_view(session, GW_VIEW_STUDY);
  assert_place(session, 3, 5);
  g_assert_false(gw_game_is_detour(session->game));
  gw_document_select(session->document, 1);
  assert_place(session, 2, 7);
  g_assert_true(gw_game_is_detour(session->game));
  gw_session_set_view(session, GW_VIEW_PLAY);
  assert_place(session, 1, 1);
  fixture_end(session);
}

int
main(int argc, char **argv)
{
  fixture_init(&argc, &argv);
  g_test_add_func("/game/computer-is-optimal", test_computer_is_optimal_against_random_moves);
  g_test_add_func("/game/take-back", test_take_back_returns_to_the_users_turn);
  g_test_add_func("/game/detour", test_detour_ends_with_best_play);
  g_test_add_func("/game/beginning-of-the-best-line", test_beginning_of_the_best_line);
  g_test_add_func("/game/pasted-line", test_pasted_line_stops_at_an_illegal_move);
  g_test_add_func("/game/ticks", test_ticks_are_earned);
  g_test_add_func("/game/winning-side", test_the_user_starts_on_the_winning_side);
  g_test_add_func("/game/places", test_each_level_keeps_its_line_and_its_game);
  return fixture_run();
}
