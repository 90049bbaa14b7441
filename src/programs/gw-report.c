#include "gw-report.h"

#include "gw-mistakes.h"

#include <glib/gi18n.h>

/* What many judges allow. */
enum {
  USUAL_SECONDS = 2,
  USUAL_MIB = 512,
};

GwReport *
gw_report_new(GwVerdict verdict)
{
  GwReport *report = g_new0(GwReport, 1);

  report->verdict = verdict;
  report->title = g_strdup(gw_verdict_title(verdict));
  return report;
}

/* Takes `sentence`. */
static void
append(char **text, char *sentence)
{
  g_autofree char *old = *text;
  g_autofree char *more = sentence;

  *text = old != NULL ? g_strjoin(" ", old, more, NULL) : g_steal_pointer(&more);
}

void
gw_report_add(GwReport *report, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  append(&report->explanation, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void
gw_report_add_every_input(GwReport *report)
{
  report->always_fails = TRUE;
  gw_report_add(report, "%s",
                _("It fails on every input that was tried, small and large, so the cause is "
                  "unlikely to be in this level."));
}

void
gw_report_set_title(GwReport *report, const char *format, ...)
{
  va_list arguments;

  g_free(report->title);
  va_start(arguments, format);
  report->title = g_strdup_vprintf(format, arguments);
  va_end(arguments);
}

char *
gw_usage_describe_time(const GwUsage *usage)
{
  /* Translators: a program's time, in which it mostly slept or waited. */
  return gw_usage_is_idle(usage) ? g_strdup_printf(_("%.2f s, mostly idle"), usage->seconds)
                                 : g_strdup_printf(_("%.2f s"), usage->cpu_seconds);
}

void
gw_report_set_peak(GwReport *report, GwUsage peak, GwRunLimits limits)
{
  guint mebibytes = gw_usage_mebibytes(&peak);

  report->peak = peak;
  report->usage = g_strdup_printf(
      _("Its slowest run took %1$.2f s of CPU time, and its peak memory was %2$u MiB."),
      peak.cpu_seconds, mebibytes);
  if (gw_usage_is_idle(&peak))
    append(&report->usage,
           g_strdup_printf(_("By the clock a run took %.2f s, mostly asleep or waiting."),
                           peak.seconds));
  if (limits.cpu_seconds == 0 && gw_usage_time(&peak) > USUAL_SECONDS &&
      report->verdict != GW_VERDICT_TIME_OUT)
    append(&report->usage,
           g_strdup_printf(_("Many judges allow only %d s; set your judge’s limit to test that."),
                           USUAL_SECONDS));
  if (limits.memory == 0 && mebibytes > USUAL_MIB && report->verdict != GW_VERDICT_TOO_MUCH_MEMORY)
    append(&report->usage,
           g_strdup_printf(_("Many judges allow only %d MiB; set your judge’s limit to test that."),
                           USUAL_MIB));
}

static char *
advise_on_visual_studio(const char *messages)
{
  enum {
    SAFE_VARIANT = 1,
    OTHER,
    VOID_MAIN
  };
  g_autoptr(GRegex) signs = g_regex_new(
      "\\b(?:((?:[sf]?scanf|[sf]?printf|gets|str(?:n?cpy|n?cat|tok)|mem(?:cpy|move)|f(?:re)?open)_"
      "s)|"
      "(__int64|_countof|_getch|_itoa|_strrev|_tmain|(?:stdafx|pch|conio|[Ww]indows|tchar|intrin)"
      "\\.h)|(void\\s+main(?=.*must return)|main.{1,3} must return))\\b",
      0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;

  if (!g_regex_match(signs, messages, 0, &match))
    return NULL;

  int kind = g_match_info_get_match_count(match) - 1;
  g_autofree char *name = kind == VOID_MAIN ? g_strdup("void main") : g_match_info_fetch(match, 0);
  g_autofree char *standard = kind == VOID_MAIN      ? g_strdup("int main")
                              : kind == SAFE_VARIANT ? g_strndup(name, strlen(name) - strlen("_s"))
                                                     : NULL;
  char *advice = g_strdup_printf(
      _("This code is for Visual Studio only: a judge’s compiler does not take “%s”."), name);
  if (standard != NULL)
    append(&advice, g_strdup_printf(_("The standard form is “%s”."), standard));
  return advice;
}

GwReport *
gw_report_new_compile_error(char *messages)
{
  GwReport *report = gw_report_new(GW_VERDICT_COMPILE_ERROR);

  gw_report_add(report, "%s", _("The program could not be built, so no level was tried."));
  report->advice = advise_on_visual_studio(messages);
  report->messages = messages;
  return report;
}

GwReport *
gw_report_new_not_run(const GError *error)
{
  GwReport *report = gw_report_new(GW_VERDICT_NOT_RUN);

  report->explanation = g_utf8_make_valid(error->message, -1);
  return report;
}

static void
explain_crash(GwReport *report, const GwProcess *process)
{
  if (process->end == GW_END_SWARMED)
    gw_report_add(report,
                  _("The program was stopped for having more than %1$d processes or %2$d threads."),
                  GW_MAX_PROCESSES, GW_MAX_THREADS);
  else if (process->end == GW_END_SIGNALLED)
    gw_report_add(report, _("The program was ended by signal %1$d (%2$s)."), process->code,
                  g_strsignal(process->code));
  else if (process->code != 0)
    gw_report_add(report, _("The program ended with exit status %d, and judges expect 0."),
                  process->code);
  else
    gw_report_add(report, "%s", _("The program ended before its function returned."));
}

static void
explain_wrong_answer(GwReport *report, const GwJudge *judge, const GwTestRun *run)
{
  const GwSolvedLevel *solved = gw_test_run_get_culprit(run);
  g_autofree char *answer = gw_solution_describe(&solved->solution, judge->puzzle);
  g_autofree char *remark = gw_judge_explain_answer(judge, solved->level, &solved->solution);

  if (run->input->len > 1)
    gw_report_add(report, _("The answer to level %u of this input is wrong."), run->culprit + 1);
  if (gw_test_run_is_silent(run))
    gw_report_add(report, "%s",
                  _("The program ended without an answer, so look for an early return, or an "
                    "error that is caught and ignored."));
  if (solved->solution.moves < 0)
    gw_report_add(report, "%s", _("This level has no solution."));
  else
    /* Translators: %s is an answer such as "5 tilts" or "A wins in 3 moves". */
    gw_report_add(report, _("With best play: %s."), answer);
  if (remark != NULL)
    /* Translators: %s is a sentence that lacks its full stop. */
    gw_report_add(report, C_("sentence", "%s."), remark);
  else if (judge->accepts != NULL && solved->solution.moves >= 0)
    gw_report_add(
        report, "%s",
        _("The output was judged by replaying it, so other right moves would have passed."));
}

static void
explain_time_out(GwReport *report, const GwTestRun *run)
{
  double limit = run->limits.cpu_seconds;

  if (limit > 0 && run->process->usage.cpu_seconds > limit)
    gw_report_add(report, _("The program used more than %g s of CPU time."), limit);
  else
    gw_report_add(report, _("The program was still running after %g s."), run->limits.seconds);
}

static void
explain_failure(GwReport *report, const GwJudge *judge, const GwTestRun *run)
{
  if (run->verdict == GW_VERDICT_WRONG_ANSWER)
    explain_wrong_answer(report, judge, run);
  else if (run->verdict == GW_VERDICT_EXTRA_OUTPUT)
    gw_report_add(report, "%s",
                  _("The right answer is there, but a judge would reject the other lines."));
  else if (run->verdict == GW_VERDICT_CRASH)
    explain_crash(report, run->process);
  else if (run->verdict == GW_VERDICT_TIME_OUT)
    explain_time_out(report, run);
  else if (run->verdict == GW_VERDICT_TOO_MUCH_MEMORY)
    gw_report_add(report, _("The program used more than %d MiB of memory."),
                  run->limits.memory > 0 ? (int)(run->limits.memory / GW_MIB) : GW_MAX_MEMORY_MIB);
  else if (run->process->end == GW_END_FILLED_DISK)
    gw_report_add(report, _("The program was stopped after writing %d MiB to files."),
                  GW_MAX_FILES_MIB);
  else
    gw_report_add(report, _("The program was stopped after printing %d MiB."), GW_MAX_OUTPUT_MIB);
  if (gw_process_was_refused(run->process))
    gw_report_add(report, "%s", gw_program_explain_refusal());
}

static GwReport *
quote_run(const GwJudge *judge, const GwTestRun *run)
{
  GwReport *report = gw_report_new(run->verdict);
  g_autoptr(GString) expected = gw_input_write_answers(judge, run->input);

  report->peak = run->process->usage;
  report->input = gw_input_write(judge, run->input);
  report->expected = gw_output_excerpt(expected);
  report->output = gw_output_excerpt(run->process->output);
  if (run->process->errors->len > 0)
    report->messages = gw_output_excerpt(run->process->errors);
  return report;
}

static char *
write_note(const GwReport *report, const char *name)
{
  g_autofree char *expected = g_strdelimit(g_strdup(report->expected), "\n", ' ');
  g_autofree char *output = g_strdelimit(g_strdup(report->output), "\n", ' ');
  const char *given = output[0] != '\0' ? output : _("(nothing)");
  /* A list of levels shows the first line, so that is what tells them apart. */
  g_autofree char *facts =
      report->verdict == GW_VERDICT_WRONG_ANSWER
          /* Translators: the note of a counter-example: "main.py gave 4, not 5". */
          ? g_strdup_printf(_("%1$s gave %2$s, not %3$s"), name, given, expected)
          /* Translators: the note of a counter-example. %1$s is a program, and %2$s its verdict. */
          : g_strdup_printf(_("%1$s: %2$s\nExpected: %3$s\nThe program gave: %4$s"), name,
                            report->title, expected, given);

  return g_strjoin("\n", facts, report->guess, NULL);
}

GwReport *
gw_report_new_for_run(const GwJudge *judge, const char *name, const GwTestRun *run,
                      const GwMistake *guess, GCancellable *cancellable)
{
  GwReport *report = quote_run(judge, run);

  if (run->verdict == GW_VERDICT_NO_FAILURE)
    return report;
  explain_failure(report, judge, run);
  report->culprit = run->culprit;
  report->solved = gw_solved_level_ref(gw_test_run_get_culprit(run));
  report->wrong_line = gw_wrong_line_find(judge, run, guess, cancellable);
  report->mistake = guess;
  if (guess != NULL) {
    g_autofree char *description = gw_mistake_describe_guess(guess);
    report->guess =
        g_strdup_printf(_("As a guess, it resembles a known mistake: %s."), description);
  }

  g_autofree char *note = write_note(report, name);
  report->entries = gw_entry_array_new();
  for (guint i = 0; i < run->input->len; i++)
    g_ptr_array_add(report->entries, gw_entry_new(run->input->levels[i]->level, NULL,
                                                  i == run->culprit ? note : NULL));
  return report;
}

GwReport *
gw_report_new_for_missing_file(const GwJudge *judge, const GwTestRun *run)
{
  GwReport *report = quote_run(judge, run);

  gw_report_set_title(report, "%s", _("Needs a file that a judge does not have"));
  gw_report_add(report, "%s", _("With the file supplied, no other failure was found."));
  return report;
}

void
gw_report_free(GwReport *report)
{
  g_free(report->title);
  g_free(report->why_judge);
  g_free(report->explanation);
  g_free(report->advice);
  g_free(report->messages);
  g_free(report->usage);
  g_free(report->input);
  g_free(report->expected);
  g_free(report->output);
  g_clear_pointer(&report->entries, g_ptr_array_unref);
  gw_solved_level_unref(report->solved);
  g_clear_pointer(&report->observations, g_ptr_array_unref);
  g_free(report->guess);
  g_clear_pointer(&report->wrong_line, gw_wrong_line_free);
  g_free(report);
}
