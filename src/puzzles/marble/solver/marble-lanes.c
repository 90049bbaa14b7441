#include "marble-lanes.h"

enum {
  BAND_ROWS = 16 /* lanes are numbered band by band, and in a band column by column */
};

G_STATIC_ASSERT(GW_UP == 0 && GW_DOWN == 1 && GW_LEFT == 2 && GW_RIGHT == 3);

/* Lanes in a line have a cell between them, so an axis has at most one for every other cell. */
static gsize
count_most_lanes(const MarbleBoard *board)
{
  int cols = board->steps[GW_DOWN];
  return (gsize)(board->area + MAX(cols, board->area / cols)) / 2 * MARBLE_N_AXES;
}

static gsize
count_bytes(const MarbleLanes *lanes)
{
  return lanes->board->area * sizeof *lanes->through +
         count_most_lanes(lanes->board) *
             (sizeof *lanes->ends +
              MARBLE_N_ENDS * (sizeof *lanes->first_feeder + sizeof *lanes->feeders));
}

/* Numbers the lanes that begin on this cell. */
static void
add_lanes(MarbleLanes *lanes, GwCell first, guint n_on_axis[MARBLE_N_AXES])
{
  const MarbleBoard *board = lanes->board;

  if (board->tiles[first] != GW_TILE_OPEN || first == board->hole)
    return;
  for (int axis = 0; axis < MARBLE_N_AXES; axis++) {
    int step = board->steps[marble_lane_direction(axis, 1)];
    GwCell low = board->stops[first][marble_lane_direction(axis, 0)];
    GwCell high = board->stops[first][marble_lane_direction(axis, 1)];
    if (first != (low == board->hole ? low + step : low))
      continue;

    MarbleLaneId lane = n_on_axis[axis]++ * MARBLE_N_AXES + axis;
    GwCell last = high == board->hole ? high - step : high;
    lanes->ends[lane][0] = (MarbleEnd){.cell = first, .drops = low == board->hole};
    lanes->ends[lane][1] = (MarbleEnd){.cell = last, .drops = high == board->hole};
    for (GwCell cell = first; cell <= last; cell += step)
      lanes->through[cell][axis] = lane;
  }
}

static void
number_lanes(MarbleLanes *lanes)
{
  guint n_on_axis[MARBLE_N_AXES] = {0};
  int cols = lanes->board->steps[GW_DOWN];
  int rows = lanes->board->area / cols;

  for (int top = 0; top < rows; top += BAND_ROWS)
    for (int col = 0; col < cols; col++)
      for (int row = top; row < MIN(top + BAND_ROWS, rows); row++)
        add_lanes(lanes, row * cols + col, n_on_axis);
  lanes->length = MAX(n_on_axis[0], n_on_axis[1]) * MARBLE_N_AXES;

  /* The axis with fewer lanes has numbers to spare, which lead nowhere. */
  for (int axis = 0; axis < MARBLE_N_AXES; axis++)
    for (guint lane = n_on_axis[axis] * MARBLE_N_AXES + axis; lane < lanes->length;
         lane += MARBLE_N_AXES)
      lanes->ends[lane][0] = lanes->ends[lane][1] = (MarbleEnd){.drops = TRUE};
}

static void
link_lanes(MarbleLanes *lanes)
{
  for (guint lane = 0; lane < lanes->length; lane++) {
    MarbleEnd *ends = lanes->ends[lane];
    int across = !(lane % MARBLE_N_AXES);

    for (int end = 0; end < MARBLE_N_ENDS; end++) {
      if (ends[end].drops)
        continue;
      int step = lanes->board->steps[marble_lane_direction(lane, end)];
      ends[end].next = lanes->through[ends[end].cell][across];
      if (ends[0].cell != ends[1].cell)
        ends[end].before = lanes->through[ends[end].cell - step][across];
      lanes->first_feeder[ends[end].next * MARBLE_N_ENDS + end]++;
    }
  }
}

/* A counting sort, for which link_lanes() has counted. */
static void
list_feeders(MarbleLanes *lanes)
{
  for (guint i = 0; i < lanes->length * MARBLE_N_ENDS; i++)
    lanes->first_feeder[i + 1] += lanes->first_feeder[i];
  for (guint lane = 0; lane < lanes->length; lane++) {
    for (int end = 0; end < MARBLE_N_ENDS; end++) {
      const MarbleEnd *to = &lanes->ends[lane][end];
      if (!to->drops)
        lanes->feeders[--lanes->first_feeder[to->next * MARBLE_N_ENDS + end]] = lane;
    }
  }
}

gboolean
marble_lanes_init(MarbleLanes *lanes, const MarbleBoard *board)
{
  *lanes = (MarbleLanes){.board = board};
  if (!gw_budget_reserve(board->budget, count_bytes(lanes)))
    return FALSE;

  lanes->through = g_malloc(board->area * sizeof *lanes->through);
  lanes->ends = g_malloc(count_most_lanes(board) * sizeof *lanes->ends);
  number_lanes(lanes);
  lanes->first_feeder = g_new0(guint32, lanes->length * MARBLE_N_ENDS + 1);
  lanes->feeders = g_new(MarbleLaneId, (gsize)lanes->length * MARBLE_N_ENDS);
  link_lanes(lanes);
  list_feeders(lanes);
  return TRUE;
}

void
marble_lanes_clear(MarbleLanes *lanes)
{
  if (lanes->ends != NULL)
    gw_budget_release(lanes->board->budget, count_bytes(lanes));
  g_free(lanes->through);
  g_free(lanes->ends);
  g_free(lanes->first_feeder);
  g_free(lanes->feeders);
}

int
marble_lanes_part(const MarbleLanes *lanes, MarbleLaneId lane, int higher, MarbleMove so_far,
                  MarbleMove *moves)
{
  int n_moves = 0;

  for (int end = 0; end < MARBLE_N_ENDS; end++) {
    if (lanes->ends[lane][end].drops)
      continue;
    MarbleMove *move = &moves[n_moves++];
    *move = so_far;
    move->to = marble_end_collide(&lanes->ends[lane][end], marble_leader(higher, end));
    move->directions[move->tilts++] = marble_lane_direction(lane, end);
  }
  return n_moves;
}

int
marble_lanes_openings(const MarbleLanes *lanes, MarblePair cells,
                      MarbleMove moves[MARBLE_MAX_MOVES])
{
  int n_moves = 0;

  for (int axis = 0; axis < MARBLE_N_AXES; axis++) {
    MarbleMove stay = {{lanes->through[cells.red][axis], lanes->through[cells.blue][axis]}};
    if (stay.to.red != stay.to.blue)
      moves[n_moves++] = stay;
    else
      n_moves += marble_lanes_part(lanes, stay.to.red, marble_higher(cells), stay, moves + n_moves);
  }
  return n_moves;
}
