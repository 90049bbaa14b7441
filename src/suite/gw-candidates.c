#include "gw-pool.h"

#include "gw-jobs.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  ELABORATIONS = 6, /* of each mistake's example */
  RANDOM_SHARE = 5, /* one general level in so many is not chosen by its answer */
};

typedef struct {
  const GwAim *aim; /* what it is made for, if either */
  const GwMistake *mistake;
  int attempt;

  GwSample *sample;         /* NULL if none was found */
  GwOrientations *caught;   /* for each of the pool's mistakes */
  const GwMistake *dispute; /* see gw_sample_dispute() */
} Candidate;

struct GwPool {
  GwPoolOptions options;
  GArray *candidates;
  GHashTable *drawn;
  guint (*times_caught)[GW_N_SYMMETRIES]; /* for each mistake, by the levels drawn */

  /* While it is being made. */
  GwProgress *progress;
  GCancellable *cancellable;
};

static void
profile(const GwPool *pool, Candidate *candidate)
{
  const GPtrArray *mistakes = pool->options.mistakes;

  candidate->caught = g_new0(GwOrientations, mistakes->len);
  /* A slow level is there for its cost alone, which every model would have to pay. */
  if (candidate->aim != NULL && candidate->aim->is_slow)
    return;
  candidate->dispute = gw_sample_dispute(pool->options.judge, candidate->sample);
  for (guint i = 0; i < mistakes->len; i++)
    candidate->caught[i] =
        gw_mistake_caught(mistakes->pdata[i], pool->options.judge, candidate->sample, NULL);
}

static gboolean
make_candidate(guint index, gpointer data)
{
  GwPool *pool = data;
  Candidate *candidate = &g_array_index(pool->candidates, Candidate, index);
  g_auto(GwSampler) sampler =
      gw_sampler_init(pool->options.judge, pool->options.seed, index, pool->cancellable);

  gw_progress_report(pool->progress, (double)index / pool->candidates->len, "%s",
                     _("Making levels"));
  if (candidate->aim != NULL)
    candidate->sample = gw_aim_pursue(candidate->aim, &sampler, candidate->attempt);
  else if (candidate->mistake != NULL)
    candidate->sample = gw_mistake_find_witness(candidate->mistake, &sampler, candidate->attempt);
  else if (candidate->attempt % RANDOM_SHARE == 0)
    candidate->sample = gw_sampler_any(&sampler);
  else
    candidate->sample = gw_sampler_by_answer(&sampler);
  if (candidate->sample != NULL)
    profile(pool, candidate);
  return TRUE;
}

static void
plan(GwPool *pool, const GwAim *aim, const GwMistake *mistake, int n_attempts)
{
  for (int attempt = 0; attempt < n_attempts; attempt++)
    g_array_append_vals(pool->candidates, &(Candidate){aim, mistake, attempt}, 1);
}

static void
clear_candidate(gpointer data)
{
  Candidate *candidate = data;

  gw_sample_unref(candidate->sample);
  g_free(candidate->caught);
}

GwPool *
gw_pool_new(const GwPoolOptions *options, GwProgress *progress, GCancellable *cancellable,
            GError **error)
{
  g_autoptr(GwPool) pool = g_new0(GwPool, 1);

  pool->options = *options;
  pool->candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  g_array_set_clear_func(pool->candidates, clear_candidate);
  pool->drawn = gw_level_set_new();
  pool->times_caught = g_malloc0_n(options->mistakes->len, sizeof *pool->times_caught);
  pool->progress = progress;
  pool->cancellable = cancellable;

  for (guint i = 0; i < options->aims->len; i++) {
    const GwAim *aim = &g_array_index(options->aims, GwAim, i);
    plan(pool, aim, NULL, gw_aim_n_attempts(aim));
  }
  for (guint i = 0; i < options->mistakes->len; i++) {
    const GwMistake *mistake = options->mistakes->pdata[i];
    if (mistake->example_before == NULL)
      plan(pool, NULL, mistake, GW_N_SYMMETRIES + ELABORATIONS);
  }
  plan(pool, NULL, NULL, (int)options->n_general);

  gw_jobs_run(pool->candidates->len, options->limits, cancellable, make_candidate, pool);
  return g_cancellable_set_error_if_cancelled(cancellable, error) ? NULL : g_steal_pointer(&pool);
}

void
gw_pool_free(GwPool *pool)
{
  g_array_unref(pool->candidates);
  g_hash_table_unref(pool->drawn);
  g_free(pool->times_caught);
  g_free(pool);
}

static double
gain(const GwPool *pool, const Candidate *candidate)
{
  double sum = 0;

  for (guint i = 0; i < pool->options.mistakes->len; i++)
    for (int symmetry = 0; candidate->caught[i] >> symmetry != 0; symmetry++)
      if (candidate->caught[i] >> symmetry & 1)
        sum += 1 / pow(1 + pool->times_caught[i][symmetry], 2);
  return sum;
}

typedef struct {
  const GwAim *aim;
  guint mistake;         /* the index of one to catch, */
  GwOrientations wanted; /* in one of these, unless there are none */
  gboolean take_first;
} Request;

static gboolean
suits(const GwPool *pool, const Candidate *candidate, const Request *request)
{
  if (candidate->sample == NULL)
    return FALSE;
  if (request->aim != NULL)
    return candidate->aim == request->aim;
  if (request->wanted == 0)
    return candidate->aim == NULL && candidate->dispute == NULL &&
           !(request->take_first && candidate->mistake != NULL);
  return (candidate->caught[request->mistake] & request->wanted) != 0 &&
         (candidate->dispute == NULL ||
          candidate->dispute == pool->options.mistakes->pdata[request->mistake]);
}

static Candidate *
choose(GwPool *pool, const Request *request)
{
  Candidate *best = NULL;
  double best_gain = -1;

  for (guint i = 0; i < pool->candidates->len && !(best != NULL && request->take_first); i++) {
    Candidate *candidate = &g_array_index(pool->candidates, Candidate, i);
    if (!suits(pool, candidate, request))
      continue;

    double candidate_gain = gain(pool, candidate);
    if (candidate_gain > best_gain &&
        !g_hash_table_contains(pool->drawn, candidate->sample->level)) {
      best = candidate;
      best_gain = candidate_gain;
    }
  }
  return best;
}

static void
append_entry(GPtrArray *entries, const GwSample *sample, const char *note)
{
  g_autofree char *answer = gw_solution_describe(&sample->solution, sample->level->puzzle);
  /* Translators: the name of a level, such as "7×9, 10 tilts". */
  g_autofree char *name = g_strdup_printf(C_("level name", "%1$d×%2$d, %3$s"), sample->level->rows,
                                          sample->level->cols, answer);
  g_ptr_array_add(entries, gw_entry_new(sample->level, name, note));
}

static char *
note_for_mistake(const GwMistake *mistake)
{
  g_autofree char *description = gw_mistake_describe(mistake);
  return g_strdup_printf(_("Catches a known mistake: %s"), description);
}

static void
draw(GwPool *pool, const Candidate *candidate, const char *reason, GPtrArray *entries)
{
  g_autofree char *note = g_strdup(reason);

  if (candidate->dispute != NULL && candidate->aim != NULL) {
    g_autofree char *warning = note_for_mistake(candidate->dispute);
    g_free(note);
    note = g_strjoin("\n", reason, warning, NULL);
  }
  append_entry(entries, candidate->sample, note);
  g_hash_table_add(pool->drawn, gw_level_ref(candidate->sample->level));
  for (guint i = 0; i < pool->options.mistakes->len; i++)
    for (int symmetry = 0; symmetry < GW_N_SYMMETRIES; symmetry++)
      pool->times_caught[i][symmetry] += candidate->caught[i] >> symmetry & 1;
}

static void
draw_rotations(GwPool *pool, const Candidate *original, GPtrArray *entries)
{
  static const GwSymmetry rotations[] = {
      GW_SYMMETRY_ROTATE_RIGHT, GW_SYMMETRY_MIRROR | GW_SYMMETRY_FLIP, GW_SYMMETRY_ROTATE_LEFT};
  /* Translators: %s is the reason for a level, such as "Exactly at the cap: 10 tilts". */
  g_autofree char *note =
      g_strdup_printf(_("%s (the previous level, rotated)"), original->aim->description);

  for (gsize i = 0; i < G_N_ELEMENTS(rotations); i++) {
    Candidate turned = {.sample = gw_sample_transform(original->sample, rotations[i])};
    if (!g_hash_table_contains(pool->drawn, turned.sample->level)) {
      profile(pool, &turned);
      draw(pool, &turned, note, entries);
    }
    clear_candidate(&turned);
  }
}

gboolean
gw_pool_draw_for_aim(GwPool *pool, const GwAim *aim, gboolean rotate, GPtrArray *entries)
{
  const Candidate *candidate = choose(pool, &(Request){.aim = aim});

  if (candidate == NULL)
    return FALSE;
  draw(pool, candidate, aim->description, entries);
  if (rotate)
    draw_rotations(pool, candidate, entries);
  return TRUE;
}

static void
draw_example_pair(GwPool *pool, const GwMistake *mistake, const char *note, GPtrArray *entries)
{
  const GwPuzzle *puzzle = pool->options.judge->puzzle;
  g_autoptr(GwSample) before = gw_sample_from_sketch(puzzle, mistake->example_before);
  g_autoptr(GwSample) example = gw_sample_from_sketch(puzzle, mistake->example);

  append_entry(entries, before, _("Sets up the mistake that the next level catches"));
  append_entry(entries, example, note);
}

gboolean
gw_pool_draw_for_mistake(GwPool *pool, const GwMistake *mistake, gboolean again, GPtrArray *entries)
{
  g_autofree char *note = note_for_mistake(mistake);
  Request request = {0};

  g_ptr_array_find((GPtrArray *)pool->options.mistakes, mistake, &request.mistake);
  guint *times = pool->times_caught[request.mistake];
  for (int symmetry = 0; symmetry < GW_N_SYMMETRIES; symmetry++)
    request.wanted |= (again || times[symmetry] == 0) << symmetry;
  if (request.wanted == 0)
    return FALSE;

  if (mistake->example_before != NULL) {
    draw_example_pair(pool, mistake, note, entries);
    for (int symmetry = 0; symmetry < GW_N_SYMMETRIES; symmetry++)
      times[symmetry]++;
    return TRUE;
  }

  const Candidate *candidate = choose(pool, &request);
  if (candidate != NULL)
    draw(pool, candidate, note, entries);
  return candidate != NULL;
}

gboolean
gw_pool_draw_general(GwPool *pool, gboolean at_random, GPtrArray *entries)
{
  const Candidate *candidate = choose(pool, &(Request){.take_first = at_random});
  guint n_caught = 0;

  if (candidate == NULL)
    return FALSE;
  for (guint i = 0; i < pool->options.mistakes->len; i++)
    n_caught += candidate->caught[i] != 0;

  g_autofree char *note =
      at_random || n_caught == 0
          ? g_strdup(_("A random level, for mistakes that nobody has listed"))
          : g_strdup_printf(ngettext("A level where details matter: it can catch %u known mistake",
                                     "A level where details matter: it can catch %u known mistakes",
                                     n_caught),
                            n_caught);
  draw(pool, candidate, note, entries);
  return TRUE;
}
