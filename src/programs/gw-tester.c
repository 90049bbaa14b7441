#include "gw-tester.h"

#include "gw-examples.h"
#include "gw-mistakes.h"
#include "gw-parallel.h"

#include <glib/gi18n.h>

typedef struct {
  GwTester *tester;
  const GwSearch *search;
  GwVerdicts wanted;
  GwInputFunc func;
  gpointer data;
  guint first;

  GMutex lock; /* guards the rest, and the tester */
  guint next;  /* the index of the run to be taken */
  GwTestRun *found;
} Pass;

GwSearch
gw_search_lasting(GwSearch search, double seconds)
{
  search.began = g_get_monotonic_time();
  search.deadline = gw_deadline_after(seconds);
  return search;
}

static void
clear_evidence(gpointer data)
{
  GwEvidence *evidence = data;

  gw_solved_level_unref(evidence->solved);
  gw_solved_level_unref(evidence->previous);
  g_free(evidence->wrong_output);
}

void
gw_tester_init(GwTester *tester)
{
  tester->evidence = g_array_new(FALSE, FALSE, sizeof(GwEvidence));
  g_array_set_clear_func(tester->evidence, clear_evidence);
  tester->levels = gw_level_set_new();
  tester->verdicts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void
gw_tester_clear(GwTester *tester)
{
  g_clear_error(&tester->error);
  g_clear_pointer(&tester->evidence, g_array_unref);
  g_clear_pointer(&tester->levels, g_hash_table_unref);
  g_clear_pointer(&tester->verdicts, g_hash_table_unref);
}

gboolean
gw_tester_keeps_secret(const GwTester *tester, const GwLevel *level)
{
  g_autoptr(GwLevel) canonical = tester->secrets != NULL ? gw_level_canonical(level) : NULL;
  return canonical != NULL && g_hash_table_contains((GHashTable *)tester->secrets, canonical);
}

static gboolean
is_out_of_runs(const GwTester *tester, const GwSearch *search)
{
  return search->max_runs > 0 && tester->n_runs >= search->max_runs;
}

gboolean
gw_tester_has_stopped(const GwTester *tester, const GwSearch *search)
{
  return tester->error != NULL || is_out_of_runs(tester, search) ||
         g_cancellable_is_cancelled(tester->cancellable) ||
         g_get_monotonic_time() >= search->deadline;
}

GwVerdicts
gw_verdict_bit(const GwTestRun *run)
{
  return 1U << (gw_test_run_is_silent(run) ? GW_N_VERDICTS : run->verdict);
}

static void
record_evidence(GwTester *tester, const GwTestRun *run)
{
  gboolean is_wrong = gw_verdict_bit(run) == 1U << GW_VERDICT_WRONG_ANSWER;
  gboolean failed = run->verdict != GW_VERDICT_NO_FAILURE;

  /* What a crash has left unprinted does not tell which of several levels it was on. */
  if (gw_test_run_broke_limit(run) || (failed && !is_wrong && run->input->len > 1))
    return;
  for (guint i = 0; i < (is_wrong ? run->culprit + 1 : run->input->len); i++) {
    GwEvidence evidence = {
        .solved = gw_solved_level_ref(run->input->levels[i]),
        .previous = i > 0 ? gw_solved_level_ref(run->input->levels[i - 1]) : NULL,
        .number = (int)i + 1,
        .wrong_output = is_wrong && i == run->culprit ? g_strdup(run->culprit_output) : NULL,
        .failed = failed && i == run->culprit,
    };
    g_array_append_val(tester->evidence, evidence);
  }
}

void
gw_tester_record(GwTester *tester, const GwTestRun *run)
{
  const GwUsage *usage = &run->process->usage;
  double seconds = usage->seconds;

  if (!g_hash_table_insert(tester->verdicts, gw_input_write(tester->judge, run->input),
                           GUINT_TO_POINTER(gw_verdict_bit(run))))
    return;
  tester->n_runs++;
  tester->n_passes += run->verdict == GW_VERDICT_NO_FAILURE;
  tester->peak = (GwUsage){MAX(tester->peak.seconds, seconds),
                           MAX(tester->peak.cpu_seconds, usage->cpu_seconds),
                           MAX(tester->peak.memory, usage->memory)};
  for (guint i = 0; i < run->input->len; i++)
    g_hash_table_add(tester->levels, gw_level_ref(run->input->levels[i]->level));
  if (run->verdict == GW_VERDICT_NO_FAILURE &&
      (tester->fastest_pass == 0 || seconds < tester->fastest_pass))
    tester->fastest_pass = seconds;
  record_evidence(tester, run);
}

static void
report(const GwTester *tester, const GwSearch *search)
{
  guint n_levels = g_hash_table_size(tester->levels);
  double fraction =
      (double)(g_get_monotonic_time() - search->began) / (double)(search->deadline - search->began);

  if (search->max_runs > 0)
    fraction = MAX(fraction, (double)tester->n_runs / search->max_runs);
  if (search->activity != NULL)
    gw_progress_report(tester->progress, fraction, "%s", search->activity);
  else
    gw_progress_report(tester->progress, fraction,
                       ngettext("Tried %u level", "Tried %u levels", n_levels), n_levels);
}

GwVerdicts
gw_tester_recall(const GwTester *tester, const GwInput *input)
{
  g_autofree char *text = gw_input_write(tester->judge, input);
  return GPOINTER_TO_UINT(g_hash_table_lookup(tester->verdicts, text));
}

static gboolean
is_among(const GwTestRun *run, GwVerdicts verdicts)
{
  return run != NULL && (verdicts & gw_verdict_bit(run)) != 0;
}

static gboolean
needs_confirming(const GwSearch *search, const GwTestRun *found)
{
  return !search->trusts_time_outs && is_among(found, 1U << GW_VERDICT_TIME_OUT);
}

static gboolean
is_worth_running(Pass *pass, const GwInput *input)
{
  const GwTester *tester = pass->tester;

  for (guint i = 0; i < input->len; i++)
    if (gw_tester_keeps_secret(tester, input->levels[i]->level) ||
        (pass->search->avoids_disputes &&
         gw_mistake_disputed_on(tester->judge, input->levels[i]) != NULL))
      return FALSE;

  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&pass->lock);
  GwVerdicts known = gw_tester_recall(tester, input);
  return known == 0 || (known & pass->wanted) != 0;
}

static gboolean
make_run(guint offset, gpointer *result, GCancellable *stop, gpointer data)
{
  Pass *pass = data;
  GwTester *tester = pass->tester;
  g_autoptr(GwInput) input = pass->func(pass->first + offset, pass->data);
  g_autoptr(GError) error = NULL;

  if (input != NULL && is_worth_running(pass, input))
    *result =
        gw_test_run_new(tester->judge, tester->program, input, pass->search->run, stop, &error);

  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&pass->lock);
  if (error != NULL && tester->error == NULL && !g_cancellable_is_cancelled(stop))
    tester->error = g_steal_pointer(&error);
  return !is_among(*result, pass->wanted) && !gw_tester_has_stopped(tester, pass->search);
}

static gboolean
take_run(gpointer run, gpointer data)
{
  Pass *pass = data;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&pass->lock);

  if (is_among(run, pass->wanted))
    pass->found = gw_test_run_ref(run);
  else
    pass->next++;
  if (run != NULL && !needs_confirming(pass->search, pass->found))
    gw_tester_record(pass->tester, run);
  report(pass->tester, pass->search);
  return pass->found == NULL && !is_out_of_runs(pass->tester, pass->search);
}

static GwTestRun *
find_in_parallel(GwTester *tester, const GwSearch *search, GwVerdicts wanted, guint *index,
                 guint count, GwInputFunc func, gpointer data)
{
  static const GwOrderedWork runs = {make_run, take_run, (GDestroyNotify)gw_test_run_unref};
  Pass pass = {tester, search, wanted, func, data, .first = *index, .next = *index};

  if (*index >= count || gw_tester_has_stopped(tester, search))
    return NULL;
  g_mutex_init(&pass.lock);
  gw_parallel_for_in_order(count - *index, gw_limits_threads(tester->limits), tester->cancellable,
                           &runs, &pass);
  g_mutex_clear(&pass.lock);
  *index = pass.next;
  return pass.found;
}

GwTestRun *
gw_tester_run(GwTester *tester, GwInput *input, GwRunLimits limits)
{
  GwTestRun *run =
      gw_test_run_new(tester->judge, tester->program, input, limits, tester->cancellable,
                      tester->error == NULL ? &tester->error : NULL);

  if (run != NULL)
    gw_tester_record(tester, run);
  return run;
}

GwTestRun *
gw_tester_find(GwTester *tester, const GwSearch *search, GwVerdicts wanted, guint *index,
               guint count, GwInputFunc func, gpointer data)
{
  for (;; ++*index) {
    g_autoptr(GwTestRun) found = find_in_parallel(tester, search, wanted, index, count, func, data);
    if (!needs_confirming(search, found))
      return g_steal_pointer(&found);

    /* The machine may have been busy, if only with the other copies of the program. */
    gw_progress_report(tester->progress, 0, "%s", _("Confirming a time-out"));
    g_autoptr(GwTestRun) again = gw_tester_run(tester, found->input, search->run);
    if (is_among(again, wanted))
      return g_steal_pointer(&again);
    tester->limits.threads = MAX(gw_limits_threads(tester->limits) / 2, 1);
  }
}

GwInput *
gw_input_from_array(guint index, gpointer inputs)
{
  return gw_input_ref(g_ptr_array_index((GPtrArray *)inputs, index));
}

GwTestRun *
gw_tester_find_in(GwTester *tester, const GwSearch *search, GwVerdicts wanted,
                  const GPtrArray *inputs)
{
  guint index = 0;
  return gw_tester_find(tester, search, wanted, &index, inputs->len, gw_input_from_array,
                        (gpointer)inputs);
}

gboolean
gw_tester_always_fails(GwTester *tester, const GwSearch *search, GwVerdicts verdicts)
{
  if (tester->n_passes > 0)
    return FALSE;

  g_autoptr(GPtrArray) inputs = gw_examples_of_all_shapes(tester->judge);
  g_autoptr(GwTestRun) other = gw_tester_find_in(tester, search, ~verdicts, inputs);
  return other == NULL && !gw_tester_has_stopped(tester, search);
}
