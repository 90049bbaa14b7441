#include "gw-examples.h"

#include "gw-input.h"
#include "gw-mistakes.h"
#include "gw-mutation.h"

enum {
  N_VARIED = 3,
  SEEK_STEPS = 600,
  FIRST_SOUGHT = 1 << 24, /* past the indices that make tests from any seed */
};

static GwInput *
example_input(const GwPuzzle *puzzle, const GwMistake *mistake, GwSymmetry symmetry)
{
  const char *sketches[] = {mistake->example_before, mistake->example};
  GwInput *input = gw_input_new();

  for (gsize i = sketches[0] == NULL; i < G_N_ELEMENTS(sketches); i++) {
    g_autoptr(GwSolvedLevel) solved = gw_solved_level_from_sketch(puzzle, sketches[i]);
    gw_input_add(input, gw_solved_level_transform(solved, symmetry));
  }
  return input;
}

GPtrArray *
gw_examples_of_mistakes(const GwJudge *judge)
{
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(judge);
  GPtrArray *inputs = gw_input_array_new();

  for (int symmetry = 0; symmetry < GW_N_SYMMETRIES; symmetry++) {
    for (guint i = 0; i < mistakes->len; i++) {
      const GwMistake *mistake = mistakes->pdata[i];
      if (mistake->oriented || symmetry == GW_SYMMETRY_NONE)
        g_ptr_array_add(inputs, example_input(judge->puzzle, mistake, symmetry));
    }
  }
  return inputs;
}

GPtrArray *
gw_examples_varied(const GwJudge *judge)
{
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(judge);
  g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *inputs = gw_input_array_new();

  for (guint i = 0; i < mistakes->len && inputs->len < N_VARIED; i++) {
    const GwMistake *mistake = mistakes->pdata[i];
    g_autoptr(GwInput) input = example_input(judge->puzzle, mistake, GW_SYMMETRY_NONE);
    if (mistake->caveat == NULL &&
        g_hash_table_add(answers, g_string_free(gw_input_write_answers(judge, input), FALSE)))
      g_ptr_array_add(inputs, g_steal_pointer(&input));
  }
  return inputs;
}

GPtrArray *
gw_examples_of_all_shapes(const GwJudge *judge)
{
  GPtrArray *inputs = gw_examples_varied(judge);
  int side = gw_small_side(judge);
  int less = MAX(side * 3 / 4, judge->min_side);
  const int sizes[][2] = {{side, side}, {less, side}, {side, less}};

  for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_auto(GwLevelMaker) maker = gw_level_maker_init(judge, 0, i, NULL);
    g_ptr_array_add(inputs,
                    gw_input_new_take(gw_level_maker_random(&maker, sizes[i][0], sizes[i][1])));
  }
  return inputs;
}

GwSolvedLevel *
gw_example_seek(const GwJudge *judge, int rows, int cols, int answer, int attempt)
{
  g_auto(GwLevelMaker) maker = gw_level_maker_init(judge, answer, FIRST_SOUGHT + attempt, NULL);
  g_autoptr(GwSolvedLevel) start = gw_level_maker_random(&maker, rows, cols);

  /* As for gw_level_maker_by_answer(), some puzzles' levels are dear to solve. */
  return gw_level_maker_seek(&maker, start, answer,
                             maker.kit->quick_cost > 0 ? SEEK_STEPS / 6 : SEEK_STEPS);
}

GwSolvedLevel *
gw_example_of_survey(const GwJudge *judge, guint index)
{
  /* How far each side is from the least to the greatest, in sevenths. */
  static const struct {
    int side;
    int rows;
    int cols;
    int answer;
  } threes[] = {{3, 1, 4, 3}, {5, 3, 6, 7}, {0, 0, 3, 1}, {4, 2, 5, -1},
                {7, 2, 7, 5}, {1, 1, 2, 2}, {6, 5, 7, 9}, {2, 0, 7, 4}};
  G_STATIC_ASSERT(3 * G_N_ELEMENTS(threes) == GW_N_SURVEY_LEVELS);
  guint three = index / 3;
  gboolean is_square = index % 3 == 0;
  int least = judge->min_side;
  int span = gw_small_side(judge) - least;
  int rows = least + span * (is_square ? threes[three].side : threes[three].rows) / 7;
  int cols = is_square ? rows : MAX(least + span * threes[three].cols / 7, rows + 1);
  int answer = threes[three].answer;

  while (!gw_size_has_room(judge->puzzle, rows, cols) || rows * cols == 1) {
    cols++;
    rows += is_square;
  }
  if (answer < 0 && (judge->solvable_only || judge->puzzle->n_players > 1))
    answer = 6;

  g_autoptr(GwSolvedLevel) solved = gw_example_seek(judge, rows, cols, answer, (int)three);
  return gw_solved_level_transform(solved, index % 3 == 2 ? GW_SYMMETRY_TRANSPOSE : 0);
}
