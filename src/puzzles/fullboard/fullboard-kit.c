/* The known mistakes and the edge cases of Full Board. The model is the backtracking that people
 * submit, with a switch for each way that they get it wrong. */
#include "fullboard-kit.h"

#include <glib/gi18n.h>

enum {
  MAX_MODEL_POSITIONS = 4000000,
  MAX_MODEL_SLIDES = 2000, /* each takes a frame of the stack */
};

typedef enum {
  FAULT_NONE,
  FAULT_STUCK_START,
  FAULT_ROWS_FOR_COLUMNS,
  FAULT_ONE_CELL,
  FAULT_EDGE_STARTS,
  FAULT_FIRST_COVER,
  FAULT_START_STAYS,
  FAULT_KEEPS_BEST,
  FAULT_SWAPPED_START,
} Fault;

typedef struct {
  const GwLevel *level;
  Fault fault;
  const GwDirection *order;
  guint64 positions;
  guint64 max_positions;
  gboolean gave_up;
  int stride;
  guint8 *free; /* the board, with a blocked border */
  GwCell start;
  char line[MAX_MODEL_SLIDES];
  GwSolution best;
} Model;

static void
record_cover(Model *model, int slides)
{
  if (model->best.line != NULL &&
      (slides >= model->best.moves || model->fault == FAULT_FIRST_COVER))
    return;
  gw_solution_clear(&model->best);
  model->best = gw_solution_solved(model->start, g_strndup(model->line, slides));
}

static void
search_from(Model *model, int from, int slides, int unvisited)
{
  gboolean stuck = TRUE;

  model->gave_up |= ++model->positions > model->max_positions || slides == MAX_MODEL_SLIDES;
  for (int i = 0; !model->gave_up && i < GW_N_DIRECTIONS; i++) {
    GwDirection direction = model->order[i];
    int step = gw_direction_rows(direction) * model->stride + gw_direction_cols(direction);
    int cell = from;
    int length = 0;

    for (; model->free[cell + step]; length++)
      model->free[cell += step] = FALSE;
    if (length == 0)
      continue;
    stuck = FALSE;
    model->line[slides] = gw_direction_letter(direction);
    search_from(model, cell, slides + 1, unvisited - length);
    for (; cell != from; cell -= step)
      model->free[cell] = TRUE;
  }
  if (unvisited == 0 || (stuck && slides == 0 && model->fault == FAULT_STUCK_START))
    record_cover(model, slides);
}

static gboolean
tries_start(const Model *model, GwCell cell)
{
  const GwLevel *level = model->level;

  return gw_level_is_open(level, cell) &&
         (model->fault != FAULT_EDGE_STARTS || gw_level_is_edge(level, cell)) &&
         (model->fault != FAULT_ROWS_FOR_COLUMNS || gw_level_row(level, cell) < level->cols);
}

static int
bordered(const Model *model, GwCell cell)
{
  return (gw_level_row(model->level, cell) + 1) * model->stride + gw_level_col(model->level, cell) +
         1;
}

static void
search(Model *model)
{
  const GwLevel *level = model->level;
  int n_open = gw_level_count_open(level);
  g_autofree guint8 *board = g_malloc0((gsize)(level->rows + 2) * (level->cols + 2));

  model->stride = level->cols + 2;
  model->free = board;
  model->best = gw_solution_unsolvable();
  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    board[bordered(model, cell)] = gw_level_is_open(level, cell);

  for (model->start = 0; model->start < gw_level_area(level); model->start++) {
    if (!tries_start(model, model->start))
      continue;
    int start = bordered(model, model->start);
    board[start] = FALSE;
    search_from(model, start, 0, n_open - 1);
    board[start] = model->fault != FAULT_START_STAYS;
  }
  model->free = NULL;
}

static void
keep_previous_best(GwSolution *best, const GwJudge *judge, const GwLevel *previous)
{
  g_auto(GwSolution) kept =
      fullboard_test_kit.run_model(FAULT_NONE, GW_USUAL_ORDER, judge, previous, NULL);

  if (kept.line != NULL && (best->line == NULL || kept.moves < best->moves)) {
    gw_solution_clear(best);
    *best = gw_solution_copy(&kept);
  }
}

static GwSolution
run_model(int fault, const GwDirection *order, const GwJudge *judge, const GwLevel *level,
          const GwLevel *previous)
{
  Model model = {
      .level = level, .fault = fault, .order = order, .max_positions = MAX_MODEL_POSITIONS};
  GwSolution *best = &model.best;

  search(&model);
  if (model.gave_up) {
    gw_solution_clear(best);
  } else if (fault == FAULT_KEEPS_BEST && previous != NULL) {
    keep_previous_best(best, judge, previous);
  } else if (fault == FAULT_ONE_CELL && best->moves == 0) {
    gw_solution_clear(best);
    *best = gw_solution_solved(0, g_strdup("?"));
  } else if (fault == FAULT_SWAPPED_START && best->line != NULL) {
    GwCell swapped =
        gw_level_cell(level, gw_level_col(level, best->start), gw_level_row(level, best->start));
    /* Either way of naming no cell of the board is equally wrong. */
    best->start = swapped != GW_NOWHERE ? swapped : gw_level_area(level);
  }
  return *best;
}

static guint64
naive_cost(const GwLevel *level, guint64 limit)
{
  Model model = {.level = level, .order = GW_USUAL_ORDER, .max_positions = limit};

  search(&model);
  gw_solution_clear(&model.best);
  return model.gave_up ? limit + 1 : model.positions;
}

static gboolean
asks_for_count(const GwJudge *judge)
{
  return judge->accepts == NULL;
}

static gboolean
asks_for_line(const GwJudge *judge)
{
  return judge->accepts != NULL;
}

static gboolean
has_many_levels(const GwJudge *judge)
{
  return judge->many_levels;
}

static gboolean
has_unsolvable_levels(const GwJudge *judge)
{
  return !judge->solvable_only;
}

static gboolean
is_right_swapped(const GwJudge *judge, const GwLevel *level, const GwSolution *solution,
                 const char *output)
{
  g_autoptr(GRegex) start = g_regex_new("x=([0-9]+)&y=([0-9]+)", G_REGEX_RAW, 0, NULL);
  g_autofree char *mended = g_regex_replace(start, output, -1, 0, "x=\\2&y=\\1", 0, NULL);

  return mended != NULL && gw_judge_accepts(judge, mended, level, solution, 1);
}

static const GwMistake mistakes[] = {
    {"stuck-start", N_("Answers 0 when a start cannot move"), ".*.", .fault = FAULT_STUCK_START,
     .applies = has_unsolvable_levels},
    {"rows-for-columns", N_("Loops over the rows where it means the columns, or the reverse"),
     "*..", .fault = FAULT_ROWS_FOR_COLUMNS, .oriented = TRUE},
    {"one-cell", N_("Answers 1 for a single free cell"), ".", .fault = FAULT_ONE_CELL,
     .applies = asks_for_count,
     .caveat = N_("the statement leaves this open, but reference solutions answer 0")},
    {"edge-starts", N_("Tries only starts on the edge of the board"), "****/*..*/****",
     .fault = FAULT_EDGE_STARTS},
    {"first-cover", N_("Takes the first full cover instead of the shortest"), ".../...",
     .fault = FAULT_FIRST_COVER, .oriented = TRUE, .ordered = TRUE,
     .or_else = N_("or the last one"), .applies = asks_for_count},
    {"start-stays-visited", N_("Leaves each start marked as visited for the next one"), "*./..",
     .fault = FAULT_START_STAYS, .oriented = TRUE},
    {"no-reset", N_("Does not reset the best answer between levels"), "../..", "..",
     .fault = FAULT_KEEPS_BEST, .applies = has_many_levels},
    {"swapped-start", N_("Prints the start’s row as x and its column as y"), "*..",
     .fault = FAULT_SWAPPED_START, .oriented = TRUE, .applies = asks_for_line,
     .is_telltale = is_right_swapped},
    {NULL},
};

static int
count_open_neighbours(const GwLevel *level, GwCell cell)
{
  int count = 0;
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    count += gw_level_is_open(level, gw_level_neighbour(level, cell, direction));
  return count;
}

static int
count_cells_with_neighbours(const GwLevel *level, int n_neighbours)
{
  int count = 0;
  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    count += gw_level_is_open(level, cell) && count_open_neighbours(level, cell) == n_neighbours;
  return count;
}

static gboolean
has_two_cells(const GwLevel *level, const GwSolution *solution)
{
  return solution->moves == 1 && gw_level_count_open(level) == 2;
}

static gboolean
has_lone_cell(const GwLevel *level, const GwSolution *solution)
{
  return solution->moves < 0 && count_cells_with_neighbours(level, 0) > 0;
}

static gboolean
solved_between_dead_ends(const GwLevel *level, const GwSolution *solution)
{
  return solution->moves > 2 && count_cells_with_neighbours(level, 1) == 2;
}

static gboolean
starts_in_the_open(const GwLevel *level, const GwSolution *solution)
{
  return solution->moves > 0 && count_open_neighbours(level, solution->start) > 2;
}

static gboolean
fails_without_dead_ends(const GwLevel *level, const GwSolution *solution)
{
  return solution->moves < 0 &&
         count_cells_with_neighbours(level, 0) + count_cells_with_neighbours(level, 1) == 0;
}

static const GwEdgeCase edge_cases[] = {
    {"two-cells", N_("Only two cells are free"), "..", has_two_cells},
    {"lone-cell", N_("A free cell is cut off from the others"), "..*.", has_lone_cell},
    {"two-dead-ends", N_("The path runs from one dead end to another"), "..*/*../**.",
     solved_between_dead_ends},
    {"open-start", N_("The best start is in no corner and no corridor"), "..*/..*/...",
     starts_in_the_open},
    {"no-dead-end", N_("There is no solution, though there is no dead end either"), "..*../..*..",
     fails_without_dead_ends},
    {NULL},
};

const GwTestKit fullboard_test_kit = {
    .mistakes = mistakes,
    .edge_cases = edge_cases,
    .run_model = run_model,
    .naive_cost = naive_cost,
    .quick_cost = 10000,
    .slow_cost = 200000,
    .small_side = 8,
    .long_answer = 110,
    .slides = TRUE,
    .carve = fullboard_carve,
    .weave = fullboard_weave,
    .mend = fullboard_mend,
    .spell_out = fullboard_spell_out,
};
