#include "gw-detect-judge.h"

#include "gw-error.h"
#include "gw-examples.h"
#include "gw-level-maker.h"
#include "gw-local-files.h"
#include "gw-parallel.h"
#include "gw-registry.h"
#include "gw-source-code.h"

#include <glib/gi18n.h>

enum {
  MAX_VOTERS = 8,
  SEEK_ATTEMPTS = 20,
  MAX_BLANKS = 3, /* runs that say nothing, after which the input is taken to be foreign */
  MIN_IN_FORM = 2,
};

/* The caller frees the array. */
static GPtrArray *
list_judges(void)
{
  GPtrArray *judges = g_ptr_array_new();

  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++)
    for (const GwJudge *const *judge = (*puzzle)->judges; *judge != NULL; judge++)
      g_ptr_array_add(judges, (gpointer)*judge);
  return judges;
}

/* A judge goes by its number, or else by its id. NULL if the name has none, or several. */
static const GwJudge *
find_in_name(const char *name)
{
  g_autoptr(GPtrArray) judges = list_judges();
  const GwJudge *found = NULL;

  for (guint i = 0; i < judges->len; i++) {
    const GwJudge *judge = judges->pdata[i];
    const char *number = strpbrk(judge->id, "0123456789");
    g_autofree char *pattern = number != NULL ? g_strdup_printf("(?<![0-9])%s(?![0-9])", number)
                                              : g_strdup_printf("%s(?![a-z])", judge->id);
    if (!g_regex_match_simple(pattern, name, G_REGEX_CASELESS | G_REGEX_RAW, 0))
      continue;
    if (found != NULL)
      return NULL;
    found = judge;
  }
  return found;
}

static const GwJudge *
detect_by_name(const char *path, char **reason)
{
  g_autofree char *name = g_filename_display_basename(path);
  const GwJudge *judge = find_in_name(name);

  if (judge != NULL)
    *reason = g_strdup_printf(_("The judge is taken to be %1$s, from the name “%2$s”."),
                              judge->name, name);
  return judge;
}

static const GwJudge *
detect_by_path(const char *path, char **reason)
{
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_autofree char *folder = g_path_get_dirname(absolute);
  const GwJudge *judge = detect_by_name(absolute, reason);

  return judge != NULL ? judge : detect_by_name(folder, reason);
}

static gboolean
has_signature(const GwJudge *judge, const char *code)
{
  const GwPuzzle *puzzle = judge->puzzle;
  g_autoptr(GString) pattern = g_string_new(NULL);

  g_string_printf(pattern, "\\b%s\\s*\\(", gw_program_function_for(judge));
  for (int piece = 0; piece < gw_puzzle_n_level_pieces(puzzle); piece++)
    g_string_append_printf(pattern, "[^()]{0,200}\\b%s\\b", puzzle->pieces[piece].argument);
  return g_regex_match_simple(pattern->str, code, G_REGEX_RAW, 0);
}

static const GwJudge *
detect_by_signature(const GwSource *source, char **reason)
{
  g_autoptr(GPtrArray) judges = list_judges();
  g_autofree char *code = gw_source_read_code(source);

  for (guint i = 0; code != NULL && i < judges->len; i++) {
    const GwJudge *judge = judges->pdata[i];
    if (gw_program_function_for(judge) != NULL && has_signature(judge, code)) {
      *reason = g_strdup_printf(
          _("The judge is taken to be %1$s, from the parameters of the function “%2$s”."),
          judge->name, gw_program_function_for(judge));
      return judge;
    }
  }
  return NULL;
}

const GwJudge *
gw_detect_judge_by_sight(const GwSource *source, char **reason)
{
  const GwJudge *judge = detect_by_signature(source, reason);

  if (judge == NULL && source->path != NULL)
    return detect_by_path(source->path, reason);
  if (judge == NULL && source->name != NULL)
    return detect_by_name(source->name, reason);
  if (source->path != NULL || source->text != NULL)
    return judge;
  for (const char *const *word = source->command; judge == NULL && *word != NULL; word++)
    if (g_file_test(*word, G_FILE_TEST_IS_REGULAR))
      judge = detect_by_name(*word, reason);
  return judge;
}

/* How a program has answered the levels of one judge. */
typedef struct {
  const GwJudge *judge;
  guint n_levels;
  guint n_passed;
  guint n_in_form; /* on levels with a solution, right or wrong */
} Fit;

static gboolean
shares_input(const GwJudge *one, const GwJudge *other)
{
  return one->puzzle == other->puzzle && one->notation == other->notation;
}

/* Short answers, none, and for a cap some past it; those further off outvote a slip at the cap. */
static GPtrArray *
make_samples(const GwJudge *judge)
{
  static const int short_answers[] = {2, 3, 1, 4, 5, 6, -1};
  static const int past_cap[] = {1, 3, 4};
  GPtrArray *inputs = gw_input_array_new();
  int side = gw_small_side(judge);
  int less = MAX(side * 2 / 3, MIN(side, 4));

  for (gsize i = 0; i < G_N_ELEMENTS(short_answers); i++)
    g_ptr_array_add(
        inputs, gw_input_new_take(gw_example_seek(judge, less, less, short_answers[i], (int)i)));
  for (gsize i = 0; judge->move_cap > 0 && i < G_N_ELEMENTS(past_cap); i++) {
    int answer = judge->move_cap + past_cap[i];
    for (int attempt = 0; attempt < SEEK_ATTEMPTS; attempt++) {
      g_autoptr(GwSolvedLevel) solved = gw_example_seek(judge, side, side, answer, attempt);
      if (solved->solution.moves == answer) {
        g_ptr_array_add(inputs, gw_input_new_take(g_steal_pointer(&solved)));
        break;
      }
    }
  }
  return inputs;
}

/* The words of an output, with 0 for each number and U for each run of moves. */
static char *
form_of(const char *output)
{
  g_autoptr(GRegex) number = g_regex_new("-?[0-9]+", G_REGEX_RAW, 0, NULL);
  g_autoptr(GRegex) moves = g_regex_new("\\b[UDLR]+\\b", G_REGEX_RAW, 0, NULL);
  g_auto(GStrv) words = gw_split_words(output);
  g_autofree char *line = g_strjoinv(" ", words);
  g_autofree char *counted = g_regex_replace_literal(number, line, -1, 0, "0", 0, NULL);

  return g_regex_replace_literal(moves, counted, -1, 0, "U", 0, NULL);
}

/* Returns whether the output has anything of that judge's. */
static gboolean
weigh(Fit *fit, const GwTestRun *run)
{
  const GwSolvedLevel *solved = gw_test_run_get_culprit(run);
  g_autofree char *output = gw_output_excerpt(run->process->output);
  g_autoptr(GString) answer = gw_input_write_answers(fit->judge, run->input);
  g_autofree char *form = form_of(output);
  g_autofree char *expected = form_of(answer->str);
  gboolean passed = gw_judge_accepts(fit->judge, output, solved->level, &solved->solution, 1);
  gboolean is_in_form = passed || g_strcmp0(form, expected) == 0;

  fit->n_passed += passed;
  /* Any program may print a bare number. */
  fit->n_in_form += is_in_form && !g_str_equal(expected, "0");
  return is_in_form;
}

typedef struct {
  const GwSource *source;
  GwRunLimits limits;
  GCancellable *cancellable;
  GwProgram *programs[2]; /* built to read its input, and to be called */
  gboolean was_built[2];
  char *messages; /* of the first build that failed */
  GError *error;
} Hearing;

static void
hearing_clear(Hearing *hearing)
{
  for (gsize i = 0; i < G_N_ELEMENTS(hearing->programs); i++)
    g_clear_pointer(&hearing->programs[i], gw_program_unref);
  g_free(hearing->messages);
  g_clear_error(&hearing->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Hearing, hearing_clear)

/* NULL if it cannot be built for that judge. */
static GwProgram *
prepare(Hearing *hearing, const GwJudge *judge)
{
  int way = gw_program_function_for(judge) != NULL;
  g_autofree char *code = way ? gw_source_read_code(hearing->source) : NULL;
  g_autofree char *messages = NULL;

  if (code != NULL && strstr(code, gw_program_function_for(judge)) == NULL)
    return NULL;
  if (!hearing->was_built[way])
    hearing->programs[way] =
        gw_program_new(judge, hearing->source, &messages, hearing->cancellable, &hearing->error);
  hearing->was_built[way] = TRUE;
  if (hearing->messages == NULL)
    hearing->messages = g_steal_pointer(&messages);

  GwProgram *program = hearing->programs[way];
  if (program != NULL && !gw_program_is_supplied(program))
    gw_test_run_unref(gw_supply_local_files(judge, program, hearing->limits, hearing->cancellable,
                                            &hearing->error));
  return hearing->error == NULL ? program : NULL;
}

/* A Fit for each judge that takes the same input as this one. */
static GArray *
hear(Hearing *hearing, const GwJudge *judge)
{
  GArray *fits = g_array_new(FALSE, FALSE, sizeof(Fit));

  for (const GwJudge *const *other = judge->puzzle->judges; *other != NULL; other++)
    if (shares_input(judge, *other))
      g_array_append_vals(fits, &(Fit){*other}, 1);

  const GwJudge *first = g_array_index(fits, Fit, 0).judge;
  const GwProgram *program = prepare(hearing, first);
  g_autoptr(GPtrArray) inputs = program != NULL ? make_samples(first) : gw_input_array_new();
  for (guint k = 0; k < fits->len; k++)
    g_array_index(fits, Fit, k).n_levels = inputs->len;
  for (guint i = 0, n_blanks = 0; i < inputs->len && n_blanks < MAX_BLANKS; i++) {
    g_autoptr(GwTestRun) run = gw_test_run_new(first, program, inputs->pdata[i], hearing->limits,
                                               hearing->cancellable, &hearing->error);
    if (run == NULL || gw_test_run_broke_limit(run))
      break;

    gboolean is_blank = TRUE;
    for (guint k = 0; k < fits->len; k++)
      is_blank &= !weigh(&g_array_index(fits, Fit, k), run);
    n_blanks += is_blank;
  }
  return fits;
}

/* More than any constant answer does. */
static gboolean
passes_most(const Fit *fit)
{
  return 3 * fit->n_passed > 2 * fit->n_levels;
}

/* The one with a form of its own, or else the one whose answers it gives most; or NULL. */
static const Fit *
find_clear_fit(const GArray *fits)
{
  const Fit *best = NULL;
  gboolean is_tied = FALSE;

  for (guint i = 0; i < fits->len; i++) {
    const Fit *fit = &g_array_index(fits, Fit, i);
    if (fit->n_in_form >= MIN_IN_FORM)
      return fit;
    if (!passes_most(fit) || (best != NULL && fit->n_passed < best->n_passed))
      continue;
    is_tied = best != NULL && fit->n_passed == best->n_passed;
    best = fit;
  }
  return is_tied ? NULL : best;
}

static char *
explain_fit(const Fit *fit, const GArray *fits)
{
  GString *reason = g_string_new(NULL);

  if (fit->n_in_form >= MIN_IN_FORM) {
    g_string_printf(reason, _("The judge is taken to be %s, from the form of the output."),
                    fit->judge->name);
    return g_string_free(reason, FALSE);
  }
  g_string_printf(reason,
                  _("The judge is taken to be %1$s, whose answer the program gives on %2$u of %3$u "
                    "levels."),
                  fit->judge->name, fit->n_passed, fit->n_levels);
  for (guint i = 0; i < fits->len; i++) {
    const Fit *rival = &g_array_index(fits, Fit, i);
    if (rival != fit && passes_most(rival)) {
      g_string_append_c(reason, ' ');
      g_string_append_printf(reason, _("If it is meant for %1$s, it is wrong on %2$u of them."),
                             rival->judge->name, rival->n_levels - rival->n_passed);
    }
  }
  return g_string_free(reason, FALSE);
}

/* Whether nothing that it answers to the levels of that judge speaks against the judge. */
static gboolean
is_plausible(Hearing *hearing, const GwJudge *judge)
{
  g_autoptr(GArray) fits = hear(hearing, judge);

  for (guint i = 0; i < fits->len; i++) {
    const Fit *fit = &g_array_index(fits, Fit, i);
    if (fit->judge == judge)
      return passes_most(fit) || fit->n_in_form >= MIN_IN_FORM;
  }
  g_assert_not_reached();
}

/* The first clear fit, or one with no judge. */
static Fit
detect_by_output(Hearing *hearing, char **reason)
{
  g_autoptr(GPtrArray) judges = list_judges();

  for (guint i = 0; i < judges->len && hearing->error == NULL; i++) {
    if (i > 0 && shares_input(judges->pdata[i - 1], judges->pdata[i]))
      continue;

    g_autoptr(GArray) fits = hear(hearing, judges->pdata[i]);
    const Fit *fit = find_clear_fit(fits);
    if (fit != NULL) {
      *reason = explain_fit(fit, fits);
      return *fit;
    }
  }
  return (Fit){0};
}

static char *
explain_doubt(const Hearing *hearing)
{
  if (hearing->programs[0] == NULL && hearing->programs[1] == NULL)
    return g_strdup_printf(_("The judge is not clear, since the program could not be built:\n%s"),
                           hearing->messages);
  return g_strdup(_("The judge is not clear from the program’s name, its code or its output."));
}

/* `named` is the judge that a name suggests, with `by_name` its reason; or both are NULL. */
static const GwJudge *
detect(Hearing *hearing, const GwJudge *named, const char *by_name, char **reason)
{
  g_autofree char *by_output = NULL;
  Fit fit = {0};

  if (named == NULL || !is_plausible(hearing, named))
    fit = detect_by_output(hearing, &by_output);
  if (hearing->error != NULL)
    return NULL;
  if (named == NULL) {
    *reason = fit.judge != NULL ? g_steal_pointer(&by_output) : explain_doubt(hearing);
    return fit.judge;
  }
  if (fit.judge != NULL) {
    *reason = g_strdup_printf(
        _("The judge is not clear: the program looks meant for %1$s, but answers as %2$s asks."),
        named->name, fit.judge->name);
    return NULL;
  }
  *reason = g_strdup(by_name);
  return named;
}

const GwJudge *
gw_detect_judge(const GwSource *source, GwRunLimits limits, char **reason,
                GCancellable *cancellable, GError **error)
{
  g_auto(Hearing) hearing = {source, limits, cancellable};
  g_autofree char *by_name = NULL;
  const GwJudge *named = gw_detect_judge_by_sight(source, &by_name);
  const GwJudge *judge = detect(&hearing, named, by_name, reason);

  if (hearing.error != NULL)
    g_propagate_error(error, g_steal_pointer(&hearing.error));
  return judge;
}

const GwJudge *
gw_detect_judge_or(const GwJudge *usual, const GwSource *source, GwRunLimits limits, char **reason,
                   GCancellable *cancellable, GError **error)
{
  g_auto(Hearing) hearing = {source, limits, cancellable};
  g_autofree char *by_name = NULL;
  g_autofree char *said = NULL;
  const GwJudge *named = gw_detect_judge_by_sight(source, &by_name);
  const GwJudge *judge = detect(&hearing, named, by_name, &said);

  if (hearing.error != NULL) {
    g_propagate_error(error, g_steal_pointer(&hearing.error));
  } else if (judge != NULL) {
    *reason = g_steal_pointer(&said);
  } else if (named != NULL) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_JUDGE, said);
  } else {
    judge = usual;
    *reason = g_strdup_printf(_("The program fits no judge clearly, so it was tested for %s."),
                              usual->name);
  }
  return judge;
}

typedef struct {
  const GwSource *const *sources;
  guint n_sources;
  guint n_voters;
  const GwJudge *named; /* by the class's own name */
  GwRunLimits limits;
  GCancellable *cancellable;
  const GwJudge *votes[MAX_VOTERS];
} Poll;

static gboolean
vote(guint index, gpointer data)
{
  Poll *poll = data;
  const GwSource *source = poll->sources[(guint64)index * poll->n_sources / poll->n_voters];
  g_auto(Hearing) hearing = {source, poll->limits, poll->cancellable};
  g_autofree char *by_name = NULL;
  g_autofree char *reason = NULL;
  const GwJudge *named = gw_detect_judge_by_sight(source, &by_name);

  poll->votes[index] = detect(&hearing, named != NULL ? named : poll->named, NULL, &reason);
  return TRUE;
}

static guint
count_votes(const Poll *poll, const GwJudge *judge)
{
  guint count = 0;

  for (guint i = 0; i < poll->n_voters; i++)
    count += poll->votes[i] == judge;
  return count;
}

const GwJudge *
gw_detect_judge_of_class(const char *path, const GwSource *const *sources, guint n_sources,
                         GwRunLimits limits, char **reason, GCancellable *cancellable,
                         GError **error)
{
  g_autofree char *by_name = NULL;
  g_autofree char *absolute = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
  const GwJudge *named = path != NULL ? detect_by_name(absolute, &by_name) : NULL;
  Poll poll = {sources, n_sources, MIN(n_sources, MAX_VOTERS), named, limits, cancellable};

  gw_parallel_for(poll.n_voters, gw_limits_threads(GW_LIMITS_DEFAULT), cancellable, vote, &poll);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;

  guint n_clear = poll.n_voters - count_votes(&poll, NULL);
  for (guint i = 0; i < poll.n_voters; i++) {
    const GwJudge *judge = poll.votes[i];
    guint n_votes = count_votes(&poll, judge);
    if (judge == NULL || 4 * n_votes < 3 * n_clear)
      continue;
    *reason = judge == named
                  ? g_steal_pointer(&by_name)
                  : g_strdup_printf(_("The judge is taken to be %1$s, from the names, code or "
                                      "output of the programs: %2$u of the %3$u looked at."),
                                    judge->name, n_votes, poll.n_voters);
    return judge;
  }
  *reason = g_strdup(n_clear > 0
                         ? _("The judge is not clear: the programs answer as different judges ask.")
                         : _("The judge is not clear from the programs’ names, code or output."));
  return NULL;
}
