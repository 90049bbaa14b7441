#include "fullboard-survey.h"

#include <pthread.h>

enum {
  OVERLAP_DIVISOR = 5,    /* windows overlap by this part of their side */
  BAND_ROWS = 8,          /* of the windows that follow once the ends are located */
  STEPS_PER_LESSON = 500, /* a pass that takes more for each conflict is the last */
};

/* A clue is the objection to one supposition about a window: a set of `starts` and `ends` literals,
 * of which one holds. There is only one start and one end, so three clues locate both. */
typedef enum {
  /* Supposes no start and no end. */
  CLUE_FIRST = 1 << 0,
  /* Supposes no end, and no start but those of the first clue. If the cover does start on one of
   * those, this clue holds by an end. So the end is in the first clue or in this one. */
  CLUE_END = 1 << 1,
  /* The same with start and end exchanged. */
  CLUE_START = 1 << 2,

  ALL_CLUES = CLUE_FIRST | CLUE_END | CLUE_START,
} Clue;

/* The squares from row `top` and column `left` up to, but without, `bottom` and `right`. */
typedef struct {
  int top;
  int left;
  int bottom;
  int right;
  gboolean seeks_clues;
} Window;

struct FullboardSurvey {
  const FullboardEncoding *encoding;
  int rows; /* of the grid, with its frame */
  int cols;
  _Atomic unsigned clues; /* those that have been found */

  pthread_mutex_t mutex; /* for all that follows; not a GMutex, which ThreadSanitizer cannot see */
  guint8 *named_by;      /* for each variable: the clues that hold it */
  int side;              /* of the windows that seek clues, or 0 once that is over */
  int top;               /* of the next window */
  int left;
  LearnerTally pass; /* of the bands, since the last that began at the top */
  gboolean is_over;
};

gsize
fullboard_survey_size(const FullboardEncoding *encoding)
{
  return MAX((gsize)encoding->formula->n_variables, 2 * sizeof(Literal) * encoding->grid->n_free);
}

FullboardSurvey *
fullboard_survey_new(const FullboardEncoding *encoding, int side)
{
  FullboardSurvey *survey = g_new0(FullboardSurvey, 1);

  survey->encoding = encoding;
  survey->cols = encoding->grid->stride;
  survey->rows = encoding->grid->n_squares / survey->cols;
  pthread_mutex_init(&survey->mutex, NULL);
  survey->named_by = g_malloc0(encoding->formula->n_variables);
  survey->side = side;
  return survey;
}

void
fullboard_survey_free(FullboardSurvey *survey)
{
  pthread_mutex_destroy(&survey->mutex);
  g_free(survey->named_by);
  g_free(survey);
}

/* An end may show only from further off, so after the last window they begin again twice as large.
 */
static Window
take_clue_window(FullboardSurvey *survey)
{
  int stride = survey->side - MAX(survey->side / OVERLAP_DIVISOR, 1);
  Window window = {survey->top, survey->left, MIN(survey->top + survey->side, survey->rows),
                   MIN(survey->left + survey->side, survey->cols), .seeks_clues = TRUE};

  survey->left = window.right < survey->cols ? survey->left + stride : 0;
  if (survey->left == 0)
    survey->top = window.bottom < survey->rows ? survey->top + stride : 0;
  if (survey->left == 0 && survey->top == 0)
    survey->side *= 2;
  return window;
}

/* What one pass settles lets the next settle more, so they go on while they pay. */
static gboolean
take_band(FullboardSurvey *survey, Window *window)
{
  if (survey->top >= survey->rows) {
    survey->is_over |= survey->pass.conflicts * STEPS_PER_LESSON <= survey->pass.steps;
    survey->pass = (LearnerTally){0};
    survey->top = 0;
  }
  *window = (Window){survey->top, 0, MIN(survey->top + BAND_ROWS, survey->rows), survey->cols};
  survey->top += BAND_ROWS;
  return !survey->is_over;
}

static gboolean
take_window(FullboardSurvey *survey, Window *window)
{
  gboolean is_taken = TRUE;

  pthread_mutex_lock(&survey->mutex);
  /* A window over the whole board would only learn that the ends are somewhere. */
  if (survey->side > 0 &&
      (survey->clues == ALL_CLUES || survey->side >= MAX(survey->rows, survey->cols)))
    survey->side = survey->top = 0;
  if (survey->side > 0)
    *window = take_clue_window(survey);
  else
    is_taken = take_band(survey, window);
  pthread_mutex_unlock(&survey->mutex);
  return is_taken;
}

/* Appends to `denials` the negation of a literal, unless one of the clues names it. */
static void
deny_unless_named(const FullboardSurvey *survey, Literal literal, unsigned clues, GArray *denials)
{
  Literal denial = negated(literal);

  if (literal != LITERAL_FALSE && !(survey->named_by[variable_of(literal)] & clues))
    g_array_append_val(denials, denial);
}

/* Says that the window has no start and no end, but for those that the given clues name. */
static GArray *
list_denials(FullboardSurvey *survey, const Window *window, unsigned spare_starts,
             unsigned spare_ends)
{
  GArray *denials = g_array_new(FALSE, FALSE, sizeof(Literal));

  pthread_mutex_lock(&survey->mutex);
  for (int row = window->top; row < window->bottom; row++) {
    for (int col = window->left; col < window->right; col++) {
      const SquareLiterals *square = &survey->encoding->squares[row * survey->cols + col];
      deny_unless_named(survey, square->starts, spare_starts, denials);
      deny_unless_named(survey, square->ends, spare_ends, denials);
    }
  }
  pthread_mutex_unlock(&survey->mutex);
  return denials;
}

static void
probe_steps(const FullboardSurveyor *surveyor, const Window *window)
{
  const FullboardSurvey *survey = surveyor->survey;

  for (int row = window->top; row < window->bottom; row++) {
    if (window->seeks_clues && survey->clues == ALL_CLUES)
      return;
    for (int col = window->left; col < window->right; col++) {
      const SquareLiterals *square = &survey->encoding->squares[row * survey->cols + col];
      for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
        fullboard_learner_probe(surveyor->learner, square->leaves[direction]);
    }
  }
}

/* Another surveyor may have found this clue meanwhile, and the first to be noted stands. */
static void
note_clue(const FullboardSurveyor *surveyor, Clue clue)
{
  FullboardSurvey *survey = surveyor->survey;
  int length;
  const Literal *objection = fullboard_learner_objection(surveyor->learner, &length);

  pthread_mutex_lock(&survey->mutex);
  for (int i = 0; i < length && !(survey->clues & clue); i++)
    survey->named_by[variable_of(objection[i])] |= clue;
  survey->clues |= clue;
  pthread_mutex_unlock(&survey->mutex);
}

/* Returns whether the window has an objection of this kind. */
static gboolean
seek_clue(const FullboardSurveyor *surveyor, const Window *window, Clue clue)
{
  g_autoptr(GArray) denials =
      list_denials(surveyor->survey, window, clue == CLUE_END ? CLUE_FIRST : 0,
                   clue == CLUE_START ? CLUE_FIRST : 0);

  if (denials->len == 0)
    return FALSE;
  fullboard_learner_suppose(surveyor->learner, (const Literal *)denials->data, (int)denials->len);
  probe_steps(surveyor, window);
  if (fullboard_learner_state(surveyor->learner) != LEARNER_CONTRADICTED)
    return FALSE;
  note_clue(surveyor, clue);
  return TRUE;
}

/* The later clues suppose less than the first, so only a window that objects to that can have them.
 */
static void
seek_clues(const FullboardSurveyor *surveyor, const Window *window)
{
  if (!seek_clue(surveyor, window, CLUE_FIRST))
    return;
  for (Clue clue = CLUE_END; clue <= CLUE_START; clue <<= 1)
    if (!(surveyor->survey->clues & clue))
      seek_clue(surveyor, window, clue);
}

/* Rules out every start and end that the clues have not named. */
static void
apply_clues(FullboardSurveyor *surveyor)
{
  FullboardSurvey *survey = surveyor->survey;
  unsigned clues = survey->clues;

  if (clues == surveyor->applied)
    return;
  surveyor->applied = clues;
  pthread_mutex_lock(&survey->mutex);
  g_autoptr(GArray) denials = g_array_new(FALSE, FALSE, sizeof(Literal));
  for (int i = 0; i < survey->encoding->grid->n_squares; i++) {
    const SquareLiterals *square = &survey->encoding->squares[i];
    if (clues & CLUE_START)
      deny_unless_named(survey, square->starts, CLUE_FIRST | CLUE_START, denials);
    if (clues & CLUE_END)
      deny_unless_named(survey, square->ends, CLUE_FIRST | CLUE_END, denials);
  }
  pthread_mutex_unlock(&survey->mutex);

  for (guint i = 0; i < denials->len; i++)
    fullboard_learner_add(surveyor->learner, &g_array_index(denials, Literal, i), 1,
                          GLUE_ESSENTIAL);
}

static void
probe_band(const FullboardSurveyor *surveyor, const Window *window)
{
  FullboardSurvey *survey = surveyor->survey;

  fullboard_learner_suppose(surveyor->learner, NULL, 0);
  LearnerTally before = fullboard_learner_tally(surveyor->learner);
  probe_steps(surveyor, window);
  LearnerTally after = fullboard_learner_tally(surveyor->learner);

  pthread_mutex_lock(&survey->mutex);
  survey->pass.steps += after.steps - before.steps;
  survey->pass.conflicts += after.conflicts - before.conflicts;
  pthread_mutex_unlock(&survey->mutex);
}

gboolean
fullboard_survey_advance(FullboardSurveyor *surveyor)
{
  Window window;
  gboolean has_window = take_window(surveyor->survey, &window);

  apply_clues(surveyor);
  if (!has_window)
    return FALSE;
  if (window.seeks_clues) {
    seek_clues(surveyor, &window);
    fullboard_learner_suppose(surveyor->learner, NULL, 0);
  } else {
    probe_band(surveyor, &window);
  }
  return TRUE;
}
