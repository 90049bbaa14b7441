#include "toy.h"

enum {
  MOUSE,
  CHEESE,
};

static gboolean
play(GwPosition *position, GwDirection direction, const char **refusal)
{
  GwCell next = gw_level_neighbour(position->level, position->pieces[MOUSE], direction);

  if (!gw_level_is_open(position->level, next)) {
    *refusal = "there is no floor that way";
    return FALSE;
  }
  position->pieces[MOUSE] = next;
  return TRUE;
}

static GwOutcome
outcome(const GwPosition *position)
{
  return position->pieces[MOUSE] == position->pieces[CHEESE] ? GW_OUTCOME_FINISHED
                                                             : GW_OUTCOME_ONGOING;
}

/* Breadth-first from the cheese, leaving in each cell the letter that leads towards it. */
static GwSolution
solve(const GwPosition *position, GwBudget *budget)
{
  const GwLevel *level = position->level;
  g_autofree char *letters = g_new0(char, gw_level_area(level));
  g_autofree GwCell *queue = g_new(GwCell, gw_level_area(level));
  GwCell cheese = position->pieces[CHEESE];
  int length = 0;

  queue[length++] = cheese;
  for (int head = 0; head < length; head++) {
    if (!gw_budget_spend(budget, 1))
      return gw_solution_gave_up(budget, GW_NOWHERE, NULL);
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      GwCell next = gw_level_neighbour(level, queue[head], direction);
      if (gw_level_is_open(level, next) && next != cheese && letters[next] == '\0') {
        letters[next] = gw_direction_letter(direction ^ 1);
        queue[length++] = next;
      }
    }
  }
  if (letters[position->pieces[MOUSE]] == '\0')
    return gw_solution_unsolvable();

  GString *line = g_string_new(NULL);
  for (GwCell cell = position->pieces[MOUSE]; cell != cheese;
       cell = gw_level_neighbour(level, cell, gw_direction_from_letter(letters[cell])))
    g_string_append_c(line, letters[cell]);
  return gw_solution_solved(GW_NOWHERE, g_string_free(line, FALSE));
}

static char *
describe_answer(int moves)
{
  return g_strdup_printf("%d steps", moves);
}

static const GwJudge judge = {
    .id = "toy",
    .name = "Toy Judge",
    .puzzle = &toy_puzzle,
    .notation = GW_NOTATION_GRID,
    .min_side = 1,
    .max_side = 12,
    .write_answer = gw_judge_write_moves,
};

const GwPuzzle toy_puzzle = {
    .id = "toy",
    .name = "Mouse Run",
    .summary = "Step the mouse to the cheese",
    .failure = "trapped",
    .example = "M_%__/%_%_%/____C",

    .n_players = 1,
    .max_side = 64,

    .look = GW_BOARD_LOOK_WALLS,
    .tiles = {[GW_TILE_OPEN] = {'_', "Floor"}, [GW_TILE_BLOCKED] = {'%', "Trap"}},
    .n_pieces = 2,
    .pieces[MOUSE] =
        {
            .id = "mouse",
            .symbol = 'M',
            .name = "Mouse",
            .missing = "There is no mouse",
            .stranded = "The mouse is in a trap",
            .repeated = "There is a second mouse",
            .hue = GW_HUE_PURPLE,
        },
    .pieces[CHEESE] =
        {
            .id = "cheese",
            .symbol = 'C',
            .name = "Cheese",
            .missing = "There is no cheese",
            .stranded = "The cheese is in a trap",
            .repeated = "There is a second cheese",
            .ends_travel = TRUE,
            .look = GW_PIECE_LOOK_HOLE,
        },

    .judges = (const GwJudge *const[]){&judge, NULL},

    .play = play,
    .outcome = outcome,
    .solve = solve,
    .describe_answer = describe_answer,
};
