/* Reasons for having no solution that a person can check by looking at the board. */
#include "fullboard-grid.h"
#include "fullboard/fullboard.h"

#include <glib/gi18n.h>

static gboolean
is_dead_end(const FullboardGrid *grid, int square)
{
  return count_directions(grid->exits[square]) == 1;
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
    int size = fullboard_grid_flood(grid, square, square, region, queue);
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

/* A path can only start or end in a dead end, and the colours decide where it does so: on one
 * square of each colour if they balance, and otherwise on two of the commoner. */
static GwFinding *
explain_dead_ends(const FullboardGrid *grid)
{
  int of_colour[2] = {0, 0};
  GwFinding *finding = NULL;

  for (int square = 0; square < grid->n_squares; square++)
    of_colour[grid->colour[square]] += is_dead_end(grid, square);

  int total = of_colour[0] + of_colour[1];
  int blamed_colour = -1;
  if (total > 2) {
    finding =
        gw_finding_new(ngettext("There is %d dead end, and a path has only two ends",
                                "There are %d dead ends, and a path has only two ends", total),
                       total);
  } else if (grid->surplus == 0 && MAX(of_colour[0], of_colour[1]) == 2) {
    finding = gw_finding_new("%s", _("On a chessboard these two dead ends have the same colour, "
                                     "but the path must start and end on different colours"));
  } else if (ABS(grid->surplus) == 1 && of_colour[grid->surplus > 0] > 0) {
    blamed_colour = grid->surplus > 0;
    finding = gw_finding_new("%s", _("On a chessboard a dead end has the rarer colour, but the "
                                     "path must start and end on the commoner one"));
  }

  for (int square = 0; finding != NULL && square < grid->n_squares; square++)
    if (is_dead_end(grid, square) && (blamed_colour < 0 || grid->colour[square] == blamed_colour))
      gw_finding_mark(finding, fullboard_grid_cell(grid, square));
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
      /* Translators: the ball changes colour at each step, so the counts may differ by one at most.
       */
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
  static GwFinding *(*const reasons[])(const FullboardGrid *grid) = {
      explain_split,
      explain_dead_ends,
      explain_colours,
  };
  g_autoptr(GwPosition) position = gw_position_new(level);
  g_autoptr(FullboardGrid) grid = fullboard_grid_new(position);
  GwFinding *finding = NULL;

  for (gsize i = 0; finding == NULL && i < G_N_ELEMENTS(reasons); i++)
    finding = reasons[i](grid);
  return finding;
}
