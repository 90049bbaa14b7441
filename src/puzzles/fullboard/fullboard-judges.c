#include "fullboard-kit.h"
#include "package/boj9944/every-path.h"
#include "package/coil/any-cover.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT((int)LARGEST_SIDE == (int)GW_MAX_SIDE);

static void
board_free(Board *board)
{
  free(board->is_free);
  g_free(board);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Board, board_free)

/* The level as the programs of the packages hold it. */
static Board *
board_new(const GwLevel *level)
{
  Board *board = g_new0(Board, 1);

  if (!reset_board(board, level->rows, level->cols))
    g_assert_not_reached();
  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    set_free(board, cell_at(board, gw_level_row(level, cell), gw_level_col(level, cell)),
             gw_level_is_open(level, cell));
  return board;
}

/* BOJ 9944 promises at most a million "possible paths" without defining one. They are counted here
 * as the positions with no move left that the unpruned search over all starts reaches. */
static GwFinding *
check_paths(const GwLevel *level, GCancellable *cancellable)
{
  /* No board of the judge's size needs so much work for the promised paths. */
  Paths found = {.max_paths = PROMISED_PATHS, .max_work = G_MAXINT32};
  g_autoptr(Board) board = board_new(level);

  for (int start = 0; start < end_of_cells(board); start++) {
    if (board->is_free[start] && g_cancellable_is_cancelled(cancellable))
      return NULL;
    follow_paths_starting_at(board, start, &found);
  }

  if (found.paths == 0)
    return gw_finding_new("%s", _("The judge promises at least one free cell"));
  if (found.paths > found.max_paths || found.work > found.max_work)
    return gw_finding_new("%s", _("The judge promises at most 1,000,000 possible paths, and this "
                                  "level has more"));
  return NULL;
}

static double
count_every_path_load(const GwLevel *level)
{
  enum {
    ENOUGH_PATH_WORK = 80000000
  };
  g_autoptr(Board) board = board_new(level);
  Paths found = follow_every_path(board, LLONG_MAX, ENOUGH_PATH_WORK);

  /* Reading counts too, since a file may hold any number of levels. */
  return (double)(found.work + 2LL * end_of_cells(board)) / ENOUGH_PATH_WORK;
}

static double
count_any_cover_load(const GwLevel *level)
{
  g_autoptr(Board) board = board_new(level);
  Search search = begin_search(board, ENOUGH_WORK);

  find_cover(board, &search);
  end_search(&search);
  return 1 - (double)(search.work_left - 1) / ENOUGH_WORK;
}

static void
write_case(GString *out, const GwLevel *level, const GwSolution *solution, int number)
{
  g_string_append_printf(out, "Case %d: %d\n", number, solution->moves);
}

static void
write_start_and_line(GString *out, const GwLevel *level, const GwSolution *solution, int number)
{
  if (solution->status == GW_STATUS_SOLVED)
    g_string_append_printf(out, "x=%d&y=%d&path=%s\n", gw_level_col(level, solution->start),
                           gw_level_row(level, solution->start), solution->line);
  else
    g_string_append(out, "-1\n");
}

static void
play_forced_slides(GwPosition *position, GString *line)
{
  for (;;) {
    int n_free = 0;
    GwMove slide = 0;

    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      if (gw_position_is_free(
              position,
              gw_level_neighbour(position->level, position->pieces[FULLBOARD_BALL], direction))) {
        n_free++;
        slide = direction;
      }
    }
    if (n_free != 1 || !gw_position_play(position, slide, NULL))
      return;
    g_string_append_c(line, gw_direction_letter(slide));
  }
}

/* Mortal Coil's checker reads only the first line. A "qpath" leaves out each slide after the first
 * for which only one direction is free. Appends the slides to `line`, with any illegal one as the
 * last, and returns the start; or GW_NOWHERE if the output has no free cell for one. */
static GwCell
read_path(const char *output, const GwLevel *level, GString *line)
{
  enum {
    COL = 1,
    ROW,
    QUICK,
    LINE
  };
  g_auto(GStrv) parts = g_regex_split_simple(
      "\\A\\s*x=([0-9]{1,4})&y=([0-9]{1,4})&(q?)path=([UDLR]*+)[ \\t]*+(?:[\\r\\n]|$)", output,
      G_REGEX_RAW, 0);
  if (g_strv_length(parts) <= LINE)
    return GW_NOWHERE;

  GwCell start = gw_level_cell(level, (int)g_ascii_strtoll(parts[ROW], NULL, 10),
                               (int)g_ascii_strtoll(parts[COL], NULL, 10));
  g_autoptr(GwPosition) position = gw_position_new(level);
  if (start == GW_NOWHERE || !gw_position_play(position, gw_move_start_at(start), NULL))
    return GW_NOWHERE;
  for (const char *letter = parts[LINE]; *letter != '\0'; letter++) {
    g_string_append_c(line, *letter);
    if (!gw_position_play(position, gw_direction_from_letter(*letter), NULL))
      break;
    if (parts[QUICK][0] != '\0')
      play_forced_slides(position, line);
  }
  return start;
}

char *
fullboard_spell_out(const GwLevel *level, const char *output)
{
  g_autoptr(GString) line = g_string_new(NULL);
  GwSolution path = {GW_STATUS_SOLVED, .start = read_path(output, level, line)};

  if (path.start == GW_NOWHERE)
    return NULL;

  GString *in_full = g_string_new(NULL);
  path.line = line->str;
  write_start_and_line(in_full, level, &path, 1);
  return g_string_free(in_full, FALSE);
}

/* Mortal Coil asks for a cover, not for the shortest. */
static gboolean
accepts_any_cover(const char *output, const GwLevel *level, const GwSolution *solution)
{
  if (solution->status != GW_STATUS_SOLVED)
    return g_regex_match_simple("^\\s*No\\s+solution\\s+found\\.?\\s*$", output,
                                G_REGEX_RAW | G_REGEX_CASELESS, 0);

  g_autoptr(GString) line = g_string_new(NULL);
  g_autoptr(GwPosition) position = gw_position_new(level);
  GwCell start = read_path(output, level, line);
  return start != GW_NOWHERE && gw_position_play_line(position, start, line->str, NULL) &&
         gw_position_outcome(position) == GW_OUTCOME_FINISHED;
}

static const GwJudge boj9944 = {
    .id = "boj9944",
    .name = "BOJ 9944",
    .puzzle = &fullboard_puzzle,
    .notation = GW_NOTATION_GRID,
    .many_levels = TRUE,
    .min_side = 1,
    .max_side = 30,
    .macro = "BOJ",
    .write_answer = write_case,
    .check_promises = check_paths,
    .solution_load = count_every_path_load,
};

static const GwJudge coil = {
    .id = "coil",
    .name = "Mortal Coil",
    .puzzle = &fullboard_puzzle,
    .notation = GW_NOTATION_QUERY,
    .min_side = 1,
    .max_side = GW_MAX_SIDE,
    .solvable_only = TRUE,
    .write_answer = write_start_and_line,
    .accepts = accepts_any_cover,
    .solution_load = count_any_cover_load,
};

const GwJudge *const fullboard_judges[] = {&boj9944, &coil, NULL};
