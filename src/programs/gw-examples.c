#include "gw-examples.h"

#include "gw-input.h"
#include "gw-mistakes.h"

enum {
  N_VARIED = 3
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
