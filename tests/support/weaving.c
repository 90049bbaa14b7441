#include "weaving.h"

enum {
  NONE = 0, /* a corner of the frame */
  FRAME = -1,
  FINEST_SWEEPS = 12,
  TIME_BITS = 36, /* room between two cells of the path, for those that are pushed in between */
};

/* A cell of the board, which lies in a frame. */
typedef struct {
  int next;
  int previous;
  int section; /* from 1 on the path, and then a cut may be made where it changes */
  gint64 time;
} Stitch;

typedef struct {
  Stitch *stitches;
  int stride;
  int first;
  GRand *rand;
} Loom;

static void
join(Loom *loom, int from, int to)
{
  loom->stitches[from].next = to;
  loom->stitches[to].previous = from;
}

/* Whether a ball that comes to `cell` by `step` is stopped there, wherever the loop is cut. */
static gboolean
stops(const Loom *loom, int cell, int step, const Stitch *as)
{
  const Stitch *ahead = &loom->stitches[cell + step];
  return ahead->section <= 0 || (ahead->section == as->section && ahead->time < as->time);
}

/* Whether `cell` could be given to `as` without letting a neighbour's ball slide into it. */
static gboolean
is_vacant(const Loom *loom, int cell, int side, const Stitch *as)
{
  const int steps[] = {1, -1, loom->stride, -loom->stride};

  for (gsize i = 0; i < G_N_ELEMENTS(steps) && loom->stitches[cell].section == 0; i++) {
    const Stitch *near = &loom->stitches[cell - steps[i]];
    if (steps[i] != side && near->section > 0 && near->previous == cell - 2 * steps[i] &&
        (near->section != as->section || near->time <= as->time))
      return FALSE;
  }
  return loom->stitches[cell].section == 0;
}

/* Moves the straight stretch from `from` to `to` one cell aside, if the ball can still follow. */
static gboolean
push(Loom *loom, int from, int to, int side)
{
  Stitch *all = loom->stitches;
  int along = all[from].next - from;
  int entry = from - all[from].previous;
  gint64 gap = (all[to].time - all[from].time) / ((to - from) / along + 2);

  for (int cell = from; cell != to + along; cell += along)
    if (all[cell].section != all[from].section || !is_vacant(loom, cell + side, side, &all[to]))
      return FALSE;
  if (gap == 0 || !stops(loom, from + side, side, &all[from]) ||
      !stops(loom, to + side, along, &all[from]) ||
      (all[from].previous != NONE && entry != side && entry != along &&
       !stops(loom, from, entry, &all[from])) ||
      (entry == along && from + along == to) ||
      (all[to].next != to - side && !stops(loom, to, -side, &all[to])))
    return FALSE;

  for (int cell = from, previous = from; cell != to + along;
       previous = cell + side, cell += along) {
    if (cell != from && cell != to)
      all[cell] = (Stitch){0};
    all[cell + side] = (Stitch){.section = all[from].section, .time = all[previous].time + gap};
    join(loom, previous, cell + side);
  }
  join(loom, to + side, to);
  return TRUE;
}

static void
push_from(Loom *loom, int from, int span)
{
  const Stitch *all = loom->stitches;
  int to = all[from].next;
  int along = to - from;
  int side = (ABS(along) == 1 ? loom->stride : 1) * (g_rand_boolean(loom->rand) ? 1 : -1);

  if (to == NONE || to == loom->first)
    return;
  for (int left = g_rand_int_range(loom->rand, 0, span);
       left > 0 && all[to].next == to + along && to + along != loom->first; left--)
    to += along;
  for (int left = g_rand_int_range(loom->rand, 0, span); left >= 0 && push(loom, from, to, side);
       left--) {
    from += side;
    to += side;
  }
}

/* Tries about one cell of the path in `span`. */
static void
sweep(Loom *loom, int span)
{
  g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(int));
  gint64 time = 0;
  int cell = loom->first;

  do {
    loom->stitches[cell].time = ++time << TIME_BITS;
    if (span < 4 || g_rand_int_range(loom->rand, 0, span) < 4)
      g_array_append_val(chosen, cell);
    cell = loom->stitches[cell].next;
  } while (cell != NONE && cell != loom->first);

  for (guint left = chosen->len; left > 0; left--) {
    guint index = g_rand_int_range(loom->rand, 0, (int)left);
    push_from(loom, g_array_index(chosen, int, index), span);
    g_array_remove_index_fast(chosen, index);
  }
}

/* One side of a square in the middle of the board, or all four. */
static void
lay_path(Loom *loom, int side, int n_cuts)
{
  const int steps[] = {1, loom->stride, -1, -loom->stride};
  int edge = side / 2;
  int length = n_cuts > 0 ? 4 * edge : edge;
  int cell = loom->first = (side / 4 + 1) * (loom->stride + 1);

  for (int i = 0; i < length; cell += steps[i++ / edge]) {
    loom->stitches[cell].section = 1 + i * n_cuts / length;
    if (i < length - 1 || n_cuts > 0)
      join(loom, cell, cell + steps[i / edge]);
  }
}

GwLevel *
weaving_level(const GwPuzzle *puzzle, GRand *rand, int side, int n_cuts)
{
  GwLevel *level = gw_level_new(puzzle, side, side);
  int stride = side + 2;
  g_autofree Stitch *stitches = g_new0(Stitch, (gsize)stride * stride);
  Loom loom = {stitches, stride, .rand = rand};

  for (int cell = 0; cell < stride * stride; cell++)
    if (gw_level_cell(level, cell / stride - 1, cell % stride - 1) == GW_NOWHERE)
      stitches[cell].section = FRAME;
  lay_path(&loom, side, n_cuts);
  for (int span = side; span > 2; span = span * 7 / 8)
    sweep(&loom, span);
  for (int i = 0; i < FINEST_SWEEPS; i++)
    sweep(&loom, 2 + i % 3);

  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    if (stitches[(gw_level_row(level, cell) + 1) * stride + gw_level_col(level, cell) + 1]
            .section == 0)
      level->tiles[cell] = GW_TILE_BLOCKED;
  return level;
}
