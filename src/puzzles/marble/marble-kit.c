/* The known mistakes and the edge cases of Marble Escape. */
#include "marble-kit.h"

#include <glib/gi18n.h>

#define ELEVEN_TILTS "#######/#..B#O#/#R#...#/##...##/#######"

static gboolean
has_cap(const GwJudge *judge)
{
  return judge->move_cap > 0;
}

static gboolean
has_no_cap(const GwJudge *judge)
{
  return judge->move_cap == 0;
}

static gboolean
asks_for_line(const GwJudge *judge)
{
  return judge->accepts != NULL;
}

/* Where the judge only asks whether there is a solution, that is a 1. */
static gboolean
gives_eleven(const GwJudge *judge, const GwLevel *level, const GwSolution *solution,
             const char *output)
{
  GwJudge uncapped = *judge;

  uncapped.move_cap = 0;
  return solution->moves == judge->move_cap + 1 &&
         gw_judge_accepts(&uncapped, output, level, solution, 1);
}

static gboolean
is_right_backwards(const GwJudge *judge, const GwLevel *level, const GwSolution *solution,
                   const char *output)
{
  g_auto(GStrv) words = gw_split_words(output);

  if (g_strv_length(words) != 2)
    return FALSE;

  g_autofree char *mended = g_strjoin("\n", words[0], g_strreverse(words[1]), NULL);
  return gw_judge_accepts(judge, mended, level, solution, 1);
}

static const GwMistake mistakes[] = {
    {"eleventh-tilt", N_("Allows an eleventh tilt"), ELEVEN_TILTS,
     .fault = MARBLE_FAULT_ELEVENTH_TILT, .applies = has_cap, .is_telltale = gives_eleven},
    {"no-cap", N_("Never stops at ten tilts"), ELEVEN_TILTS, .fault = MARBLE_FAULT_NO_CAP,
     .is_implied = TRUE, .applies = has_cap},
    {"eleventh-tilt-first-position",
     N_("Checks the count after tilting, so one position gets an eleventh tilt"), ELEVEN_TILTS,
     .fault = MARBLE_FAULT_ELEVENTH_FROM_FIRST_POSITION, .oriented = TRUE, .ordered = TRUE,
     .applies = has_cap},
    {"eleventh-tilt-first-direction",
     N_("Checks the count after the first direction, which so gets an eleventh tilt"), ELEVEN_TILTS,
     .fault = MARBLE_FAULT_ELEVENTH_IN_FIRST_DIRECTION, .oriented = TRUE, .ordered = TRUE,
     .applies = has_cap},
    {"nine-tilts", N_("Stops at nine tilts"), "######/#.O.##/#.#BR#/#....#/######",
     .fault = MARBLE_FAULT_NINE_TILTS, .applies = has_cap},
    {"keeps-cap", N_("Stops at ten tilts, though this judge has no cap"), ELEVEN_TILTS,
     .fault = MARBLE_FAULT_KEEPS_CAP, .applies = has_no_cap},
    {"swapped-start", N_("Marks the start as visited with red and blue swapped"),
     "#####/##R.#/#O.##/#B..#/#####", .fault = MARBLE_FAULT_SWAPPED_START},
    {"red-visited", N_("Marks only the red marble’s place as visited"), "#####/#ORB#/#.#.#/#####",
     .fault = MARBLE_FAULT_RED_VISITED,
     .second_fault = MARBLE_FAULT_RED_VISITED | MARBLE_UNMARKED_START, .oriented = TRUE,
     .ordered = TRUE},
    {"separately-visited", N_("Marks each marble’s place as visited, instead of the pair"),
     "######/##.#.#/#OR.B#/######", .fault = MARBLE_FAULT_SEPARATELY_VISITED,
     .second_fault = MARBLE_FAULT_SEPARATELY_VISITED | MARBLE_UNMARKED_START, .oriented = TRUE,
     .ordered = TRUE},
    {"wrong-marble-first", N_("Rolls the wrong marble first along one axis"),
     "####/#R##/#.O#/#B##/####", .fault = MARBLE_FAULT_RED_FIRST_ON_AXIS, .oriented = TRUE},
    {"red-always-first", N_("Stops red against a blue marble that is about to roll away"),
     "######/#.R..#/#B.O.#/######", .fault = MARBLE_FAULT_RED_FIRST},
    {"overlap", N_("Lets both marbles stop on one cell"), "#####/#BR.#/#..O#/#####",
     .fault = MARBLE_FAULT_OVERLAP},
    {"no-restore", N_("Does not restore the board between directions"), "######/#OR.B#/######",
     .fault = MARBLE_FAULT_NO_RESTORE, .oriented = TRUE, .ordered = TRUE},
    {"blue-follows", N_("Misses blue following red into the hole"), "#####/#ORB#/#####",
     .fault = MARBLE_FAULT_MISSES_BLUE},
    {"blue-ends-search", N_("Ends the whole search when blue drops"), "#####/#BOR#/#####",
     .fault = MARBLE_FAULT_BLUE_ENDS_SEARCH, .oriented = TRUE, .ordered = TRUE,
     .or_else = N_("or erases the hole once a marble has dropped into it")},
    {"red-must-move", N_("Skips tilts in which red stays where it is"), "#####/#ORB#/#.#.#/#####",
     .fault = MARBLE_FAULT_RED_MUST_MOVE},
    {"erases-hole", N_("Erases the hole once a marble has dropped into it"), "#####/#BOR#/#####",
     .fault = MARBLE_FAULT_ERASES_HOLE, .oriented = TRUE, .is_twin = TRUE},
    {"reversed-line", N_("Prints the tilts from last to first"), "####/#R##/#.O#/#B##/####",
     .fault = MARBLE_FAULT_REVERSED_LINE, .applies = asks_for_line,
     .is_telltale = is_right_backwards},
    {NULL},
};

static gboolean
is_walled_in(const GwLevel *level, int marble)
{
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (gw_level_is_open(level, gw_level_neighbour(level, level->pieces[marble], direction)))
      return FALSE;
  return TRUE;
}

static gboolean
nothing_moves(const GwLevel *level, const GwSolution *solution)
{
  return is_walled_in(level, MARBLE_RED) && is_walled_in(level, MARBLE_BLUE);
}

static gboolean
solved_with_blue_walled_in(const GwLevel *level, const GwSolution *solution)
{
  return solution->status == GW_STATUS_SOLVED && is_walled_in(level, MARBLE_BLUE);
}

static gboolean
solved_from_side_by_side(const GwLevel *level, const GwSolution *solution)
{
  int gap = ABS(level->pieces[MARBLE_RED] - level->pieces[MARBLE_BLUE]);
  return solution->status == GW_STATUS_SOLVED && (gap == 1 || gap == level->cols);
}

static gboolean
solved_though_both_can_drop(const GwLevel *level, const GwSolution *solution)
{
  g_autoptr(GwPosition) start = gw_position_new(level);
  GwCell hole = level->pieces[MARBLE_HOLE];

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    g_autoptr(GwPosition) next = gw_position_after(start, direction);
    if (next != NULL && next->pieces[MARBLE_RED] == hole && next->pieces[MARBLE_BLUE] == hole)
      return solution->status == GW_STATUS_SOLVED;
  }
  return FALSE;
}

static const GwEdgeCase edge_cases[] = {
    {"nothing-moves", N_("Neither marble can move"), "#######/#R#O#B#/#######", nothing_moves},
    {"blue-walled-in", N_("Blue is walled in, and red still gets out"), "######/#RO#B#/######",
     solved_with_blue_walled_in},
    {"side-by-side", N_("The marbles start side by side"), "####/#RB#/#O##/####",
     solved_from_side_by_side},
    {"both-can-drop", N_("One first tilt drops both marbles, but there is another way"),
     "#####/#ORB#/#.#.#/#####", solved_though_both_can_drop},
    {NULL},
};

const GwTestKit marble_test_kit = {
    .mistakes = mistakes,
    .edge_cases = edge_cases,
    .run_model = marble_run_model,
    .count_followed = marble_count_followed,
    .naive_cost = marble_naive_cost,
    .slow_cost = 10000,
    .long_answer = 40,
    .slides = TRUE,
};
