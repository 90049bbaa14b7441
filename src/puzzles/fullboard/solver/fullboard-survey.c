#include "fullboard-survey.h"

enum {
  MARGIN_DIVISOR = 16, /* a window passes its tile by this part of a side */
};

typedef struct {
  GwRect core;
  GwRect window;
  gboolean holds_end;
} Tile;

struct FullboardSurvey {
  Tile *tiles;
  int n_tiles;
  guint16 *ways; /* for each square: its fields but the roles, if its tile's window has no end */
};

typedef struct {
  FullboardSurvey *survey;
  const FullboardSearch *search;
  const FullboardHoles *holes;
  _Atomic int n_taken;
  _Atomic int n_done;
} Work;

gsize
fullboard_survey_size(const FullboardGrid *grid)
{
  return grid->n_squares * (sizeof(guint16) + sizeof(guint8)); /* the tiles take far less */
}

static gboolean
sieve_window(FullboardSieve *sieve, GwRect window)
{
  for (int row = window.row; row < window.row + window.rows; row++)
    for (int col = window.col; col < window.col + window.cols; col++)
      fullboard_sieve_keep(sieve, row * sieve->grid->stride + col, only(ROLE_PASSAGE, FIELD_ROLES));
  return fullboard_sieve_probe(sieve);
}

static void
run_surveyor(FullboardCover *best, gpointer data)
{
  Work *work = data;
  FullboardSurvey *survey = work->survey;
  int stride = work->search->grid->stride;
  g_auto(FullboardSieve) sieve;

  /* It knows nothing of the open starts, or what follows could spread far beyond a window. */
  fullboard_sieve_init(&sieve, work->search->grid, work->holes, work->search->budget);
  sieve.stays_near = TRUE;
  for (int i = work->n_taken++; i < survey->n_tiles && !sieve.stopped; i = work->n_taken++) {
    Tile *tile = &survey->tiles[i];
    GwRect core = tile->core;

    tile->holds_end = !sieve_window(&sieve, tile->window);
    for (int row = core.row; row < core.row + core.rows; row++)
      for (int col = core.col; col < core.col + core.cols; col++)
        survey->ways[row * stride + col] = (guint16)sieve.squares[row * stride + col];
    fullboard_sieve_go_back(&sieve, 0);
    gw_budget_report_settled(work->search->budget, (double)++work->n_done / survey->n_tiles);
  }
}

static void
lay_tiles(FullboardSurvey *survey, GwRect all, int side)
{
  int margin = MAX(side / MARGIN_DIVISOR, 1);

  survey->tiles = g_new(Tile, (gsize)(all.rows / side + 1) * (all.cols / side + 1));
  for (int row = 0; row < all.rows; row += side) {
    for (int col = 0; col < all.cols; col += side) {
      GwRect window = {row - margin, col - margin, side + 2 * margin, side + 2 * margin};
      survey->tiles[survey->n_tiles++] = (Tile){
          gw_rect_intersect((GwRect){row, col, side, side}, all), gw_rect_intersect(window, all)};
    }
  }
}

FullboardSurvey *
fullboard_survey_new(FullboardSearch *search, const FullboardHoles *holes, int side, int n_workers)
{
  const FullboardGrid *grid = search->grid;
  FullboardSurvey *survey = g_new0(FullboardSurvey, 1);

  survey->ways = g_new(guint16, grid->n_squares);
  lay_tiles(survey, fullboard_grid_rect(grid), side);
  fullboard_search_run(search, MIN(n_workers, survey->n_tiles),
                       fullboard_sieve_size(grid) + grid->n_free * sizeof(int), run_surveyor,
                       &(Work){survey, search, holes});
  return survey;
}

void
fullboard_survey_free(FullboardSurvey *survey)
{
  g_free(survey->tiles);
  g_free(survey->ways);
  g_free(survey);
}

static gboolean
meet(GwRect a, GwRect b)
{
  return gw_rect_intersect(a, b).rows > 0;
}

gboolean
fullboard_survey_locate(const FullboardSurvey *survey, Zones *windows)
{
  const Tile *end = survey->tiles + survey->n_tiles;

  for (const Tile *a = survey->tiles; a < end; a++) {
    for (const Tile *b = a + 1; b < end && a->holds_end; b++) {
      if (b->holds_end && !meet(a->window, b->window)) {
        *windows = (Zones){{a->window, b->window}};
        return TRUE;
      }
    }
  }
  return FALSE;
}

static gboolean
is_left(const Tile *tile, const Zones *before, const Zones *now)
{
  return (meet(tile->window, before->of[0]) || meet(tile->window, before->of[1])) &&
         !meet(tile->window, now->of[0]) && !meet(tile->window, now->of[1]);
}

static void
apply_tile(const FullboardSurvey *survey, FullboardSieve *sieve, GwRect core)
{
  for (int row = core.row; row < core.row + core.rows; row++) {
    for (int col = core.col; col < core.col + core.cols; col++) {
      int square = row * sieve->grid->stride + col;
      fullboard_sieve_keep(sieve, square,
                           survey->ways[square] | in_field(ROLE_PASSAGE, FIELD_ROLES));
    }
  }
}

gboolean
fullboard_survey_apply(const FullboardSurvey *survey, FullboardSieve *sieve, const Zones *before,
                       const Zones *now)
{
  const Tile *end = survey->tiles + survey->n_tiles;

  for (const Tile *tile = survey->tiles; tile < end; tile++)
    if (tile->holds_end && is_left(tile, before, now))
      return FALSE;
  for (const Tile *tile = survey->tiles; tile < end; tile++)
    if (is_left(tile, before, now))
      apply_tile(survey, sieve, tile->core);
  return TRUE;
}
