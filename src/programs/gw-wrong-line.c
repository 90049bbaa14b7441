#include "gw-wrong-line.h"

#include "gw-mistakes.h"
#include "gw-move-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEARCH_SECONDS 5

typedef struct {
  const GwJudge *judge;
  const GwSolvedLevel *solved;
  GwWrongLine *wrong;
  GwPosition *position;
  GwBudget budget;
} Review;

/* Whether the judge would reject the moves played so far even with best play after them. A search
 * that gives up blames nothing. */
static gboolean
has_lost_answer(Review *review)
{
  const GwSolvedLevel *solved = review->solved;
  int n_played = review->position->moves;

  if (solved->solution.start == review->wrong->start && solved->solution.line != NULL &&
      strncmp(solved->solution.line, review->wrong->line, n_played) == 0)
    return FALSE;

  g_auto(GwSolution) rest = gw_position_solve(review->position, &review->budget);
  if (rest.status == GW_STATUS_GAVE_UP)
    return FALSE;

  g_autoptr(GString) output = g_string_new(NULL);
  g_auto(GwSolution) whole =
      rest.status == GW_STATUS_SOLVED
          ? gw_solution_solved(review->wrong->start,
                               g_strdup_printf("%.*s%s", n_played, review->wrong->line, rest.line))
          : gw_solution_unsolvable();
  gw_judge_write_answer(review->judge, output, solved->level, &whole, 1);
  return !gw_judge_accepts(review->judge, output->str, solved->level, &solved->solution, 1);
}

/* A mistake that stops too early is shown by the next move, which it overlooks. */
static char *
add_missed_move(Review *review)
{
  g_auto(GwSolution) rest = gw_position_solve(review->position, &review->budget);
  if (review->wrong->is_printed || rest.status != GW_STATUS_SOLVED)
    return g_strdup(_("The moves end too early."));

  g_autofree char *played = review->wrong->line;
  g_autofree char *name =
      gw_move_describe(review->solved->level, gw_direction_from_letter(rest.line[0]));
  review->wrong->line = g_strdup_printf("%s%c", played, rest.line[0]);
  return g_strdup_printf(_("It stops too early, and overlooks move %1$d (%2$s)."),
                         review->position->moves + 1, name);
}

static char *
describe_end(Review *review)
{
  GwOutcome outcome = gw_position_outcome(review->position);
  int cap = review->judge->move_cap;

  if (outcome == GW_OUTCOME_ONGOING)
    return add_missed_move(review);
  if (outcome == GW_OUTCOME_FAILED)
    /* Translators: %s is a few words such as "blue drops". */
    return g_strdup_printf(_("The moves end in failure: %s."), _(review->judge->puzzle->failure));
  if (cap > 0 && review->position->moves > cap)
    return g_strdup_printf(_("The moves work, but the judge allows only %d."), cap);
  return g_strdup(_("The moves work, so the fault is in how the answer is written."));
}

/* Cuts the line after the move at fault, and says what is wrong with it. */
static char *
find_fault(Review *review)
{
  GwWrongLine *wrong = review->wrong;
  const GwLevel *level = review->solved->level;
  g_autoptr(GError) error = NULL;

  if (level->puzzle->chooses_start) {
    if (wrong->start < 0 || wrong->start >= gw_level_area(level) ||
        !gw_position_play(review->position, gw_move_start_at(wrong->start), NULL)) {
      g_clear_pointer(&wrong->line, g_free);
      return g_strdup(_("The start is not a free cell of the board."));
    }
    if (has_lost_answer(review)) {
      wrong->line[0] = '\0';
      return g_strdup(_("The choice of the start throws the answer away."));
    }
  }
  for (int i = 0; wrong->line[i] != '\0'; i++) {
    GwMove move = gw_direction_from_letter(wrong->line[i]);
    if (gw_position_play(review->position, move, &error) && !has_lost_answer(review))
      continue;

    g_autofree char *name = gw_move_describe(level, move);
    wrong->line[i + 1] = '\0';
    if (error != NULL)
      /* Translators: "Move 3 (Left) is illegal: nothing moves." */
      return g_strdup_printf(_("Move %1$d (%2$s) is illegal: %3$s."), i + 1, name, error->message);
    return g_strdup_printf(_("Move %1$d (%2$s) throws the answer away."), i + 1, name);
  }
  return describe_end(review);
}

static gboolean
take_printed_moves(GwWrongLine *wrong, const GwJudge *judge, const GwTestRun *run)
{
  const GwLevel *level = gw_test_run_get_culprit(run)->level;
  const GwTestKit *kit = gw_puzzle_kit(judge->puzzle);
  int row;
  int col;

  if (judge->accepts == NULL)
    return FALSE;

  g_autofree char *in_full =
      kit->spell_out != NULL ? kit->spell_out(level, run->culprit_output) : NULL;
  g_autofree char *line =
      gw_read_moves(in_full != NULL ? in_full : run->culprit_output, &row, &col);
  if (line == NULL || (level->puzzle->chooses_start ? row < 0 : line[0] == '\0'))
    return FALSE;
  wrong->is_printed = TRUE;
  wrong->start = level->puzzle->chooses_start ? gw_level_cell(level, row, col) : GW_NOWHERE;
  wrong->line = g_steal_pointer(&line);
  return TRUE;
}

/* A mistake that finds no line is shown by the move of the right one at which it falls behind. */
static void
take_missed_moves(GwWrongLine *wrong, const GwSolvedLevel *solved, int n_followed)
{
  if (n_followed == solved->solution.moves) {
    wrong->caption = g_strdup(_("A program with that mistake finds no line here."));
    return;
  }

  g_autofree char *name =
      gw_move_describe(solved->level, gw_direction_from_letter(solved->solution.line[n_followed]));
  wrong->start = solved->solution.start;
  wrong->line = g_strndup(solved->solution.line, n_followed + 1);
  wrong->caption = g_strdup_printf(_("A program with that mistake never reaches the position after "
                                     "move %1$d (%2$s) of the right line."),
                                   n_followed + 1, name);
}

static gboolean
take_model_moves(GwWrongLine *wrong, const GwJudge *judge, const GwTestRun *run,
                 const GwMistake *mistake)
{
  const GwSolvedLevel *solved = gw_test_run_get_culprit(run);
  const GwLevel *level = solved->level;
  g_auto(GStrv) words = gw_split_words(run->culprit_output);

  /* These are about counting, and no moves would show them. */
  if (mistake == NULL || mistake->caveat != NULL || mistake->example_before != NULL)
    return FALSE;
  for (GwVariant variant = 0; variant < gw_mistake_count_variants(mistake); variant++) {
    g_autofree char *output =
        gw_mistake_output(mistake, judge, variant, level, NULL, (int)run->culprit + 1);
    g_auto(GStrv) its_words = gw_split_words(output != NULL ? output : "");
    if (output == NULL || !g_strv_equal((const char *const *)words, (const char *const *)its_words))
      continue;

    GwSolution found = gw_mistake_run(mistake, judge, variant, level, NULL);
    wrong->start = found.start;
    wrong->line = found.line;
    if (found.line == NULL)
      take_missed_moves(wrong, solved, gw_mistake_count_followed(mistake, judge, variant, solved));
    return TRUE;
  }
  return FALSE;
}

GwWrongLine *
gw_wrong_line_find(const GwJudge *judge, const GwTestRun *run, const GwMistake *guess,
                   GCancellable *cancellable)
{
  g_autoptr(GwWrongLine) wrong = g_new0(GwWrongLine, 1);

  if (run->verdict != GW_VERDICT_WRONG_ANSWER ||
      !(take_printed_moves(wrong, judge, run) || take_model_moves(wrong, judge, run, guess)))
    return NULL;
  if (wrong->caption != NULL)
    return g_steal_pointer(&wrong);

  const GwSolvedLevel *solved = gw_test_run_get_culprit(run);
  g_autoptr(GwPosition) position = gw_position_new(solved->level);
  Review review = {judge, solved, wrong, position};
  gw_budget_init(&review.budget, (GwLimits){SEARCH_SECONDS, GW_LIMITS_DEFAULT.memory, .threads = 1},
                 cancellable);

  g_autofree char *fault = find_fault(&review);
  wrong->caption = g_strjoin(" ",
                             wrong->is_printed ? _("The program’s moves were replayed.")
                                               : _("The moves of that mistake were replayed."),
                             fault, NULL);
  return g_steal_pointer(&wrong);
}

void
gw_wrong_line_free(GwWrongLine *wrong)
{
  g_free(wrong->line);
  g_free(wrong->caption);
  g_free(wrong);
}
