#include "gw-test-check.h"

#include "gw-collector.h"
#include "gw-registry.h"
#include "gw-validate.h"

#include <glib/gi18n.h>

#define SPACES " \t\r\n\v\f"

typedef struct {
  GwTestCheck *check;
  GHashTable *known; /* solutions, kept from one judge to the next */
  GwLimits limits;
  GCancellable *cancellable;
} Checker;

static const GwLevel *
level_at(const GwStoredTest *test, guint index)
{
  const GPtrArray *entries = test->reading->entries;
  return index < entries->len ? ((const GwEntry *)entries->pdata[index])->level : NULL;
}

static void
free_fault(gpointer data)
{
  GwTestFault *fault = data;

  g_free(fault->problem.message);
  g_free(fault->problem.excerpt);
  g_free(fault);
}

/* Takes `message`. */
static void
add_fault(GwTestCheck *check, const char *name, const GwLevel *level, int line, char *message,
          GwSpan text)
{
  GwTestFault fault = {name, {line, message, gw_excerpt(text)}, level};
  g_ptr_array_add(check->faults, g_memdup2(&fault, sizeof fault));
}

static void
check_input(GwTestCheck *check, const GwStoredTest *test)
{
  gboolean mendable;
  g_autoptr(GPtrArray) problems =
      gw_validate_find_problems(check->judge, test->input->bytes, &mendable);
  const GArray *lines = test->reading->lines;
  guint level = 0;

  for (guint i = 0; i < problems->len; i++) {
    const GwReadProblem *problem = problems->pdata[i];
    while (level + 1 < lines->len && g_array_index(lines, int, level + 1) <= problem->line)
      level++;
    add_fault(check, test->input->name, level_at(test, level), problem->line,
              g_strdup(problem->message), gw_span_of_string(problem->excerpt));
  }
}

/* An input that is untidy or past the limits still has a true answer. */
static gboolean
has_true_answer(const GwJudge *judge, const GwStoredTest *test)
{
  guint n_levels = test->reading->entries->len;

  for (guint i = 0; i < n_levels; i++)
    if (level_at(test, i)->puzzle != judge->puzzle ||
        !gw_level_is_finished(level_at(test, i), NULL))
      return FALSE;
  return test->reading->problems->len == 0 &&
         (n_levels == 1 || (n_levels > 1 && judge->many_levels));
}

static gboolean
solve_levels(Checker *checker, const GwStoredTest *test)
{
  for (guint i = 0; i < test->reading->entries->len; i++) {
    const GwLevel *level = level_at(test, i);
    if (g_hash_table_contains(checker->known, level))
      continue;

    g_autoptr(GError) error = NULL;
    g_auto(GwSolution) solution = gw_level_solve(level, checker->limits, checker->cancellable);
    if (!gw_solution_check_proved(&solution, &error)) {
      add_fault(checker->check, test->input->name, level,
                g_array_index(test->reading->lines, int, i),
                g_strdup_printf(_("The answer could not be checked: %s"), error->message),
                gw_span_of_string(""));
      return FALSE;
    }
    gw_solution_table_add(checker->known, level, &solution);
  }
  return TRUE;
}

/* Moves to the next word, and counts the lines on the way. */
static void
skip_space(const char **text, int *line)
{
  for (const char *end = *text + strspn(*text, SPACES); *text < end; ++*text)
    *line += **text == '\n' && end[0] != '\0';
}

static GwSpan
rest_of_line(const char *text)
{
  return (GwSpan){text, text + strcspn(text, "\n")};
}

/* Only the first wrong answer of a file is told, since it may put the others out of step. */
static void
compare_answers(Checker *checker, const GwStoredTest *test, const GwStoredFile *file,
                const char *text)
{
  const GwJudge *judge = checker->check->judge;
  int line = 1;

  for (guint i = 0; i < test->reading->entries->len; i++) {
    const GwLevel *level = level_at(test, i);
    const GwSolution *solution = g_hash_table_lookup(checker->known, level);

    skip_space(&text, &line);
    GwSpan shown = rest_of_line(text);
    g_autofree char *given = gw_judge_take_answer(judge, &text, level, solution, (int)i + 1);
    if (!gw_judge_accepts(judge, given, level, solution, (int)i + 1)) {
      g_autoptr(GString) expected = g_string_new(NULL);
      gw_judge_write_answer(judge, expected, level, solution, (int)i + 1);
      g_auto(GStrv) words = gw_split_words(expected->str);
      g_autofree char *whole = g_strjoinv(" ", words);
      g_autofree char *right =
          gw_level_is_huge(level) ? gw_excerpt(gw_span_of_string(whole)) : g_steal_pointer(&whole);
      add_fault(checker->check, file->name, level, line,
                g_strdup_printf(judge->accepts != NULL && solution->status == GW_STATUS_SOLVED
                                    ? _("The answer is wrong; a right one is “%s”")
                                    : _("The answer is wrong; the right one is “%s”"),
                                right),
                shown);
      return;
    }
    for (const char *p = given; *p != '\0'; p++)
      line += *p == '\n';
  }

  skip_space(&text, &line);
  if (*text != '\0')
    add_fault(checker->check, file->name, level_at(test, 0), line,
              g_strdup(_("There is text after the last answer")), rest_of_line(text));
}

/* Judges forgive white space in an answer file, but not another encoding. */
static void
check_answer(Checker *checker, const GwStoredTest *test, const GwStoredFile *file)
{
  GwSpan bytes = gw_span_of_bytes(file->bytes);
  const char *complaint = NULL;

  if (gw_span_length(bytes) > 0 && memchr(bytes.start, '\0', gw_span_length(bytes)) != NULL)
    complaint = _("The file is in UTF-16 or UTF-32 instead of UTF-8");
  else if (gw_span_has_prefix(bytes, "\xef\xbb\xbf"))
    complaint = _("The file starts with a byte-order mark (BOM)");
  if (complaint != NULL)
    add_fault(checker->check, file->name, level_at(test, 0), 1, g_strdup(complaint),
              gw_span_of_string(""));

  g_autofree char *text = gw_text_decode(file->bytes);
  if (text != NULL)
    compare_answers(checker, test, file, text);
}

static void
check_test(Checker *checker, const GwStoredTest *test)
{
  GwTestCheck *check = checker->check;
  guint n_before = check->faults->len;

  check_input(check, test);
  check->n_unanswered += test->answers->len == 0;
  if (test->answers->len > 0 && has_true_answer(check->judge, test)) {
    gboolean is_valid = check->faults->len == n_before;
    if (solve_levels(checker, test)) {
      for (guint i = 0; i < test->answers->len; i++)
        check_answer(checker, test, test->answers->pdata[i]);
    } else if (is_valid) {
      check->n_unproved++;
      return;
    }
  }
  check->n_wrong += check->faults->len > n_before;
}

/* The judges that read the notation of the first test that has a level. */
static GPtrArray *
list_likely_judges(const GPtrArray *tests)
{
  GPtrArray *judges = g_ptr_array_new();

  for (guint i = 0; i < tests->len && judges->len == 0; i++) {
    const GwStoredTest *test = tests->pdata[i];
    if (level_at(test, 0) == NULL)
      continue;
    for (const GwJudge *const *judge = level_at(test, 0)->puzzle->judges; *judge != NULL; judge++)
      if (gw_reading_choose_judge(test->reading, *judge) == *judge)
        g_ptr_array_add(judges, (gpointer)*judge);
  }
  if (judges->len == 0)
    g_ptr_array_add(judges, (gpointer)gw_registry_puzzles()[0]->judges[0]);
  return judges;
}

static GwTestCheck *
check_for_judge(Checker *checker, const GwJudge *judge, GwTestFolder *folder, GwProgress *progress)
{
  const GPtrArray *tests = folder->tests;

  checker->check = g_new(GwTestCheck, 1);
  *checker->check =
      (GwTestCheck){judge, gw_test_folder_ref(folder), g_ptr_array_new_with_free_func(free_fault)};
  for (guint i = 0; i < tests->len && !g_cancellable_is_cancelled(checker->cancellable); i++) {
    gw_progress_report(progress, (double)i / tests->len, _("Checking test %1$u of %2$u"), i + 1,
                       tests->len);
    check_test(checker, tests->pdata[i]);
  }
  return g_steal_pointer(&checker->check);
}

static void
add_left_files(GwTestCheck *check)
{
  for (guint i = 0; i < check->folder->left->len; i++) {
    const GwLeftFile *left = check->folder->left->pdata[i];
    add_fault(check, left->name, NULL, 0, g_strdup(left->reason), gw_span_of_string(""));
    check->n_stray_answers += left->is_answer;
  }
}

static void
add_repeated_inputs(GwTestCheck *check)
{
  g_autoptr(GHashTable) names = g_hash_table_new(g_bytes_hash, g_bytes_equal);

  for (guint i = 0; i < check->folder->tests->len; i++) {
    const GwStoredTest *test = check->folder->tests->pdata[i];
    const char *first = g_hash_table_lookup(names, test->input->bytes);
    if (first == NULL)
      g_hash_table_insert(names, test->input->bytes, test->input->name);
    else
      add_fault(check, test->input->name, level_at(test, 0), 0,
                g_strdup_printf(_("This input is the same as “%s”"), first), gw_span_of_string(""));
  }
}

GwTestCheck *
gw_test_check_new(const GwJudge *judge, GwTestFolder *folder, GwLimits limits, GwProgress *progress,
                  GCancellable *cancellable, GError **error)
{
  g_autoptr(GHashTable) known = gw_solution_table_new();
  g_autoptr(GPtrArray) judges = list_likely_judges(folder->tests);
  Checker checker = {NULL, known, limits, cancellable};
  g_autoptr(GwTestCheck) best =
      check_for_judge(&checker, judge != NULL ? judge : judges->pdata[0], folder, progress);

  for (guint i = 1; judge == NULL && i < judges->len && best->n_wrong > 0; i++) {
    GwTestCheck *other = check_for_judge(&checker, judges->pdata[i], folder, progress);
    gboolean is_better = other->n_wrong < best->n_wrong;
    gw_test_check_free(is_better ? best : other);
    best = is_better ? other : best;
  }
  add_left_files(best);
  add_repeated_inputs(best);
  return g_cancellable_set_error_if_cancelled(cancellable, error) ? NULL : g_steal_pointer(&best);
}

void
gw_test_check_free(GwTestCheck *check)
{
  g_ptr_array_unref(check->faults);
  gw_test_folder_unref(check->folder);
  g_free(check);
}

char *
gw_test_check_describe(const GwTestCheck *check)
{
  guint n_tests = check->folder->tests->len;
  GString *text = g_string_new(NULL);

  if (check->n_wrong > 0)
    g_string_printf(text,
                    /* Translators: %3$s is a judge. */
                    ngettext("%1$u test of %2$u is not right for %3$s.",
                             "%1$u tests of %2$u are not right for %3$s.", check->n_wrong),
                    check->n_wrong, n_tests, check->judge->name);
  else
    g_string_printf(text,
                    ngettext("%1$u test is right for %2$s.", "%1$u tests are right for %2$s.",
                             n_tests - check->n_unproved),
                    n_tests - check->n_unproved, check->judge->name);
  if (check->n_unproved > 0)
    g_string_append_printf(g_string_append_c(text, ' '),
                           ngettext("%u test is too hard to check.",
                                    "%u tests are too hard to check.", check->n_unproved),
                           check->n_unproved);
  if (check->n_unanswered > 0)
    g_string_append_printf(g_string_append_c(text, ' '),
                           ngettext("%u input has no answer file.",
                                    "%u inputs have no answer file.", check->n_unanswered),
                           check->n_unanswered);
  if (check->folder->left->len > 0)
    g_string_append_printf(g_string_append_c(text, ' '),
                           ngettext("%u file was left unchecked.", "%u files were left unchecked.",
                                    check->folder->left->len),
                           check->folder->left->len);
  return g_string_free(text, FALSE);
}
