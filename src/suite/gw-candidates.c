#include "gw-candidates.h"

#include "gw-parallel.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  ENLARGEMENTS = 6, /* of each mistake's example */
  RANDOM_SHARE = 5, /* one general level in so many is not chosen by its answer */
};

typedef struct {
  const GwTarget *target; /* what it is made for, if either */
  const GwMistake *mistake;
  int attempt;

  GwSolvedLevel *solved;    /* NULL if none was found */
  GwOrientations *caught;   /* for each of the mistakes */
  const GwMistake *dispute; /* see gw_mistake_disputed_on() */
} Candidate;

struct GwCandidates {
  GwCandidateOptions options;
  GArray *all;  /* of Candidate */
  guint n_made; /* from the first on; other threads may still be writing to the rest */
  GHashTable *picked;
  guint (*times_caught)[GW_N_SYMMETRIES]; /* for each mistake, by the levels picked */

  /* While it is being made. */
  GwProgress *progress;
  GCancellable *cancellable;
};

static void
profile(const GwCandidates *candidates, Candidate *candidate)
{
  const GPtrArray *mistakes = candidates->options.mistakes;

  candidate->caught = g_new0(GwOrientations, mistakes->len);
  /* A slow level is there for its cost alone, which every model would have to pay. */
  if (candidate->target != NULL && candidate->target->is_slow)
    return;
  candidate->dispute = gw_mistake_disputed_on(candidates->options.judge, candidate->solved);
  for (guint i = 0; i < mistakes->len; i++)
    candidate->caught[i] =
        gw_mistake_caught(mistakes->pdata[i], candidates->options.judge, candidate->solved, NULL);
}

static gboolean
make_candidate(guint index, gpointer *result, GCancellable *stop, gpointer data)
{
  GwCandidates *candidates = data;
  Candidate *candidate = &g_array_index(candidates->all, Candidate, index);
  g_auto(GwLevelMaker) maker = gw_level_maker_init(
      candidates->options.judge, candidates->options.seed, index, candidates->cancellable);

  gw_progress_report(candidates->progress, (double)index / candidates->all->len, "%s",
                     _("Making levels"));
  if (candidate->target != NULL)
    candidate->solved = gw_target_make_level(candidate->target, &maker, candidate->attempt);
  else if (candidate->mistake != NULL)
    candidate->solved = gw_mistake_make_level(candidate->mistake, &maker, candidate->attempt);
  else if (candidate->attempt % RANDOM_SHARE == 0)
    candidate->solved = gw_level_maker_any(&maker);
  else
    candidate->solved = gw_level_maker_by_answer(&maker);
  if (candidate->solved != NULL)
    profile(candidates, candidate);
  return TRUE;
}

static gboolean
take_candidate(gpointer unused, gpointer data)
{
  GwCandidates *candidates = data;
  const Candidate *candidate = &g_array_index(candidates->all, Candidate, candidates->n_made++);
  const GwTarget *target = candidate->target;

  if (target != NULL && candidate->attempt + 1 == gw_target_n_attempts(target) &&
      candidates->options.on_target != NULL && !g_cancellable_is_cancelled(candidates->cancellable))
    candidates->options.on_target(candidates, target, candidates->options.data);
  return TRUE;
}

static void
plan(GwCandidates *candidates, const GwTarget *target, const GwMistake *mistake, int n_attempts)
{
  for (int attempt = 0; attempt < n_attempts; attempt++)
    g_array_append_vals(candidates->all, &(Candidate){target, mistake, attempt}, 1);
}

static void
clear_candidate(gpointer data)
{
  Candidate *candidate = data;

  gw_solved_level_unref(candidate->solved);
  g_free(candidate->caught);
}

GwCandidates *
gw_candidates_new(const GwCandidateOptions *options, GwProgress *progress,
                  GCancellable *cancellable, GError **error)
{
  g_autoptr(GwCandidates) candidates = g_new0(GwCandidates, 1);

  candidates->options = *options;
  candidates->all = g_array_new(FALSE, FALSE, sizeof(Candidate));
  g_array_set_clear_func(candidates->all, clear_candidate);
  candidates->picked = gw_level_set_new();
  candidates->times_caught = g_malloc0_n(options->mistakes->len, sizeof *candidates->times_caught);
  candidates->progress = progress;
  candidates->cancellable = cancellable;

  for (guint i = 0; i < options->targets->len; i++) {
    const GwTarget *target = &g_array_index(options->targets, GwTarget, i);
    plan(candidates, target, NULL, gw_target_n_attempts(target));
  }
  for (guint i = 0; i < options->mistakes->len; i++) {
    const GwMistake *mistake = options->mistakes->pdata[i];
    if (mistake->example_before == NULL)
      plan(candidates, NULL, mistake, GW_N_SYMMETRIES + ENLARGEMENTS);
  }
  plan(candidates, NULL, NULL, (int)options->n_general);

  gw_parallel_for_in_order(candidates->all->len, gw_limits_threads(options->limits), cancellable,
                           &(GwOrderedWork){make_candidate, take_candidate}, candidates);
  return g_cancellable_set_error_if_cancelled(cancellable, error) ? NULL
                                                                  : g_steal_pointer(&candidates);
}

void
gw_candidates_free(GwCandidates *candidates)
{
  g_array_unref(candidates->all);
  g_hash_table_unref(candidates->picked);
  g_free(candidates->times_caught);
  g_free(candidates);
}

static double
gain(const GwCandidates *candidates, const Candidate *candidate)
{
  double sum = 0;

  for (guint i = 0; i < candidates->options.mistakes->len; i++)
    for (int symmetry = 0; candidate->caught[i] >> symmetry != 0; symmetry++)
      if (candidate->caught[i] >> symmetry & 1)
        sum += 1 / pow(1 + candidates->times_caught[i][symmetry], 2);
  return sum;
}

typedef struct {
  const GwTarget *target;
  guint mistake;         /* the index of one to catch, */
  GwOrientations wanted; /* in one of these, unless there are none */
  gboolean take_first;
} Request;

static gboolean
suits(const GwCandidates *candidates, const Candidate *candidate, const Request *request)
{
  if (candidate->solved == NULL)
    return FALSE;
  if (request->target != NULL)
    return candidate->target == request->target;
  if (request->wanted == 0)
    return candidate->target == NULL && candidate->dispute == NULL &&
           !(request->take_first && candidate->mistake != NULL);
  return (candidate->caught[request->mistake] & request->wanted) != 0 &&
         (candidate->dispute == NULL ||
          candidate->dispute == candidates->options.mistakes->pdata[request->mistake]);
}

static Candidate *
choose(GwCandidates *candidates, const Request *request)
{
  Candidate *best = NULL;
  double best_gain = -1;

  for (guint i = 0; i < candidates->n_made && !(best != NULL && request->take_first); i++) {
    Candidate *candidate = &g_array_index(candidates->all, Candidate, i);
    if (!suits(candidates, candidate, request))
      continue;

    double candidate_gain = gain(candidates, candidate);
    if (candidate_gain > best_gain &&
        !g_hash_table_contains(candidates->picked, candidate->solved->level)) {
      best = candidate;
      best_gain = candidate_gain;
    }
  }
  return best;
}

/* It has no name, since pupils see names. */
static void
append_entry(GPtrArray *entries, const GwSolvedLevel *solved, const char *note)
{
  g_ptr_array_add(entries, gw_entry_new(solved->level, NULL, note));
}

static char *
note_for_mistake(const GwMistake *mistake)
{
  g_autofree char *description = gw_mistake_describe(mistake);
  return g_strdup_printf(_("Catches a known mistake: %s"), description);
}

static void
pick(GwCandidates *candidates, const Candidate *candidate, const char *reason, GPtrArray *entries)
{
  g_autofree char *note = g_strdup(reason);

  if (candidate->dispute != NULL && candidate->target != NULL) {
    g_autofree char *warning = note_for_mistake(candidate->dispute);
    g_free(note);
    note = g_strjoin("\n", reason, warning, NULL);
  }
  append_entry(entries, candidate->solved, note);
  g_hash_table_add(candidates->picked, gw_level_ref(candidate->solved->level));
  for (guint i = 0; i < candidates->options.mistakes->len; i++)
    for (int symmetry = 0; symmetry < GW_N_SYMMETRIES; symmetry++)
      candidates->times_caught[i][symmetry] += candidate->caught[i] >> symmetry & 1;
}

static void
pick_rotations(GwCandidates *candidates, const Candidate *original, GPtrArray *entries)
{
  static const GwSymmetry rotations[] = {
      GW_SYMMETRY_ROTATE_RIGHT, GW_SYMMETRY_MIRROR | GW_SYMMETRY_FLIP, GW_SYMMETRY_ROTATE_LEFT};
  /* Translators: %s is the reason for a level, such as "Exactly at the cap: 10 tilts". */
  g_autofree char *note =
      g_strdup_printf(_("%s (the previous level, rotated)"), original->target->description);

  for (gsize i = 0; i < G_N_ELEMENTS(rotations); i++) {
    Candidate turned = {.solved = gw_solved_level_transform(original->solved, rotations[i])};
    if (!g_hash_table_contains(candidates->picked, turned.solved->level)) {
      profile(candidates, &turned);
      pick(candidates, &turned, note, entries);
    }
    clear_candidate(&turned);
  }
}

gboolean
gw_candidates_pick_for_target(GwCandidates *candidates, const GwTarget *target, gboolean rotate,
                              GPtrArray *entries)
{
  const Candidate *candidate = choose(candidates, &(Request){.target = target});

  if (candidate == NULL)
    return FALSE;
  pick(candidates, candidate, target->description, entries);
  if (rotate)
    pick_rotations(candidates, candidate, entries);
  return TRUE;
}

static void
pick_example_pair(GwCandidates *candidates, const GwMistake *mistake, const char *note,
                  GPtrArray *entries)
{
  const GwPuzzle *puzzle = candidates->options.judge->puzzle;
  g_autoptr(GwSolvedLevel) before = gw_solved_level_from_sketch(puzzle, mistake->example_before);
  g_autoptr(GwSolvedLevel) example = gw_solved_level_from_sketch(puzzle, mistake->example);

  append_entry(entries, before, _("Sets up the mistake that the next level catches"));
  append_entry(entries, example, note);
}

gboolean
gw_candidates_pick_for_mistake(GwCandidates *candidates, const GwMistake *mistake, gboolean again,
                               GPtrArray *entries)
{
  g_autofree char *note = note_for_mistake(mistake);
  Request request = {0};

  if (!g_ptr_array_find((GPtrArray *)candidates->options.mistakes, mistake, &request.mistake))
    g_assert_not_reached();
  guint *times = candidates->times_caught[request.mistake];
  for (int symmetry = 0; symmetry < GW_N_SYMMETRIES; symmetry++)
    request.wanted |= (again || times[symmetry] == 0) << symmetry;
  if (request.wanted == 0)
    return FALSE;

  if (mistake->example_before != NULL) {
    pick_example_pair(candidates, mistake, note, entries);
    for (int symmetry = 0; symmetry < GW_N_SYMMETRIES; symmetry++)
      times[symmetry]++;
    return TRUE;
  }

  const Candidate *candidate = choose(candidates, &request);
  if (candidate != NULL)
    pick(candidates, candidate, note, entries);
  return candidate != NULL;
}

gboolean
gw_candidates_pick_general(GwCandidates *candidates, gboolean at_random, GPtrArray *entries)
{
  const Candidate *candidate = choose(candidates, &(Request){.take_first = at_random});
  guint n_caught = 0;

  if (candidate == NULL)
    return FALSE;
  for (guint i = 0; i < candidates->options.mistakes->len; i++)
    n_caught += candidate->caught[i] != 0;

  g_autofree char *note =
      at_random || n_caught == 0
          ? g_strdup(_("A random level, for mistakes that nobody has listed"))
          : g_strdup_printf(ngettext("A level where details matter: it can catch %u known mistake",
                                     "A level where details matter: it can catch %u known mistakes",
                                     n_caught),
                            n_caught);
  pick(candidates, candidate, note, entries);
  return TRUE;
}
