#include "reading.h"

#include <string.h>

GwReading *
read_string(const char *text)
{
  /* A copy with no terminator, so that AddressSanitizer sees a read past its end. */
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return gw_load_bytes(bytes, NULL, NULL);
}

const GwLevel *
level_at(const GwReading *reading, guint index)
{
  g_assert_cmpuint(index, <, reading->entries->len);
  return ((const GwEntry *)reading->entries->pdata[index])->level;
}

char *
summarise(const GwReading *reading)
{
  GString *summary = g_string_new(NULL);

  for (guint i = 0; i < reading->entries->len; i++) {
    g_autofree char *sketch = gw_level_to_sketch(level_at(reading, i));
    g_string_append_printf(summary, "%s ", sketch);
  }
  for (guint i = 0; i < reading->problems->len; i++) {
    const GwReadProblem *problem = reading->problems->pdata[i];
    g_string_append_printf(summary, "!%d %s ", problem->line, problem->message);
  }
  return g_strchomp(g_string_free(summary, FALSE));
}

void
assert_summary(const GwReading *reading, const char *summary)
{
  g_autofree char *actual = summarise(reading);
  g_autofree char *escaped = g_regex_escape_string(summary, -1);
  g_autoptr(GString) pattern = g_string_new(escaped);

  g_string_replace(pattern, "~", "[^!]*", 0);
  g_string_append_c(pattern, '$');
  if (!g_regex_match_simple(pattern->str, actual, G_REGEX_ANCHORED, 0))
    g_test_fail_printf("read “%s”, not “%s”", actual, summary);
}

static void
test_form(gconstpointer data)
{
  const Form *form = data;
  g_autoptr(GwReading) reading = read_string(form->text);
  assert_summary(reading, form->summary);
}

void
add_forms(const char *prefix, const Form *forms, gsize n_forms)
{
  for (gsize i = 0; i < n_forms; i++) {
    g_autofree char *path = g_strdup_printf("%s/%s", prefix, forms[i].name);
    g_test_add_data_func(path, &forms[i], test_form);
  }
}
