#include "gw-status-text.h"

#include <glib/gi18n.h>

static const GwPuzzle *
puzzle_of(const GwNode *node)
{
  return gw_tree_level(node->tree)->puzzle;
}

static char *
describe_other_line(const GwTrace *trace)
{
  const GwPuzzle *puzzle = trace->level->puzzle;

  if (trace->outcome == GW_OUTCOME_ONGOING)
    return g_strdup(_("Another line, which does not finish"));

  g_autofree char *end = trace->outcome == GW_OUTCOME_FAILED
                             ? g_strdup(_(puzzle->failure))
                             : puzzle->describe_answer(gw_trace_moves_at(trace, trace->n_steps));
  /* Translators: %s is how it ends, such as "7 tilts" or "blue drops". */
  return g_strdup_printf(_("Another line: %s"), end);
}

char *
gw_describe_detour(GwSession *session)
{
  const GwTrace *trace = gw_replay_get_trace(session->replay);
  const GwTrace *best = gw_game_get_best_line(session->game);
  int moves = gw_trace_moves_at(trace, trace->n_steps);

  if (best == NULL || moves == 0 || gw_trace_common_steps(trace, best) < trace->n_steps)
    return describe_other_line(trace);
  return g_strdup_printf(_("The best line, as far as move %d"), moves);
}

static char *
describe_end(GwSession *session, const GwTrace *trace, GwTone *tone)
{
  const GwPuzzle *puzzle = trace->level->puzzle;
  int moves = gw_trace_moves_at(trace, trace->n_steps);
  const GwSolution *best = gw_result_get_solution(session->result);
  g_autofree char *answer = puzzle->describe_answer(moves);

  if (trace->outcome == GW_OUTCOME_FAILED) {
    *tone = GW_TONE_BAD;
    /* Translators: %s is a reason such as "blue drops". */
    return g_strdup_printf(_("Game over: %s"), _(puzzle->failure));
  }

  *tone = gw_game_is_won(session->game) ? GW_TONE_GOOD : GW_TONE_BAD;
  if (puzzle->n_players > 1)
    return g_strdup_printf(_("Game over: %s"), answer);
  /* Translators: %s is a length such as "5 tilts". */
  if (best->status != GW_STATUS_SOLVED)
    return g_strdup_printf(_("Solved in %s"), answer);
  if (best->moves == moves)
    return g_strdup_printf(_("Solved in %s, the fewest possible"), answer);
  return g_strdup_printf(_("Solved in %1$s; the fewest is %2$d"), answer, best->moves);
}

/* Where there is no Next Level to offer, says why. Takes `text`. */
static char *
mention_last_level(GwSession *session, char *text)
{
  guint n_levels = gw_document_get_n_levels(session->document);

  if (n_levels < 2 || gw_document_get_selected(session->document) + 1 < n_levels ||
      !gw_game_is_won(session->game))
    return text;

  g_autofree char *end = text;
  /* Translators: %s is a sentence such as "Solved in 5 tilts", with no full stop. */
  return g_strdup_printf(_("%s. That was the last level."), end);
}

static char *
describe_hint(GwSession *session, const GwNode *node)
{
  const GwNode *hint = gw_analysis_get_hint(session->analysis);

  if (hint == NULL && gw_node_value(node).status == GW_VALUE_UNSOLVABLE)
    return g_strdup(_("There is no solution from here"));
  if (hint == NULL)
    return g_strdup(gw_analysis_gave_up(session->analysis) ? _("The search from here gave up")
                                                           : _("Looking for the best move…"));

  g_autofree char *move = gw_move_describe(gw_tree_level(node->tree), hint->move);
  /* Translators: %s is a move such as "Left". */
  return g_strdup_printf(_("Hint: %s"), move);
}

/* The user's last move stays in question while the computer answers it. */
static char *
criticise(GwSession *session, const GwNode *node)
{
  if (node->parent != NULL && gw_game_is_computer(session->game, gw_node_mover(node->parent)))
    node = node->parent;
  if (node->parent == NULL || !g_settings_get_boolean(session->settings, "point-out-mistakes"))
    return NULL;
  return gw_move_criticise(puzzle_of(node), node->move, gw_node_value(node->parent),
                           gw_node_value(node));
}

static char *
prompt(GwSession *session, const GwPuzzle *puzzle, int step)
{
  int mover = gw_puzzle_mover(puzzle, step);

  if (gw_game_is_computer(session->game, mover))
    return g_strdup(_("The computer’s turn"));
  if (step == 0 && puzzle->chooses_start)
    return g_strdup(_("Click a cell to start from"));
  if (puzzle->n_players > 1)
    /* Translators: %c is the player, A or B. */
    return g_strdup_printf(_("%c to move: press an arrow key or click"),
                           puzzle->pieces[mover].symbol);
  return g_strdup(_("Press an arrow key, or click the way to go"));
}

char *
gw_status_text(GwSession *session, GwTone *tone)
{
  const GwNode *node = gw_analysis_get_node(session->analysis);
  const GwTrace *trace = gw_replay_get_trace(session->replay);
  const char *refusal = gw_game_get_refusal(session->game);

  *tone = refusal != NULL ? GW_TONE_BAD : GW_TONE_PLAIN;
  if (refusal != NULL)
    return g_strdup(refusal);
  if (!gw_game_is_play(session->game))
    return gw_game_is_detour(session->game) && trace != NULL ? gw_describe_detour(session) : NULL;
  if (trace == NULL)
    return g_strdup(_("Finish the level to play it"));

  int step = gw_replay_get_step(session->replay);
  if (gw_trace_outcome_at(trace, step) != GW_OUTCOME_ONGOING)
    return mention_last_level(session, describe_end(session, trace, tone));
  if (node != NULL && gw_analysis_wants_hint(session->analysis))
    return describe_hint(session, node);

  char *criticism = node != NULL ? criticise(session, node) : NULL;
  if (criticism == NULL)
    return prompt(session, trace->level->puzzle, step);
  *tone = GW_TONE_BAD;
  return criticism;
}
