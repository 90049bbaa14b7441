#include "entries.h"

#include "gw-validate.h"

void
entries_assert_valid(const GwJudge *judge, const GPtrArray *entries)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < entries->len; i++)
    gw_judge_write_input(judge, text, entries_level(entries, i));

  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
  g_autoptr(GPtrArray) problems = gw_validate(judge, bytes);
  if (problems->len > 0)
    g_error("%s", ((const GwReadProblem *)problems->pdata[0])->message);
}

const GwLevel *
entries_level(const GPtrArray *entries, guint index)
{
  g_assert_cmpuint(index, <, entries->len);
  return ((const GwEntry *)entries->pdata[index])->level;
}

void
entries_assert_same_levels(const GPtrArray *entries, const GPtrArray *others)
{
  g_assert_cmpuint(entries->len, ==, others->len);
  for (guint i = 0; i < entries->len; i++)
    g_assert_true(gw_level_equal(entries_level(entries, i), entries_level(others, i)));
}
