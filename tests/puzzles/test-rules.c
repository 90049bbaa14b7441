/* Each puzzle's rules, by example. */
#include "gw-error.h"
#include "support.h"

#include <string.h>

typedef struct {
  const char *name;
  const char *puzzle;
  const char *sketch;
  GwCell start;
  const char *line;
  GwCell pieces[GW_MAX_PIECES]; /* afterwards; only the puzzle's own count */
  GwOutcome outcome;
  const char *refusal; /* of the line's last move; NULL if it is legal */
} Play;

#define NONE GW_NOWHERE
#define ONGOING GW_OUTCOME_ONGOING
#define FINISHED GW_OUTCOME_FINISHED
#define FAILED GW_OUTCOME_FAILED

static const Play plays[] = {
    {"stops-at-a-wall", "marble", "R..#O/B....", NONE, "R", {2, 9, 4}, ONGOING},
    {"red-stops-behind-blue", "marble", "R.B../####O", NONE, "R", {3, 4, 9}, ONGOING},
    {"blue-stops-behind-red", "marble", "B.R../####O", NONE, "R", {4, 3, 9}, ONGOING},
    {"order-is-kept-upwards", "marble", ".O/B#/R#", NONE, "U", {2, 0, 1}, ONGOING},
    {"red-drops-in-passing", "marble", "R.O../B....", NONE, "R", {2, 9, 2}, FINISHED},
    {"blue-drops", "marble", "B.O../R....", NONE, "R", {9, 2, 2}, FAILED},
    {"blue-follows-red-in", "marble", "BR.O", NONE, "R", {3, 3, 3}, FAILED},
    {"red-follows-blue-in", "marble", "RB.O", NONE, "R", {3, 3, 3}, FAILED},
    {"blue-rolls-away", "marble", "R.OB.", NONE, "R", {2, 4, 2}, FINISHED},
    {"idle-tilt", "marble", "RB.O", NONE, "L", {0, 1, 3}, ONGOING, "neither marble"},
    {"after-the-end", "marble", "R.OB.", NONE, "RL", {2, 4, 2}, FINISHED, "already over"},

    {"players-alternate", "platforms", "A11/11B", NONE, "RL", {1, 4}, ONGOING},
    {"platform-vanishes", "platforms", "A11/11B", NONE, "RLL", {1, 4}, ONGOING, "no platform"},
    {"gap", "platforms", "A0/1B", NONE, "R", {0, 3}, ONGOING, "no platform"},
    {"stranded-at-once", "platforms", "A0B", NONE, "", {0, 2}, FINISHED},
    {"step-onto-the-other", "platforms", "AB1", NONE, "R", {1, 1}, ONGOING},
    {"falls-with-the-platform", "platforms", "1@1", NONE, "R", {2, 1}, FINISHED},

    {"slides-to-an-obstacle", "fullboard", "...*/....", 0, "R", {2}, ONGOING},
    {"stops-at-its-trail", "fullboard", ".../.../...", 0, "RDLU", {3}, ONGOING},
    {"covers", "fullboard", ".../.../...", 0, "RDLUR", {4}, FINISHED},
    {"stuck", "fullboard", "...", 1, "R", {2}, FAILED},
    {"one-cell", "fullboard", "*.", 1, "", {1}, FINISHED},
    {"no-cell", "fullboard", "**", NONE, "", {NONE}, FAILED},
    {"back-over-its-trail", "fullboard", "../..", 0, "RL", {1}, ONGOING, "cannot slide"},
    {"start-comes-first", "fullboard", "..", NONE, "R", {NONE}, ONGOING, "start must be chosen"},
    {"start-on-an-obstacle", "fullboard", "*.", 0, "", {NONE}, ONGOING, "free cell"},
};

static void
test_play(gconstpointer data)
{
  const Play *play = data;
  g_autoptr(GwLevel) level = support_level(play->puzzle, play->sketch);
  g_autoptr(GwPosition) position = gw_position_new(level);
  g_autoptr(GError) error = NULL;

  gw_position_play_line(position, play->start, play->line, &error);
  if (play->refusal == NULL) {
    g_assert_no_error(error);
  } else {
    g_assert_error(error, GW_ERROR, GW_ERROR_ILLEGAL_MOVE);
    g_assert_nonnull(strstr(error->message, play->refusal));
  }
  for (int piece = 0; piece < level->puzzle->n_pieces; piece++)
    g_assert_cmpint(position->pieces[piece], ==, play->pieces[piece]);
  g_assert_cmpint(gw_position_outcome(position), ==, play->outcome);
}

static void
test_answers_in_words(void)
{
  static const char *const answers[][3] = {
      {"marble", "R.OB.", "1 tilt"},           {"marble", "R../##./B#O", "2 tilts"},
      {"marble", "RB.O", "No solution"},       {"platforms", "@1", "A wins in 1 move"},
      {"platforms", "@", "B wins in 0 moves"}, {"platforms", "A10B1", "B wins in 2 moves"},
      {"fullboard", ".", "0 slides"},          {"fullboard", "...", "1 slide"},
      {"fullboard", "*", "No solution"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(answers); i++) {
    g_autoptr(GwLevel) level = support_level(answers[i][0], answers[i][1]);
    g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
    g_autofree char *words = gw_solution_describe(&solution, level->puzzle);
    g_assert_cmpstr(words, ==, answers[i][2]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(plays); i++) {
    g_autofree char *path = g_strdup_printf("/rules/%s/%s", plays[i].puzzle, plays[i].name);
    g_test_add_data_func(path, &plays[i], test_play);
  }
  g_test_add_func("/rules/answers-in-words", test_answers_in_words);
  return g_test_run();
}
