/* The web page's script, run by Node, against the engine: move for move, with illegal moves and
 * Undo among them, and with every reply of the computer held to the solver's value. */
#include "boards.h"
#include "gw-web-page.h"
#include "support.h"

#include <glib/gstdio.h>

enum {
  UNDO = -1,
  N_ATTEMPTS = 60,
  JUDGES_SIDE = 5,
};

/* The moves left under best play, or -1. */
static int
value_of(const GwPosition *position)
{
  GwBudget budget;

  gw_budget_init(&budget, (GwLimits){.threads = 1}, NULL);
  g_auto(GwSolution) solution = gw_position_solve(position, &budget);
  g_assert_cmpint(solution.status, !=, GW_STATUS_GAVE_UP);
  return solution.moves;
}

/* Half of the games begin with the person's moves of a best line, so that many are won. */
static void
choose_attempts(const GwLevel *level, GRand *rand, GwMove attempts[N_ATTEMPTS])
{
  g_auto(GwSolution) best = gw_level_solve(level, (GwLimits){.threads = 1}, NULL);
  int n_players = level->puzzle->n_players;
  int n = 0;

  if (best.status == GW_STATUS_SOLVED && g_rand_boolean(rand)) {
    if (best.start != GW_NOWHERE)
      attempts[n++] = gw_move_start_at(best.start);
    for (int i = gw_winner_after(best.moves) % n_players; i < best.moves; i += n_players)
      attempts[n++] = gw_direction_from_letter(best.line[i]);
  }
  while (n < N_ATTEMPTS) {
    int kind = g_rand_int_range(rand, 0, 8);
    attempts[n++] = kind == 0   ? UNDO
                    : kind == 1 ? gw_move_start_at(g_rand_int_range(rand, 0, gw_level_area(level)))
                                : g_rand_int_range(rand, 0, GW_N_DIRECTIONS);
  }
}

static void
fail_on_fault(guint index, const GError *reason, gpointer data)
{
  g_assert_no_error(reason);
}

static GStrv
run_script(GBytes *page, const char *attempts)
{
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_autofree char *page_path = g_build_filename(folder, "page.html", NULL);
  g_autofree char *attempts_path = g_build_filename(folder, "attempts", NULL);
  const char *argv[] = {"node", g_test_get_filename(G_TEST_DIST, "web", "play.js", NULL), page_path,
                        attempts_path, NULL};
  g_autofree char *output = NULL;
  int status = 0;

  g_assert_true(g_file_set_contents(page_path, g_bytes_get_data(page, NULL),
                                    (gssize)g_bytes_get_size(page), NULL));
  g_assert_true(g_file_set_contents(attempts_path, attempts, -1, NULL));
  g_assert_true(g_spawn_sync(NULL, (GStrv)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                             NULL, &status, NULL));
  g_assert_cmpint(status, ==, 0);
  g_unlink(page_path);
  g_unlink(attempts_path);
  g_rmdir(folder);
  return g_strsplit(g_strchomp(output), "\n", 0);
}

typedef struct {
  int wins;
  int losses;
  int replies;
} Tally;

/* What the engine makes of the same attempts. */
typedef struct {
  const GwLevel *level;
  int own;
  GArray *moves; /* of GwMove */
  Tally *tally;
} Model;

static GwPosition *
position_of(const Model *model)
{
  GwPosition *position = gw_position_new(model->level);

  for (guint i = 0; i < model->moves->len; i++)
    g_assert_true(gw_position_play(position, g_array_index(model->moves, GwMove, i), NULL));
  return position;
}

/* If it is the computer's turn, takes its move from the script's report, and checks it. */
static void
take_reply(Model *model, const char *report)
{
  g_autoptr(GwPosition) position = position_of(model);
  g_auto(GStrv) words = g_strsplit(report, " ", 0);

  if (gw_position_mover(position) == model->own ||
      gw_position_outcome(position) != GW_OUTCOME_ONGOING)
    return;
  g_assert_cmpuint(g_strv_length(words), >, model->moves->len);

  GwMove reply = (GwMove)g_ascii_strtoll(words[model->moves->len], NULL, 10);
  int before = value_of(position);
  g_assert_true(gw_position_play(position, reply, NULL));
  g_assert_cmpint(value_of(position), ==, before - 1);
  g_array_append_val(model->moves, reply);
  model->tally->replies++;
}

static void
attempt(Model *model, GwMove move)
{
  g_autoptr(GwPosition) position = position_of(model);
  int n_moves = (int)model->moves->len;

  /* Undo goes back to before the person's last move. */
  if (move == UNDO && n_moves > model->own)
    g_array_set_size(model->moves,
                     n_moves - 1 - (n_moves - 1 - model->own) % model->level->puzzle->n_players);
  else if (move != UNDO && gw_position_play(position, move, NULL))
    g_array_append_val(model->moves, move);
}

static char *
describe(const Model *model)
{
  g_autoptr(GwPosition) position = position_of(model);
  const GwPuzzle *puzzle = model->level->puzzle;
  GwOutcome outcome = gw_position_outcome(position);
  gboolean won = outcome == GW_OUTCOME_FINISHED &&
                 (puzzle->n_players == 1 || gw_winner_after(position->moves) == model->own);
  gboolean lost = !won && outcome != GW_OUTCOME_ONGOING;
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < model->moves->len; i++)
    g_string_append_printf(text, "%d ", g_array_index(model->moves, GwMove, i));
  g_string_append_c(text, ':');
  for (int piece = 0; piece < puzzle->n_pieces; piece++)
    g_string_append_printf(text, "%d ", position->pieces[piece]);
  g_string_append_c(text, ':');
  for (GwCell cell = 0; cell < gw_level_area(model->level); cell++)
    g_string_append_c(text, gw_position_is_free(position, cell) ? '1' : '0');
  g_string_append(text, won ? ":won" : lost ? ":lost" : ":playing");
  model->tally->wins += won;
  model->tally->losses += lost;
  return g_string_free(text, FALSE);
}

static void
check_game(const GwLevel *level, const GwMove *attempts, char **reports, Tally *tally)
{
  g_autoptr(GwPosition) first = gw_position_new(level);
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(GwMove));
  Model model = {level, gw_winner_after(value_of(first)) % level->puzzle->n_players, moves, tally};

  take_reply(&model, reports[0]);
  for (int i = 0; i < N_ATTEMPTS; i++) {
    attempt(&model, attempts[i]);
    take_reply(&model, reports[i]);

    g_autofree char *expected = describe(&model);
    g_assert_cmpstr(reports[i], ==, expected);
  }
}

static void
check_pack(const GwPuzzle *puzzle, GRand *rand, gboolean with_solutions, Tally *tally)
{
  gsize n_levels = g_test_thorough() ? GW_MOST_WEB_PAGE_LEVELS : 100;
  GwWebPageOptions options = {.with_solutions = with_solutions, .on_fault = fail_on_fault};
  g_autoptr(GPtrArray) entries = gw_entry_array_new();
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree GwMove *attempts = g_new(GwMove, n_levels * N_ATTEMPTS);

  for (gsize i = 0; i < n_levels; i++) {
    g_autoptr(GwLevel) level =
        i % 4 == 0 ? boards_scattered(puzzle, rand, JUDGES_SIDE, JUDGES_SIDE, i % 8 == 0 ? 0 : 0.15)
                   : support_random_level(puzzle, rand, JUDGES_SIDE);

    g_ptr_array_add(entries, gw_entry_new(level, NULL, NULL));
    choose_attempts(level, rand, attempts + i * N_ATTEMPTS);
    for (int n = 0; n < N_ATTEMPTS; n++)
      g_string_append_printf(text, "%d ", attempts[i * N_ATTEMPTS + n]);
    g_string_append_c(text, '\n');
  }

  g_autoptr(GBytes) page = gw_web_page_make(entries, &options, NULL, NULL, NULL);
  g_auto(GStrv) reports = run_script(page, text->str);
  g_assert_cmpuint(g_strv_length(reports), ==, n_levels * N_ATTEMPTS);
  for (gsize i = 0; i < n_levels; i++) {
    const GwEntry *entry = entries->pdata[i];
    check_game(entry->level, attempts + i * N_ATTEMPTS, reports + i * N_ATTEMPTS, tally);
  }
}

static void
test_script_agrees(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autofree char *node = g_find_program_in_path("node");
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  Tally tally = {0};

  if (node == NULL) {
    g_test_skip("node is not installed");
    return;
  }
  check_pack(puzzle, rand, FALSE, &tally);
  check_pack(puzzle, rand, TRUE, &tally);
  g_test_message("%d won, %d lost, %d replies", tally.wins, tally.losses, tally.replies);
  g_assert_cmpint(MIN(tally.wins, tally.losses), >, 50);
  g_assert_cmpint(tally.replies, >=, puzzle->n_players > 1 ? 500 : 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  support_add_for_each_puzzle("/web/script-agrees", test_script_agrees);
  return g_test_run();
}
