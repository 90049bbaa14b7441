#include "fullboard-deduction.h"

#include "fullboard-exchange.h"
#include "fullboard-review.h"
#include "fullboard-survey.h"
#include "gw-parallel.h"

enum {
  STEPS_PER_TURN = 2048, /* of the search, between visits to the exchange */
  MOST_WORKERS = 16,     /* beyond this they mostly repeat one another */
};

typedef struct {
  FullboardDeduction *deduction;
  int index;
  FullboardLearner *learner; /* made by its own thread */
  FullboardSurveyor surveyor;
  FullboardCover best;
  guint64 n_read; /* from the exchange */
} Worker;

struct FullboardDeduction {
  FullboardSearch *search; /* workers only read it */
  FullboardEncoding *encoding;
  FullboardSurvey *survey;
  FullboardExchange *exchange;
  FullboardWitness witness;
  gpointer witness_data;
  gsize reserved;
  Worker workers[MOST_WORKERS];
  int n_workers;
  _Atomic gint64 effort_left;
  _Atomic gboolean refuted;
};

FullboardDeduction *
fullboard_deduction_new(FullboardSearch *search, int n_workers, int window_side)
{
  g_autoptr(FullboardEncoding) encoding =
      fullboard_encoding_new(search, MIN(n_workers, MOST_WORKERS));

  if (encoding == NULL)
    return NULL;
  gsize size = sizeof(FullboardExchange) + fullboard_survey_size(encoding);
  if (!gw_budget_reserve(search->budget, size))
    return NULL;

  FullboardDeduction *deduction = g_new0(FullboardDeduction, 1);
  deduction->search = search;
  deduction->encoding = g_steal_pointer(&encoding);
  deduction->survey = fullboard_survey_new(deduction->encoding, window_side);
  deduction->exchange = fullboard_exchange_new();
  deduction->reserved = size;
  return deduction;
}

void
fullboard_deduction_free(FullboardDeduction *deduction)
{
  for (int i = 0; i < deduction->n_workers; i++) {
    g_clear_pointer(&deduction->workers[i].learner, fullboard_learner_free);
    fullboard_cover_clear(&deduction->workers[i].best);
  }
  gw_budget_release(deduction->search->budget, deduction->reserved);
  fullboard_exchange_free(deduction->exchange);
  fullboard_survey_free(deduction->survey);
  fullboard_encoding_free(deduction->encoding);
  g_free(deduction);
}

const FullboardEncoding *
fullboard_deduction_encoding(const FullboardDeduction *deduction)
{
  return deduction->encoding;
}

void
fullboard_deduction_set_witness(FullboardDeduction *deduction, FullboardWitness witness,
                                gpointer data)
{
  deduction->witness = witness;
  deduction->witness_data = data;
}

/* Only the first worker is needed. Another is taken on if that leaves room for their lemmas. */
static void
take_on_workers(FullboardDeduction *deduction, int n_workers)
{
  GwBudget *budget = deduction->search->budget;
  gsize each = fullboard_learner_size(deduction->encoding->formula) +
               fullboard_survey_size(deduction->encoding) +
               fullboard_review_size(deduction->search->grid);

  for (int i = deduction->n_workers; i < MIN(n_workers, MOST_WORKERS); i++) {
    gboolean is_affordable = gw_budget_memory_left(budget) / (i + 1) >= MAX(each, 4 * GW_MIB);
    if ((i > 0 && !is_affordable) || !gw_budget_reserve(budget, each))
      return;
    deduction->reserved += each;
    deduction->workers[deduction->n_workers++] =
        (Worker){deduction, i, .best = FULLBOARD_COVER_INIT};
  }
}

static void
share(const Literal *literals, int length, int glue, gpointer data)
{
  const Worker *worker = data;

  if (worker->deduction->n_workers > 1)
    fullboard_exchange_post(worker->deduction->exchange, worker->index, literals, length, glue);
}

/* Tells the learner of the starts that the walk has settled. */
static void
close_starts(Worker *worker)
{
  const FullboardSearch *search = worker->deduction->search;
  int next_open = 0;

  for (int square = 0; square < search->grid->n_squares; square++) {
    Literal elsewhere = negated(worker->deduction->encoding->squares[square].starts);
    if (next_open < search->n_starts && search->starts[next_open] == square)
      next_open++;
    else
      fullboard_learner_add(worker->learner, &elsewhere, 1, GLUE_ESSENTIAL);
  }
}

/* The cover is in this worker's `best`, or beaten by it, before any other hears it ruled out. */
static void
rule_out_assignment(Worker *worker)
{
  const FullboardDeduction *deduction = worker->deduction;
  g_autoptr(GPtrArray) clauses =
      fullboard_review(deduction->encoding, worker->learner, &worker->best);

  if (deduction->witness != NULL)
    deduction->witness(worker->learner, clauses, deduction->witness_data);
  fullboard_learner_reject(worker->learner);
  for (guint i = 0; i < clauses->len; i++) {
    const GArray *clause = clauses->pdata[i];
    const Literal *literals = (const Literal *)clause->data;
    fullboard_learner_add(worker->learner, literals, (int)clause->len, GLUE_ESSENTIAL);
    share(literals, (int)clause->len, GLUE_ESSENTIAL, worker);
  }
}

/* A window of the survey while it has any, and after that a stretch of search. */
static void
take_turn(Worker *worker)
{
  FullboardDeduction *deduction = worker->deduction;
  gint64 before = fullboard_learner_tally(worker->learner).steps;

  fullboard_exchange_collect(deduction->exchange, worker->index, &worker->n_read, worker->learner);
  if (!fullboard_survey_advance(&worker->surveyor))
    fullboard_learner_search(worker->learner,
                             (int)CLAMP(deduction->effort_left, 1, STEPS_PER_TURN));
  if (fullboard_learner_state(worker->learner) == LEARNER_SATISFIED)
    rule_out_assignment(worker);
  deduction->effort_left -= fullboard_learner_tally(worker->learner).steps - before;
}

static void
run_worker(int index, gpointer data)
{
  FullboardDeduction *deduction = data;
  const FullboardFormula *formula = deduction->encoding->formula;
  GwBudget *budget = deduction->search->budget;
  Worker *worker = &deduction->workers[index];

  if (worker->learner == NULL) {
    worker->learner = fullboard_learner_new(
        formula, formula->n_variables / 2 / deduction->n_workers * index, budget, share, worker);
    worker->surveyor = (FullboardSurveyor){deduction->survey, worker->learner};
  }
  fullboard_cover_offer(&worker->best, &deduction->search->best);
  close_starts(worker);

  while (fullboard_learner_state(worker->learner) == LEARNER_READY && deduction->effort_left > 0 &&
         !deduction->refuted && gw_budget_spend(budget, 0))
    take_turn(worker);
  if (fullboard_learner_state(worker->learner) == LEARNER_REFUTED)
    deduction->refuted = TRUE;
}

void
fullboard_deduction_run(FullboardDeduction *deduction, int n_workers, gint64 effort)
{
  take_on_workers(deduction, n_workers);
  if (deduction->n_workers == 0)
    return;

  deduction->effort_left = effort;
  gw_parallel_run(deduction->n_workers, run_worker, deduction);
  for (int i = 0; i < deduction->n_workers; i++)
    fullboard_cover_offer(&deduction->search->best, &deduction->workers[i].best);
  if (deduction->refuted)
    deduction->search->n_starts = 0;
}
