#include "marble.h"
#include "package/tilting.h"

#include <glib/gi18n.h>
#include <math.h>

static GwFinding *
check_border(const GwLevel *level, GCancellable *cancellable)
{
  GwFinding *finding = NULL;

  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    if (!gw_level_is_edge(level, cell) || !gw_level_is_open(level, cell))
      continue;
    if (finding == NULL)
      finding = gw_finding_new(_("The judge promises a border of walls, but row %1$d, column %2$d "
                                 "is open"),
                               gw_level_row(level, cell), gw_level_col(level, cell));
    gw_finding_mark(finding, cell);
  }
  return finding;
}

static void
write_whether(GString *out, const GwLevel *level, const GwSolution *solution, int number)
{
  g_string_append(out, solution->status == GW_STATUS_SOLVED ? "1\n" : "0\n");
}

static char *
explain_whether(const GwSolution *solution)
{
  return g_strdup(_("This judge only asks whether ten tilts or fewer do it"));
}

static void
write_moves_and_line(GString *out, const GwLevel *level, const GwSolution *solution, int number)
{
  gw_judge_write_moves(out, level, solution, number);
  if (solution->status == GW_STATUS_SOLVED)
    g_string_append_printf(out, "%s\n", solution->line);
}

static gboolean
accepts_any_shortest_line(const char *output, const GwLevel *level, const GwSolution *solution)
{
  g_auto(GStrv) words = gw_split_words(output);
  g_autofree char *count = g_strdup_printf("%d", solution->moves);
  g_autoptr(GwPosition) position = gw_position_new(level);

  return g_strv_length(words) == 2 && g_str_equal(words[0], count) &&
         words[1][strspn(words[1], "UDLR")] == '\0' &&
         gw_position_play_line(position, GW_NOWHERE, words[1], NULL) &&
         position->moves == solution->moves && gw_position_outcome(position) == GW_OUTCOME_FINISHED;
}

/* From a position, the marbles can roll along the whole of a row and of a column. */
static double
count_load(const GwLevel *level, int cap)
{
  const double enough_work = 50e6;
  g_autofree char *sketch = gw_level_to_sketch(level);
  g_autofree Board *board = g_new0(Board, 1);
  g_autofree Search *search = g_new0(Search, 1);

  board->stride = level->cols + 2;
  for (int row = 0; row < level->rows; row++)
    for (int col = 0; col < level->cols; col++)
      set_cell(board, row, col, sketch[row * (level->cols + 1) + col]);
  if (count_tilts(board, cap, search) == GAVE_UP)
    return INFINITY;
  return search->n_positions * (level->rows + level->cols) / enough_work;
}

static double
count_capped_load(const GwLevel *level)
{
  return count_load(level, TILT_CAP);
}

static double
count_uncapped_load(const GwLevel *level)
{
  return count_load(level, 0);
}

#define SHARED_INPUT                                                                               \
  .puzzle = &marble_puzzle, .notation = GW_NOTATION_GRID, .min_side = 3, .max_side = 10,           \
  .macro = "BOJ", .check_promises = check_border

static const GwJudge boj13459 = {
    .id = "boj13459",
    .name = "BOJ 13459",
    SHARED_INPUT,
    .move_cap = TILT_CAP,
    .solution_load = count_capped_load,
    .write_answer = write_whether,
    .explain_answer = explain_whether,
};

static const GwJudge boj13460 = {
    .id = "boj13460",
    .name = "BOJ 13460",
    SHARED_INPUT,
    .move_cap = TILT_CAP,
    .solution_load = count_capped_load,
    .write_answer = gw_judge_write_moves,
};

static const GwJudge boj15644 = {
    .id = "boj15644",
    .name = "BOJ 15644",
    SHARED_INPUT,
    .move_cap = TILT_CAP,
    .solution_load = count_capped_load,
    .write_answer = write_moves_and_line,
    .accepts = accepts_any_shortest_line,
};

static const GwJudge boj15653 = {
    .id = "boj15653",
    .name = "BOJ 15653",
    SHARED_INPUT,
    .solution_load = count_uncapped_load,
    .write_answer = gw_judge_write_moves,
};

const GwJudge *const marble_judges[] = {&boj13460, &boj13459, &boj15644, &boj15653, NULL};
