#include "gw-test-run.h"

#include <string.h>

enum {
  /* How far from the start and the end of a long output the answers are looked for. */
  EXTRA_LINES = 2000
};

static gboolean
accepts(const GwJudge *judge, const char *output, const GwInput *input, guint index)
{
  const GwSolvedLevel *solved = input->levels[index];
  return gw_judge_accepts(judge, output, solved->level, &solved->solution, (int)index + 1);
}

/* Up to `count` of the parts, which end with NULL. */
static char *
join(char *const *parts, guint count)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < count && parts[i] != NULL; i++)
    g_string_append_printf(text, "%s ", parts[i]);
  return g_string_free(text, FALSE);
}

GStrv
gw_split_lines(const char *text)
{
  GStrv lines = g_strsplit_set(text, "\n", 0);
  char **end = lines;

  for (char **line = lines; *line != NULL; line++) {
    if (*g_strstrip(*line) != '\0')
      *end++ = *line;
    else
      g_free(*line);
  }
  *end = NULL;
  return lines;
}

static guint
count_answer_lines(const GwJudge *judge, const GwInput *input, guint index)
{
  const GwSolvedLevel *solved = input->levels[index];
  g_autoptr(GString) expected = g_string_new(NULL);

  gw_judge_write_answer(judge, expected, solved->level, &solved->solution, (int)index + 1);
  g_auto(GStrv) lines = gw_split_lines(expected->str);
  return g_strv_length(lines);
}

/* The last level gets all that is left of the output. */
static gboolean
find_culprit(GwTestRun *run, const GwJudge *judge, const char *output)
{
  for (guint i = 0; i < run->input->len; i++) {
    const GwSolvedLevel *solved = run->input->levels[i];
    g_autofree char *part =
        i + 1 < run->input->len
            ? gw_judge_take_answer(judge, &output, solved->level, &solved->solution, (int)i + 1)
            : g_strdup(output);
    if (!accepts(judge, part, run->input, i)) {
      run->culprit = i;
      run->culprit_output = g_steal_pointer(&part);
      return TRUE;
    }
  }
  return FALSE;
}

/* Whether the right answers are all there in order, each on lines of its own. */
static gboolean
holds_answers(const GwJudge *judge, const char *output, const GwInput *input)
{
  g_auto(GStrv) lines = gw_split_lines(output);
  guint n_lines = g_strv_length(lines);
  guint line = 0;

  for (guint i = 0; i < input->len; i++) {
    guint count = count_answer_lines(judge, input, i);
    for (;; line++) {
      if (line == EXTRA_LINES && n_lines > 2 * EXTRA_LINES)
        line = n_lines - EXTRA_LINES;
      if (line + count > n_lines)
        return FALSE;
      g_autofree char *part = join(lines + line, count);
      if (accepts(judge, part, input, i))
        break;
    }
    line += count;
  }
  return TRUE;
}

static GwVerdict
decide(GwTestRun *run, const GwJudge *judge, gboolean is_function)
{
  const GwProcess *process = run->process;

  if (process->end == GW_END_FLOODED || process->end == GW_END_FILLED_DISK)
    return GW_VERDICT_FLOOD;
  if (process->end == GW_END_OUT_OF_MEMORY)
    return GW_VERDICT_TOO_MUCH_MEMORY;

  g_autofree char *output = g_utf8_make_valid(process->output->str, (gssize)process->output->len);
  gboolean is_wrong = find_culprit(run, judge, output);
  if (process->end == GW_END_TIMED_OUT)
    return GW_VERDICT_TIME_OUT;
  if (!gw_process_succeeded(process) || (is_function && output[0] == '\0'))
    return GW_VERDICT_CRASH;
  if (!is_wrong)
    return GW_VERDICT_NO_FAILURE;
  return holds_answers(judge, output, run->input) ? GW_VERDICT_EXTRA_OUTPUT
                                                  : GW_VERDICT_WRONG_ANSWER;
}

GwTestRun *
gw_test_run_new(const GwJudge *judge, const GwProgram *program, GwInput *input, GwRunLimits limits,
                GCancellable *cancellable, GError **error)
{
  g_assert(input->len == 1 || (input->len > 1 && judge->many_levels));

  g_autofree char *text = gw_input_write(judge, input);
  const GwSolvedLevel *first = input->levels[0];
  GwProcess *process = gw_program_run(program, text, first->level, limits, cancellable, error);

  if (process == NULL)
    return NULL;

  GwTestRun *run = g_atomic_rc_box_new0(GwTestRun);
  run->input = gw_input_ref(input);
  run->limits = limits;
  run->process = process;
  run->verdict = decide(run, judge, gw_program_is_function(program));
  return run;
}

const GwSolvedLevel *
gw_test_run_get_culprit(const GwTestRun *run)
{
  return run->input->levels[run->culprit];
}

gboolean
gw_test_run_is_silent(const GwTestRun *run)
{
  return run->verdict == GW_VERDICT_WRONG_ANSWER &&
         run->culprit_output[strspn(run->culprit_output, " \t\r\n")] == '\0';
}

gboolean
gw_test_run_broke_limit(const GwTestRun *run)
{
  return run->verdict == GW_VERDICT_TIME_OUT || run->verdict == GW_VERDICT_TOO_MUCH_MEMORY ||
         run->verdict == GW_VERDICT_FLOOD;
}

GwTestRun *
gw_test_run_ref(const GwTestRun *run)
{
  return g_atomic_rc_box_acquire((GwTestRun *)run);
}

static void
clear_run(gpointer data)
{
  GwTestRun *run = data;

  gw_input_unref(run->input);
  gw_process_free(run->process);
  g_free(run->culprit_output);
}

void
gw_test_run_unref(GwTestRun *run)
{
  if (run != NULL)
    g_atomic_rc_box_release_full(run, clear_run);
}
