/* Reasons for having no solution that a person can check by looking at the board. */
#include "fullboard-grid.h"
#include "fullboard/fullboard.h"

#include <glib/gi18n.h>

enum {
  DOOR = -1, /* a label that stops a flood */
  BOTH_COLOURS = 3,
};

/* Gives `label` to `from` and to each square of its region, and returns how many there are. Their
 * labels must be 0 before. `queue` has room for every free square. */
static int
flood(const FullboardGrid *grid, int from, int label, int *labels, int *queue)
{
  int length = 0;

  labels[from] = label;
  queue[length++] = from;
  for (int i = 0; i < length; i++) {
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      int next = queue[i] + grid->step[direction];
      if (grid->free[next] && labels[next] == 0) {
        labels[next] = label;
        queue[length++] = next;
      }
    }
  }
  return length;
}

/* Marks all but the largest region. */
static GwFinding *
explain_split(const FullboardGrid *grid)
{
  int n_regions = fullboard_grid_count_regions(grid);

  if (n_regions == 0)
    return gw_finding_new("%s", _("There is no free cell"));
  if (n_regions == 1)
    return NULL;

  g_autofree int *region = g_new0(int, grid->n_squares);
  g_autofree int *queue = g_new(int, grid->n_free);
  int largest = NO_SQUARE;
  int largest_size = 0;
  for (int square = 0; square < grid->n_squares; square++) {
    if (!grid->free[square] || region[square] != 0)
      continue;
    int size = flood(grid, square, square, region, queue);
    if (size > largest_size) {
      largest = square;
      largest_size = size;
    }
  }

  GwFinding *finding =
      gw_finding_new(ngettext("The free cells are split into %d region",
                              "The free cells are split into %d regions", n_regions),
                     n_regions);
  for (int square = 0; square < grid->n_squares; square++)
    if (grid->free[square] && region[square] != largest)
      gw_finding_mark(finding, fullboard_grid_cell(grid, square));
  return finding;
}

/* Marks the dead ends that have one of a set of colours. */
static GwFinding *
with_dead_ends(GwFinding *finding, const FullboardGrid *grid, unsigned colours)
{
  for (int square = 0; square < grid->n_squares; square++)
    if (fullboard_grid_is_dead_end(grid, square) && colours & 1 << grid->colour[square])
      gw_finding_mark(finding, fullboard_grid_cell(grid, square));
  return finding;
}

/* A path can only start or end in a dead end. */
static GwFinding *
explain_dead_ends(const FullboardGrid *grid)
{
  if (grid->n_dead_ends <= 2)
    return NULL;
  return with_dead_ends(
      gw_finding_new(ngettext("There is %d dead end, and a path has only two ends",
                              "There are %d dead ends, and a path has only two ends",
                              grid->n_dead_ends),
                     grid->n_dead_ends),
      grid, BOTH_COLOURS);
}

/* The ends of a path have one colour each if the colours balance, and otherwise the commoner. */
static GwFinding *
explain_dead_end_colours(const FullboardGrid *grid)
{
  int of_colour[2] = {0, 0};
  int rarer = grid->surplus > 0;

  for (int i = 0; i < MIN(grid->n_dead_ends, 2); i++)
    of_colour[grid->colour[grid->dead_ends[i]]]++;
  if (grid->surplus == 0 && MAX(of_colour[0], of_colour[1]) == 2)
    return with_dead_ends(
        gw_finding_new("%s", _("On a chessboard these two dead ends have the same colour, but the "
                               "path must start and end on different colours")),
        grid, BOTH_COLOURS);
  if (grid->surplus != 0 && of_colour[rarer] > 0)
    return with_dead_ends(
        gw_finding_new("%s", _("On a chessboard a dead end has the rarer colour, but the path must "
                               "start and end on the commoner one")),
        grid, 1 << rarer);
  return NULL;
}

/* Whether just one door is next to these squares. */
static gboolean
has_one_door(const FullboardGrid *grid, const int *labels, const int *squares, int count)
{
  int door = NO_SQUARE;

  for (int i = 0; i < count; i++) {
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      int next = squares[i] + grid->step[direction];
      if (labels[next] != DOOR)
        continue;
      if (door != NO_SQUARE && door != next)
        return FALSE;
      door = next;
    }
  }
  return door != NO_SQUARE;
}

/* A door is a square that the grid would fall apart without. The ball passes it once, so a room
 * with a single door holds the start or the end, as a dead end does. Marks those rooms. */
static GwFinding *
explain_rooms(const FullboardGrid *grid)
{
  g_autofree int *labels = g_new0(int, grid->n_squares);
  g_autofree int *room = g_new(int, grid->n_free);
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(GwCell));
  int n_rooms = 0;

  for (int square = 0; square < grid->n_squares; square++)
    if (grid->free[square] && fullboard_grid_count_cuts(grid, square) > 0)
      labels[square] = DOOR;
  for (int square = 0; square < grid->n_squares; square++) {
    if (!grid->free[square] || labels[square] != 0)
      continue;
    int size = flood(grid, square, square, labels, room);
    if (!has_one_door(grid, labels, room, size))
      continue;
    n_rooms++;
    for (int i = 0; i < size; i++)
      g_array_append_vals(cells, &(GwCell){fullboard_grid_cell(grid, room[i])}, 1);
  }
  if (n_rooms <= 2)
    return NULL;

  GwFinding *finding = gw_finding_new(
      ngettext("There is %d area with only one way in or out, and a path has only two ends",
               "There are %d areas with only one way in or out, and a path has only two ends",
               n_rooms),
      n_rooms);
  g_array_append_vals(finding->cells, cells->data, cells->len);
  return finding;
}

/* Marks the commoner colour. */
static GwFinding *
explain_colours(const FullboardGrid *grid)
{
  int excess = ABS(grid->surplus);

  if (excess <= 1)
    return NULL;

  GwFinding *finding = gw_finding_new(
      /* Translators: the ball changes colour at each step, so they may differ by one at most. */
      _("The colours do not balance: on a chessboard the free cells are %1$d of one colour and "
        "%2$d of the other, but a path takes them in turn"),
      (grid->n_free + excess) / 2, (grid->n_free - excess) / 2);
  for (int square = 0; square < grid->n_squares; square++)
    if (grid->free[square] && grid->colour[square] == (grid->surplus < 0))
      gw_finding_mark(finding, fullboard_grid_cell(grid, square));
  return finding;
}

GwFinding *
fullboard_explain(const GwLevel *level, GwBudget *budget)
{
  /* The plainest first. Each may assume that those before it do not apply. */
  static GwFinding *(*const reasons[])(const FullboardGrid *grid) = {
      explain_split, explain_dead_ends, explain_colours, explain_rooms, explain_dead_end_colours,
  };
  g_autoptr(GwPosition) position = gw_position_new(level);
  g_autoptr(FullboardGrid) grid = fullboard_grid_new(position);
  GwFinding *finding = NULL;

  for (gsize i = 0; finding == NULL && i < G_N_ELEMENTS(reasons); i++)
    finding = reasons[i](grid);
  return finding;
}
