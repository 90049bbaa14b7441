#include "gw-test-run.h"

#include <string.h>

enum {
  /* How far from the start and the end of a long output the answers are looked for. */
  EXTRA_LINES = 2000
};

GPtrArray *
gw_input_new_take(GwSolvedLevel *solved)
{
  if (solved == NULL)
    return NULL;

  GPtrArray *input = gw_solved_level_array_new();
  g_ptr_array_add(input, solved);
  return input;
}

GPtrArray *
gw_input_array_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
}

char *
gw_input_write(const GwJudge *judge, const GPtrArray *input)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < input->len; i++)
    gw_judge_write_input(judge, text, ((const GwSolvedLevel *)input->pdata[i])->level);
  return g_string_free(text, FALSE);
}

static void
write_answer(const GwJudge *judge, GString *out, const GPtrArray *input, guint index)
{
  const GwSolvedLevel *solved = input->pdata[index];
  gw_judge_write_answer(judge, out, solved->level, &solved->solution, (int)index + 1);
}

GString *
gw_input_write_answers(const GwJudge *judge, const GPtrArray *input)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < input->len; i++)
    write_answer(judge, text, input, i);
  return text;
}

static gboolean
accepts(const GwJudge *judge, const char *output, const GPtrArray *input, guint index)
{
  const GwSolvedLevel *solved = input->pdata[index];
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

static GStrv
split_lines(const char *text)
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

/* How many parts the expected answer to a level has. */
static guint
measure_answer(const GwJudge *judge, const GPtrArray *input, guint index,
               GStrv (*split)(const char *))
{
  g_autoptr(GString) expected = g_string_new(NULL);

  write_answer(judge, expected, input, index);
  g_auto(GStrv) parts = split(expected->str);
  return g_strv_length(parts);
}

/* Each level gets as many words as its expected answer has, and the last gets all the rest. A
 * level that is alone gets the output as it is, since its judge may go by lines. */
static gboolean
find_culprit(GwTestRun *run, const GwJudge *judge, const char *output)
{
  g_auto(GStrv) words = gw_split_words(output);
  guint n_words = g_strv_length(words);
  guint next = 0;

  for (guint i = 0; i < run->input->len; i++) {
    guint count =
        i + 1 < run->input->len ? measure_answer(judge, run->input, i, gw_split_words) : n_words;
    g_autofree char *part = run->input->len > 1 ? join(words + next, count) : g_strdup(output);
    if (!accepts(judge, part, run->input, i)) {
      run->culprit = i;
      run->culprit_output = g_steal_pointer(&part);
      return TRUE;
    }
    next = MIN(next + count, n_words);
  }
  return FALSE;
}

/* Whether the right answers are all there in order, each on lines of its own. */
static gboolean
holds_answers(const GwJudge *judge, const char *output, const GPtrArray *input)
{
  g_auto(GStrv) lines = split_lines(output);
  guint n_lines = g_strv_length(lines);
  guint line = 0;

  for (guint i = 0; i < input->len; i++) {
    guint count = measure_answer(judge, input, i, split_lines);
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

  if (process->end == GW_END_FLOODED)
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
gw_test_run_new(const GwJudge *judge, const GwProgram *program, GPtrArray *input,
                GwRunLimits limits, GCancellable *cancellable, GError **error)
{
  g_assert(input->len == 1 || (input->len > 1 && judge->many_levels));

  g_autofree char *text = gw_input_write(judge, input);
  const GwSolvedLevel *first = input->pdata[0];
  GwProcess *process = gw_program_run(program, text, first->level, limits, cancellable, error);

  if (process == NULL)
    return NULL;

  GwTestRun *run = g_atomic_rc_box_new0(GwTestRun);
  run->input = g_ptr_array_ref(input);
  run->limits = limits;
  run->process = process;
  run->verdict = decide(run, judge, gw_program_is_function(program));
  return run;
}

const GwSolvedLevel *
gw_test_run_get_culprit(const GwTestRun *run)
{
  return run->input->pdata[run->culprit];
}

gboolean
gw_test_run_is_silent(const GwTestRun *run)
{
  return run->verdict == GW_VERDICT_WRONG_ANSWER &&
         run->culprit_output[strspn(run->culprit_output, " \t\r\n")] == '\0';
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

  g_ptr_array_unref(run->input);
  gw_process_free(run->process);
  g_free(run->culprit_output);
}

void
gw_test_run_unref(GwTestRun *run)
{
  if (run != NULL)
    g_atomic_rc_box_release_full(run, clear_run);
}
