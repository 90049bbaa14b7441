#include "fuzz.h"

#include "gw-judge.h"
#include "gw-save.h"

static void
check_judge_input(const GwLevel *level)
{
  for (const GwJudge *const *judge = level->puzzle->judges; *judge != NULL; judge++) {
    GString *input = g_string_new(NULL);
    gw_judge_write_input(*judge, input, level);

    g_autoptr(GBytes) bytes = g_string_free_to_bytes(input);
    g_autoptr(GwReading) again = gw_load_bytes(bytes, NULL, NULL);
    g_assert_cmpuint(again->problems->len, ==, 0);
    g_assert_cmpuint(again->entries->len, ==, 1);
    g_assert_true(gw_level_equal(((const GwEntry *)again->entries->pdata[0])->level, level));
  }
}

static void
check_document(const GPtrArray *entries)
{
  g_autoptr(GBytes) bytes = gw_save_to_bytes(entries);
  g_autoptr(GwReading) again = gw_load_bytes(bytes, NULL, NULL);

  g_assert_true(again->is_document);
  g_assert_cmpuint(again->entries->len, ==, entries->len);
  for (guint i = 0; i < entries->len; i++) {
    const GwEntry *entry = entries->pdata[i];
    const GwEntry *copy = again->entries->pdata[i];
    g_assert_true(gw_level_equal(entry->level, copy->level));
    g_assert_cmpstr(entry->name, ==, copy->name);
    g_assert_cmpstr(entry->note, ==, copy->note);
  }
}

void
fuzz_check_reading(const GwReading *reading)
{
  g_assert_true(reading->is_document || reading->entries->len + reading->problems->len > 0);
  g_assert_cmpuint(reading->lines->len, ==, reading->entries->len);

  for (guint i = 0, line = 1; i < reading->problems->len; i++) {
    const GwReadProblem *problem = reading->problems->pdata[i];
    g_assert_cmpint(problem->line, >=, line);
    g_assert_true(g_utf8_validate(problem->message, -1, NULL));
    g_assert_true(g_utf8_validate(problem->excerpt, -1, NULL));
    line = problem->line;
  }

  if (reading->entries->len == 0)
    return;
  const GwEntry *first = reading->entries->pdata[0];
  if (gw_level_is_finished(first->level, NULL))
    check_judge_input(first->level);
  check_document(reading->entries);
}
