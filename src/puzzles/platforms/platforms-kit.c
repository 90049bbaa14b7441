/* The known mistakes and the edge cases of Disappearing Platforms. The model is the minimax that
 * people submit, with a switch for each way that they get it wrong. */
#include "gw-test-kit.h"
#include "platforms.h"

#include <glib/gi18n.h>

typedef enum {
  FAULT_NONE,
  FAULT_SHORTEST_GAME,
  FAULT_LONGEST_GAME,
  FAULT_SHARED_START,
  FAULT_NO_MEETING,
  FAULT_NO_FALL,
  FAULT_MEETING_ENDS,
  FAULT_LOSER_HURRIES,
  FAULT_WINNER_STALLS,
  FAULT_FIRST_WIN,
  FAULT_SQUARE,
} Fault;

typedef struct {
  const GwLevel *level;
  Fault fault;
  const GwDirection *order;
  guint64 positions;
  guint8 vanished[PLATFORMS_MAX_SIDE * PLATFORMS_MAX_SIDE];
} Model;

/* A game on a judge's board has fewer than 32 moves. */
typedef struct {
  int length;
  guint64 moves; /* two bits each, the first lowest */
} Game;

/* Whether the mover prefers a game of that length to the best so far. Odd lengths win. */
static gboolean
prefers(Fault fault, int length, int best)
{
  gboolean wins = length % 2 == 1;

  if (fault == FAULT_SHORTEST_GAME)
    return length < best;
  if (fault == FAULT_LONGEST_GAME)
    return length > best;
  if (wins != (best % 2 == 1))
    return wins;
  if (!wins)
    return fault == FAULT_LOSER_HURRIES ? length < best : length > best;
  return fault != FAULT_FIRST_WIN && (fault == FAULT_WINNER_STALLS ? length > best : length < best);
}

static gboolean
can_step_on(const Model *model, GwCell cell, GwCell waiter)
{
  return gw_level_is_open(model->level, cell) && !model->vanished[cell] &&
         !(model->fault == FAULT_NO_MEETING && cell == waiter) &&
         !(model->fault == FAULT_SQUARE && gw_level_col(model->level, cell) >= model->level->rows);
}

static Game
best_game(Model *model, GwCell mover, GwCell waiter)
{
  guint8 had_vanished = model->vanished[mover];
  Game best = {0};

  model->positions++;
  if ((had_vanished && model->fault != FAULT_NO_FALL) ||
      (mover == waiter && model->fault == FAULT_MEETING_ENDS))
    return best;

  model->vanished[mover] = TRUE;
  for (int i = 0; i < GW_N_DIRECTIONS; i++) {
    GwDirection direction = model->order[i];
    GwCell next = gw_level_neighbour(model->level, mover, direction);
    if (!can_step_on(model, next, waiter))
      continue;
    Game rest = best_game(model, waiter, next);
    if (best.length == 0 || prefers(model->fault, 1 + rest.length, best.length))
      best = (Game){1 + rest.length, rest.moves * GW_N_DIRECTIONS + direction};
  }
  model->vanished[mover] = had_vanished;
  return best;
}

static Game
play_out(Model *model)
{
  GwCell a = model->level->pieces[PLATFORMS_A];
  GwCell b = model->level->pieces[PLATFORMS_B];
  return a == b && model->fault == FAULT_SHARED_START ? (Game){1} : best_game(model, a, b);
}

static GwSolution
run_model(int fault, const GwDirection *order, const GwJudge *judge, const GwLevel *level,
          const GwLevel *previous)
{
  Model model = {.level = level, .fault = fault, .order = order};
  Game game = play_out(&model);
  char *line = g_malloc0(game.length + 1);

  for (int i = 0; i < game.length; i++, game.moves /= GW_N_DIRECTIONS)
    line[i] = gw_direction_letter(game.moves % GW_N_DIRECTIONS);
  return gw_solution_solved(GW_NOWHERE, line);
}

static guint64
naive_cost(const GwLevel *level, guint64 limit)
{
  Model model = {.level = level, .order = GW_USUAL_ORDER};

  play_out(&model);
  return model.positions;
}

static const GwMistake mistakes[] = {
    {"global-minimum", N_("Takes the shortest of all games instead of best play"), "0BA/111",
     .fault = FAULT_SHORTEST_GAME},
    {"global-maximum", N_("Takes the longest of all games instead of best play"), "111/1BA",
     .fault = FAULT_LONGEST_GAME},
    {"shared-start", N_("Answers 1 for a shared start, even if A cannot move"), "0@",
     .fault = FAULT_SHARED_START},
    {"no-meeting", N_("Forbids a step onto the opponent’s platform"), "AB",
     .fault = FAULT_NO_MEETING},
    {"no-fall", N_("Lets a player step off a platform that has vanished"), "@1",
     .fault = FAULT_NO_FALL},
    {"meeting-ends", N_("Ends the game as soon as the players meet"), "AB1",
     .fault = FAULT_MEETING_ENDS},
    {"loser-hurries", N_("Makes the loser hurry instead of holding out"), "111/1BA",
     .fault = FAULT_LOSER_HURRIES},
    {"winner-stalls", N_("Makes the winner stall instead of finishing"), "111/1AB",
     .fault = FAULT_WINNER_STALLS},
    {"first-win", N_("Takes the first winning move instead of the quickest"), "111/1AB",
     .fault = FAULT_FIRST_WIN, .oriented = TRUE, .ordered = TRUE, .or_else = N_("or the last one")},
    {"square-board", N_("Takes the board to be square"), "AB", .fault = FAULT_SQUARE,
     .oriented = TRUE},
    {NULL},
};

static int
distance(const GwLevel *level)
{
  GwCell a = level->pieces[PLATFORMS_A];
  GwCell b = level->pieces[PLATFORMS_B];
  return ABS(gw_level_row(level, a) - gw_level_row(level, b)) +
         ABS(gw_level_col(level, a) - gw_level_col(level, b));
}

static gboolean
a_is_stranded(const GwLevel *level, const GwSolution *solution)
{
  return solution->moves == 0 && distance(level) > 0;
}

static gboolean
steps_off_shared_start(const GwLevel *level, const GwSolution *solution)
{
  return solution->moves > 0 && distance(level) == 0;
}

static gboolean
start_side_by_side(const GwLevel *level, const GwSolution *solution)
{
  return distance(level) == 1;
}

static gboolean
a_wins(const GwLevel *level, const GwSolution *solution)
{
  return solution->moves > 2 && gw_winner_after(solution->moves) == PLATFORMS_A;
}

static gboolean
b_wins(const GwLevel *level, const GwSolution *solution)
{
  return solution->moves > 2 && gw_winner_after(solution->moves) == PLATFORMS_B;
}

static gboolean
loser_falls(const GwLevel *level, const GwSolution *solution)
{
  g_autoptr(GwPosition) end = gw_position_new(level);

  gw_position_play_line(end, GW_NOWHERE, solution->line, NULL);
  return solution->moves > 2 && end->used[end->pieces[gw_position_mover(end)]];
}

static const GwEdgeCase edge_cases[] = {
    {"a-stranded", N_("A cannot move at all"), "A0B", a_is_stranded},
    {"shared-platform", N_("The players start on one platform, and A steps off it"), "@1",
     steps_off_shared_start},
    {"side-by-side", N_("The players start side by side"), "AB", start_side_by_side},
    {"a-wins", N_("A wins after a fight"), "A11/000/B10", a_wins},
    {"b-wins", N_("B wins after a fight"), "A11/000/B11", b_wins},
    {"fall", N_("The game ends with a platform vanishing under the loser"), "111/1BA", loser_falls},
    {NULL},
};

const GwTestKit platforms_test_kit = {
    .mistakes = mistakes,
    .edge_cases = edge_cases,
    .run_model = run_model,
    .naive_cost = naive_cost,
    .quick_cost = 5000,
    .slow_cost = 50000,
    .long_answer = 22,
    .function = "solution",
};
