#include "gw-report.h"

#include "gw-mistakes.h"
#include "gw-suite.h"

#include <glib/gi18n.h>

static GwStressReport *
report_new(GwVerdict verdict, guint n_levels)
{
  static const char *const titles[] = {
      [GW_VERDICT_WRONG_ANSWER] = N_("Wrong answer"),
      [GW_VERDICT_EXTRA_OUTPUT] = N_("Extra output"),
      [GW_VERDICT_CRASH] = N_("Crash"),
      [GW_VERDICT_TIME_OUT] = N_("Time-out"),
      [GW_VERDICT_TOO_MUCH_MEMORY] = N_("Too much memory"),
      [GW_VERDICT_FLOOD] = N_("Too much output"),
      [GW_VERDICT_COMPILE_ERROR] = N_("Compile error"),
      [GW_VERDICT_NOT_RUN] = N_("Nothing was tried"),
  };
  GwStressReport *report = g_new0(GwStressReport, 1);

  report->verdict = verdict;
  report->n_levels = n_levels;
  report->title =
      verdict != GW_VERDICT_NO_FAILURE
          ? g_strdup(_(titles[verdict]))
          : g_strdup_printf(ngettext("No failure in %u level", "No failure in %u levels", n_levels),
                            n_levels);
  return report;
}

static void add_sentence(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void
add_sentence(GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c(text, ' ');
  va_start(arguments, format);
  g_string_append_vprintf(text, format, arguments);
  va_end(arguments);
}

static char *
explain_tally(const GwTally *tally)
{
  guint n_run = tally->n_tests_passed + tally->n_tests_too_slow;
  GString *text = g_string_new(NULL);

  if (n_run < GW_SUITE_N_TESTS)
    add_sentence(text, _("The limits left room for %1$u of the suite’s %2$d tests."), n_run,
                 GW_SUITE_N_TESTS);
  else if (tally->n_tests_too_slow == 0)
    add_sentence(text, _("It passed all of the suite’s %d tests."), GW_SUITE_N_TESTS);
  else
    add_sentence(text, _("It passed %1$u of the suite’s %2$d tests."), tally->n_tests_passed,
                 GW_SUITE_N_TESTS);
  if (tally->n_tests_too_slow > 0)
    add_sentence(text,
                 _("It was still running after %1$g s on %2$u of the slowest, as a right "
                   "program in a slow language may be."),
                 tally->options->run_seconds, tally->n_tests_too_slow);
  add_sentence(text, "%s",
               n_run < GW_SUITE_N_TESTS
                   ? _("It may fail on the others.")
                   : _("It may still fail on other levels. Another seed tries more."));
  return g_string_free(text, FALSE);
}

GwStressReport *
gw_report_no_failure(const GwTally *tally)
{
  gboolean has_run = tally->n_levels > 0;
  GwStressReport *report =
      report_new(has_run ? GW_VERDICT_NO_FAILURE : GW_VERDICT_NOT_RUN, tally->n_levels);

  report->explanation =
      has_run ? explain_tally(tally) : g_strdup(_("The time was up before the first run."));
  return report;
}

GwStressReport *
gw_report_compile_error(char *messages)
{
  GwStressReport *report = report_new(GW_VERDICT_COMPILE_ERROR, 0);

  report->explanation = g_strdup(_("The program could not be built, so no level was tried."));
  report->messages = messages;
  return report;
}

static void
explain_crash(GString *text, const GwProcess *process)
{
  if (process->end == GW_END_SIGNALLED)
    add_sentence(text, _("The program was ended by signal %1$d (%2$s)."), process->code,
                 g_strsignal(process->code));
  else if (process->code != 0)
    add_sentence(text, _("The program ended with exit status %d, and judges expect 0."),
                 process->code);
  else
    add_sentence(text, "%s", _("The program ended before its function returned."));
}

static void
explain_wrong_answer(GString *text, const GwJudge *judge, const GwTestRun *run)
{
  const GwSolvedLevel *solved = run->input->pdata[run->culprit];
  g_autofree char *answer = gw_solution_describe(&solved->solution, judge->puzzle);
  g_autofree char *remark = gw_judge_explain_answer(judge, solved->level, &solved->solution);

  if (run->input->len > 1)
    add_sentence(text, _("The answer to level %u of this input is wrong."), run->culprit + 1);
  if (solved->solution.moves < 0)
    add_sentence(text, "%s", _("This level has no solution."));
  else
    /* Translators: %s is an answer such as "5 tilts" or "A wins in 3 moves". */
    add_sentence(text, _("With best play: %s."), answer);
  if (remark != NULL)
    /* Translators: %s is a sentence that lacks its full stop. */
    add_sentence(text, C_("sentence", "%s."), remark);
  else if (judge->accepts != NULL && solved->solution.moves >= 0)
    add_sentence(
        text, "%s",
        _("The output was judged by replaying it, so other right moves would have passed."));
}

static void
explain_verdict(GString *text, const GwFailure *failure)
{
  const GwTestRun *run = failure->smallest;

  if (run->verdict == GW_VERDICT_WRONG_ANSWER)
    explain_wrong_answer(text, failure->options->judge, run);
  else if (run->verdict == GW_VERDICT_EXTRA_OUTPUT)
    add_sentence(text, "%s",
                 _("The right answer is there, but a judge would reject the other lines."));
  else if (run->verdict == GW_VERDICT_CRASH)
    explain_crash(text, run->process);
  else if (run->verdict == GW_VERDICT_TIME_OUT)
    add_sentence(text, _("The program was still running after %g s."),
                 failure->options->run_seconds);
  else if (run->verdict == GW_VERDICT_TOO_MUCH_MEMORY)
    add_sentence(text, _("The program was stopped when it used more than %d MiB of memory."),
                 GW_MAX_MEMORY_MIB);
  else
    add_sentence(text, _("The program was stopped after printing %d MiB."), GW_MAX_OUTPUT_MIB);
}

static const GwLevel *
culprit_level(const GwTestRun *run)
{
  return ((const GwSolvedLevel *)run->input->pdata[run->culprit])->level;
}

static char *
explain(const GwFailure *failure)
{
  const GwLevel *first = culprit_level(failure->first);
  const GwLevel *smallest = culprit_level(failure->smallest);
  GString *text = g_string_new(NULL);

  explain_verdict(text, failure);
  if (failure->needs_several)
    add_sentence(text, "%s",
                 _("No level of this input fails alone, so look at what carries over "
                   "from one level to the next."));
  add_sentence(text, ngettext("Found after %u level.", "Found after %u levels.", failure->n_levels),
               failure->n_levels);
  if (gw_level_area(smallest) < gw_level_area(first))
    add_sentence(text, _("Shrunk from %1$d×%2$d to %3$d×%4$d."), first->rows, first->cols,
                 smallest->rows, smallest->cols);
  if (failure->was_stopped)
    add_sentence(text, "%s", _("The test was stopped, so a smaller input may fail too."));
  return g_string_free(text, FALSE);
}

GwStressReport *
gw_report_failure(const GwFailure *failure)
{
  const GwJudge *judge = failure->options->judge;
  const GwTestRun *run = failure->smallest;
  GwStressReport *report = report_new(run->verdict, failure->n_levels);
  g_autoptr(GString) expected = gw_input_write_answers(judge, run->input);

  report->explanation = explain(failure);
  report->culprit = run->culprit;
  report->input = gw_input_write(judge, run->input);
  report->expected = gw_output_excerpt(expected);
  report->output = gw_output_excerpt(run->process->output);
  if (run->process->errors->len > 0)
    report->messages = gw_output_excerpt(run->process->errors);
  if (failure->guess != NULL) {
    g_autofree char *description = gw_mistake_describe(failure->guess);
    report->guess =
        g_strdup_printf(_("As a guess, it resembles a known mistake: %s."), description);
  }

  report->entries = gw_entry_array_new();
  for (guint i = 0; i < run->input->len; i++)
    g_ptr_array_add(report->entries,
                    gw_entry_new(((const GwSolvedLevel *)run->input->pdata[i])->level,
                                 _("Counter-example"), i == run->culprit ? report->guess : NULL));
  return report;
}

void
gw_stress_report_free(GwStressReport *report)
{
  g_free(report->title);
  g_free(report->explanation);
  g_clear_pointer(&report->entries, g_ptr_array_unref);
  g_free(report->input);
  g_free(report->expected);
  g_free(report->output);
  g_free(report->messages);
  g_free(report->guess);
  g_free(report);
}
