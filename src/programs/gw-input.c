#include "gw-input.h"

GwInput *
gw_input_new(void)
{
  return g_atomic_rc_box_new0(GwInput);
}

GwInput *
gw_input_new_take(GwSolvedLevel *solved)
{
  if (solved == NULL)
    return NULL;

  GwInput *input = gw_input_new();
  gw_input_add(input, solved);
  return input;
}

void
gw_input_add(GwInput *input, GwSolvedLevel *solved)
{
  input->levels = g_renew(GwSolvedLevel *, input->levels, input->len + 1);
  input->levels[input->len++] = solved;
}

GwInput *
gw_input_ref(const GwInput *input)
{
  return g_atomic_rc_box_acquire((GwInput *)input);
}

static void
clear_input(gpointer data)
{
  GwInput *input = data;

  for (guint i = 0; i < input->len; i++)
    gw_solved_level_unref(input->levels[i]);
  g_free(input->levels);
}

void
gw_input_unref(GwInput *input)
{
  g_atomic_rc_box_release_full(input, clear_input);
}

GPtrArray *
gw_input_array_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)gw_input_unref);
}

char *
gw_input_write(const GwJudge *judge, const GwInput *input)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < input->len; i++)
    gw_judge_write_input(judge, text, input->levels[i]->level);
  return g_string_free(text, FALSE);
}

GString *
gw_input_write_answers(const GwJudge *judge, const GwInput *input)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < input->len; i++)
    gw_judge_write_answer(judge, text, input->levels[i]->level, &input->levels[i]->solution,
                          (int)i + 1);
  return text;
}
