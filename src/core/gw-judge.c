#include "gw-judge.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
is_over_cap(const GwJudge *judge, const GwSolution *solution)
{
  return judge->move_cap > 0 && solution->moves > judge->move_cap;
}

/* The solution as the judge counts it. The result borrows the line. */
static GwSolution
apply_cap(const GwJudge *judge, const GwSolution *solution)
{
  g_assert(solution->status != GW_STATUS_GAVE_UP);
  return is_over_cap(judge, solution) ? gw_solution_unsolvable() : *solution;
}

void
gw_judge_write_answer(const GwJudge *judge, GString *out, const GwLevel *level,
                      const GwSolution *solution, int number)
{
  GwSolution capped = apply_cap(judge, solution);
  judge->write_answer(out, level, &capped, number);
}

void
gw_judge_write_moves(GString *out, const GwLevel *level, const GwSolution *solution, int number)
{
  char text[sizeof "-2147483648\n"];
  g_string_append_len(out, text, g_snprintf(text, sizeof text, "%d\n", solution->moves));
}

static const char spaces[] = " \t\r\n\v\f";

GStrv
gw_split_words(const char *text)
{
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();

  for (text += strspn(text, spaces); *text != '\0'; text += strspn(text, spaces)) {
    gsize length = strcspn(text, spaces);
    g_autofree char *word = g_strndup(text, length);
    g_strv_builder_add(words, word);
    text += length;
  }
  return g_strv_builder_end(words);
}

gboolean
gw_judge_accepts(const GwJudge *judge, const char *output, const GwLevel *level,
                 const GwSolution *solution, int number)
{
  GwSolution capped = apply_cap(judge, solution);
  g_autoptr(GString) expected = g_string_new(NULL);
  judge->write_answer(expected, level, &capped, number);

  g_auto(GStrv) expected_words = gw_split_words(expected->str);
  g_auto(GStrv) words = gw_split_words(output);
  if (g_strv_equal((const char *const *)words, (const char *const *)expected_words))
    return TRUE;
  return judge->accepts != NULL && judge->accepts(output, level, &capped);
}

char *
gw_judge_take_answer(const GwJudge *judge, const char **output, const GwLevel *level,
                     const GwSolution *solution, int number)
{
  const char *start = *output;
  g_autoptr(GString) expected = g_string_new(NULL);

  gw_judge_write_answer(judge, expected, level, solution, number);
  g_auto(GStrv) words = gw_split_words(expected->str);
  if (!judge->many_levels)
    *output += strlen(*output);
  for (GStrv word = words; *word != NULL; word++) {
    *output += strspn(*output, spaces);
    *output += strcspn(*output, spaces);
  }
  return g_strndup(start, *output - start);
}

GwFinding *
gw_judge_check_puzzle(const GwJudge *judge, const GwLevel *level)
{
  if (level->puzzle == judge->puzzle)
    return NULL;
  /* Translators: "This is a Full Board level, but BOJ 13460 judges Marble Escape". */
  return gw_finding_new(_("This is a %1$s level, but %2$s judges %3$s"), _(level->puzzle->name),
                        judge->name, _(judge->puzzle->name));
}

GwFinding *
gw_judge_check(const GwJudge *judge, const GwLevel *level, GCancellable *cancellable)
{
  g_assert(level->puzzle == judge->puzzle);
  if (MIN(level->rows, level->cols) < judge->min_side ||
      MAX(level->rows, level->cols) > judge->max_side)
    return gw_finding_new(_("%1$s allows sides of %2$d to %3$d, and this level is %4$d×%5$d"),
                          judge->name, judge->min_side, judge->max_side, level->rows, level->cols);
  return judge->check_promises != NULL ? judge->check_promises(level, cancellable) : NULL;
}

gboolean
gw_judge_allows_solution(const GwJudge *judge, const GwSolution *solution)
{
  return !judge->solvable_only || solution->status == GW_STATUS_SOLVED;
}

char *
gw_judge_explain_answer(const GwJudge *judge, const GwLevel *level, const GwSolution *solution)
{
  if (solution->status != GW_STATUS_SOLVED)
    return NULL;
  if (!is_over_cap(judge, solution))
    return judge->explain_answer != NULL ? judge->explain_answer(solution) : NULL;

  g_autofree char *answer = judge->puzzle->describe_answer(solution->moves);
  g_autoptr(GString) output = g_string_new(NULL);
  gw_judge_write_answer(judge, output, level, solution, 1);
  /* Translators: "12 tilts is over the cap of 10, so BOJ 13460 prints -1". */
  return g_strdup_printf(_("%1$s is over the cap of %2$d, so %3$s prints %4$s"), answer,
                         judge->move_cap, judge->name, g_strchomp(output->str));
}
