#include "fullboard.h"

#include <glib/gi18n.h>

enum {
  BOJ_MAX_SIDE = 30,
  BOJ_MAX_PATHS = 1000000,
  STRIDE = BOJ_MAX_SIDE + 2, /* of a board with a blocked border */
};

/* BOJ 9944 promises at most a million "possible paths" without defining one. They are counted here
 * as the positions with no move left that the unpruned search over all starts reaches. */
typedef struct {
  guint8 free[STRIDE * STRIDE];
  int paths;
} PathCount;

static void
count_paths_from(PathCount *count, int from)
{
  static const int steps[] = {-STRIDE, STRIDE, -1, 1};
  gboolean stuck = TRUE;

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    int step = steps[direction];
    int cell = from;
    if (!count->free[from + step] || count->paths > BOJ_MAX_PATHS)
      continue;

    stuck = FALSE;
    while (count->free[cell + step])
      count->free[cell += step] = FALSE;
    count_paths_from(count, cell);
    for (; cell != from; cell -= step)
      count->free[cell] = TRUE;
  }
  count->paths += stuck;
}

static GwFinding *
check_paths(const GwLevel *level, GCancellable *cancellable)
{
  PathCount count = {0};

  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    count.free[(gw_level_row(level, cell) + 1) * STRIDE + gw_level_col(level, cell) + 1] =
        gw_level_is_open(level, cell);

  for (int start = 0; start < STRIDE * STRIDE; start++) {
    if (!count.free[start])
      continue;
    if (g_cancellable_is_cancelled(cancellable))
      return NULL;
    count.free[start] = FALSE;
    count_paths_from(&count, start);
    count.free[start] = TRUE;
  }

  if (count.paths == 0)
    return gw_finding_new("%s", _("The judge promises at least one free cell"));
  if (count.paths > BOJ_MAX_PATHS)
    return gw_finding_new("%s", _("The judge promises at most 1,000,000 possible paths, and this "
                                  "level has more"));
  return NULL;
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
play_forced_slides(GwPosition *position)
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
  }
}

/* Mortal Coil asks for a cover, not for the shortest, and its checker reads only the first line. A
 * "qpath" leaves out each slide after the first for which only one direction is free. */
static gboolean
accepts_any_cover(const char *output, const GwLevel *level, const GwSolution *solution)
{
  enum {
    COL = 1,
    ROW,
    QUICK,
    LINE
  };

  if (solution->status != GW_STATUS_SOLVED)
    return g_regex_match_simple("^\\s*No\\s+solution\\s+found\\.?\\s*$", output,
                                G_REGEX_RAW | G_REGEX_CASELESS, 0);

  g_auto(GStrv) parts = g_regex_split_simple(
      "\\A\\s*x=([0-9]{1,3})&y=([0-9]{1,3})&(q?)path=([UDLR]*+)[ \\t]*+(?:[\\r\\n]|$)", output,
      G_REGEX_RAW, 0);
  if (g_strv_length(parts) <= LINE)
    return FALSE;

  GwCell start = gw_level_cell(level, (int)g_ascii_strtoll(parts[ROW], NULL, 10),
                               (int)g_ascii_strtoll(parts[COL], NULL, 10));
  g_autoptr(GwPosition) position = gw_position_new(level);
  if (start == GW_NOWHERE || !gw_position_play(position, gw_move_start_at(start), NULL))
    return FALSE;
  for (const char *letter = parts[LINE]; *letter != '\0'; letter++) {
    if (!gw_position_play(position, gw_direction_from_letter(*letter), NULL))
      return FALSE;
    if (parts[QUICK][0] != '\0')
      play_forced_slides(position);
  }
  return gw_position_outcome(position) == GW_OUTCOME_FINISHED;
}

static const GwJudge boj9944 = {
    .id = "boj9944",
    .name = "BOJ 9944",
    .puzzle = &fullboard_puzzle,
    .notation = GW_NOTATION_GRID,
    .many_levels = TRUE,
    .min_side = 1,
    .max_side = BOJ_MAX_SIDE,
    .macro = "BOJ",
    .write_answer = write_case,
    .check_promises = check_paths,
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
};

const GwJudge *const fullboard_judges[] = {&boj9944, &coil, NULL};
