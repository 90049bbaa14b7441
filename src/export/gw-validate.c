/* A file passes if it reads as levels that the judge allows, and writing those levels gives the
 * same bytes. So there is no second grammar to keep in step; the rest only puts a difference in
 * words. */
#include "gw-validate.h"

#include "gw-collector.h"
#include "gw-load.h"

#include <glib/gi18n.h>

typedef struct {
  gboolean (*has)(GwSpan line); /* without its line end */
  const char *message;          /* N_ */
} Blemish;

static gboolean
has_carriage_return(GwSpan line)
{
  return gw_span_find(line, "\r") != NULL;
}

static gboolean
is_blank(GwSpan line)
{
  gw_span_skip(&line, " \t\r");
  return gw_span_is_empty(line);
}

static gboolean
has_leading_space(GwSpan line)
{
  return !is_blank(line) && gw_is_one_of(*line.start, " \t");
}

static gboolean
has_trailing_space(GwSpan line)
{
  return !is_blank(line) && gw_is_one_of(gw_span_chomp(line, "\r").end[-1], " \t");
}

static gboolean
has_wide_gap(GwSpan line)
{
  gw_span_skip(&line, " \t");
  line = gw_span_chomp(line, " \t\r");
  return gw_span_find(line, "  ") != NULL || gw_span_find(line, "\t") != NULL;
}

static gboolean
has_leading_zero(GwSpan line)
{
  for (const char *p = line.start; p + 1 < line.end; p++)
    if (p[0] == '0' && g_ascii_isdigit(p[1]) && (p == line.start || !g_ascii_isdigit(p[-1])))
      return TRUE;
  return FALSE;
}

static gboolean
has_sign(GwSpan line)
{
  for (const char *p = line.start; p + 1 < line.end; p++)
    if (p[0] == '+' && g_ascii_isdigit(p[1]))
      return TRUE;
  return FALSE;
}

static gboolean
has_foreign_character(GwSpan line)
{
  for (const char *p = line.start; p < line.end; p++)
    if (!g_ascii_isprint(*p) && !gw_is_one_of(*p, "\t\r"))
      return TRUE;
  return FALSE;
}

static const Blemish blemishes[] = {
    {has_carriage_return, N_("Lines end with CRLF or CR instead of LF")},
    {is_blank, N_("There is a blank line")},
    {has_leading_space, N_("There is leading space on this line")},
    {has_trailing_space, N_("There is trailing space on this line")},
    {has_wide_gap, N_("There is a tab or more than one space between values")},
    {has_leading_zero, N_("A number has a leading zero")},
    {has_sign, N_("A number has a sign")},
    {has_foreign_character, N_("There is an invisible or non-ASCII character on this line")},
};

static void
add_problem(GPtrArray *problems, int line, const char *message, GwSpan text)
{
  g_ptr_array_add(problems, gw_problem_new(line, g_strdup(message), text));
}

/* Whether two lines agree in everything that no Blemish covers. */
static gboolean
agree_when_tidied(GwSpan line, GwSpan exact)
{
  if (has_leading_zero(line) || has_sign(line) || has_foreign_character(line) ||
      has_carriage_return(gw_span_chomp(line, "\r")))
    return TRUE;

  gw_span_skip(&line, " \t");
  for (; !gw_span_is_empty(exact); exact.start++) {
    if (*exact.start == ' ' && gw_is_one_of(gw_span_first(line), " \t"))
      gw_span_skip(&line, " \t");
    else if (gw_span_first(line) == *exact.start)
      line.start++;
    else
      return FALSE;
  }
  return is_blank(line);
}

static void
add_difference(GPtrArray *problems, int number, GwSpan line, GwSpan exact)
{
  g_autofree char *expected = gw_excerpt(exact);
  g_autofree char *message = gw_span_is_empty(exact)
                                 ? g_strdup(_("There is text after the last level"))
                                 : g_strdup_printf(_("The judge expects “%s” here"), expected);
  add_problem(problems, number, message, line);
}

static void
compare_lines(GPtrArray *problems, GwSpan text, GwSpan exact)
{
  gboolean told[G_N_ELEMENTS(blemishes)] = {0};
  gboolean in_step = TRUE;

  for (int number = 1; !gw_span_is_empty(text); number++) {
    GwSpan line = gw_span_take_line(&text);
    for (gsize i = 0; i < G_N_ELEMENTS(blemishes); i++) {
      if (!told[i] && blemishes[i].has(line)) {
        add_problem(problems, number, _(blemishes[i].message), line);
        told[i] = TRUE;
      }
    }
    if (in_step && !is_blank(line)) {
      GwSpan exact_line = gw_span_take_line(&exact);
      in_step = agree_when_tidied(line, exact_line);
      if (!in_step)
        add_difference(problems, number, line, exact_line);
    }
    if (line.end == text.end && line.end[-1] != '\r')
      add_problem(problems, number, _("The final newline is missing"), line);
  }
}

static void
check_bytes(GPtrArray *problems, GwSpan text, GwSpan exact)
{
  GwSpan nothing = {text.end, text.end};

  if (gw_span_length(text) == gw_span_length(exact) &&
      memcmp(text.start, exact.start, gw_span_length(text)) == 0)
    return;
  if (memchr(text.start, '\0', gw_span_length(text) - 1) != NULL) {
    add_problem(problems, 1, _("The file is in UTF-16 or UTF-32 instead of UTF-8"), nothing);
    return;
  }
  if (gw_span_take(&text, "\xef\xbb\xbf"))
    add_problem(problems, 1, _("The file starts with a byte-order mark (BOM)"), nothing);
  compare_lines(problems, text, exact);
  if (problems->len == 0)
    add_problem(problems, 1, _("The file is not in the judge’s exact format"), nothing);
}

/* What tidying cannot mend, or NULL. */
static GwFinding *
check_level(const GwJudge *judge, const GwLevel *level, guint index)
{
  GwFinding *finding = gw_judge_check_puzzle(judge, level);

  if (finding != NULL)
    return finding;
  if (index == 1 && !judge->many_levels)
    return gw_finding_new(_("%s takes one level a file, and a second one starts here"),
                          judge->name);

  finding = gw_level_check(level);
  return finding != NULL ? finding : gw_judge_check(judge, level, NULL);
}

static int
compare_problem_lines(gconstpointer a, gconstpointer b)
{
  return (*(GwReadProblem *const *)a)->line - (*(GwReadProblem *const *)b)->line;
}

GPtrArray *
gw_validate_find_problems(const GwJudge *judge, GBytes *bytes, gboolean *mendable)
{
  g_autoptr(GwReading) reading = gw_load_bytes(bytes, NULL, NULL);
  g_autoptr(GString) exact = g_string_new(NULL);
  GPtrArray *problems = g_ptr_array_ref(reading->problems);
  GwSpan text = gw_span_of_bytes(bytes);
  GwSpan nothing = {text.end, text.end};
  gboolean comparable = problems->len == 0;

  if (reading->entries->len == 0 && problems->len == 0)
    add_problem(problems, 1, _("No level was found"), nothing);
  for (guint i = 0; i < reading->entries->len && problems->len < GW_MAX_PROBLEMS; i++) {
    const GwLevel *level = ((const GwEntry *)reading->entries->pdata[i])->level;
    g_autoptr(GwFinding) finding = check_level(judge, level, i);
    if (finding != NULL)
      add_problem(problems, g_array_index(reading->lines, int, i), finding->message, nothing);
    comparable = comparable && level->puzzle == judge->puzzle && gw_level_is_finished(level, NULL);
    if (comparable)
      gw_judge_write_input(judge, exact, level);
  }

  *mendable = problems->len == 0;
  if (comparable && exact->len > 0 && problems->len < GW_MAX_PROBLEMS)
    check_bytes(problems, text, (GwSpan){exact->str, exact->str + exact->len});
  g_ptr_array_sort(problems, compare_problem_lines);
  return problems;
}

GPtrArray *
gw_validate(const GwJudge *judge, GBytes *bytes)
{
  gboolean mendable;
  GPtrArray *problems = gw_validate_find_problems(judge, bytes, &mendable);

  if (mendable && problems->len > 0) {
    const GwReadProblem *last = problems->pdata[problems->len - 1];
    g_autofree char *advice = g_strdup_printf(
        _("The levels are sound, and “gridwright-cli export --judge %s” will clean the file"),
        judge->id);
    add_problem(problems, last->line, advice, gw_span_of_string(""));
  }
  return problems;
}
