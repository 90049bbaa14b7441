/* The breadth-first search that people submit, with a switch for each way that they get it wrong.
 * Like theirs, it counts on the border of walls. */
#include "marble-kit.h"

enum {
  USUAL_CAP = 10,
  GONE = 0, /* a corner of the border stands for a marble that is off the board */
};

typedef struct {
  GwCell red;
  GwCell blue;
} Pair;

typedef struct {
  Pair marbles;
  int tilts;
  int parent;
  GwDirection direction;
} Node;

typedef struct {
  const GwLevel *level;
  MarbleFault fault;
  const GwDirection *order;
  GwCell hole;
  int cap;
  GArray *queue; /* of Node */
  guint8 *seen;
} Model;

typedef enum {
  SEARCH_ON,
  SEARCH_WON, /* by the last node of the queue */
  SEARCH_LOST,
} Search;

static GwCell
roll(const Model *model, GwCell cell, int step, GwCell other)
{
  while (cell != GONE && cell != model->hole && model->level->tiles[cell + step] == GW_TILE_OPEN &&
         (cell + step != other || other == model->hole))
    cell += step;
  return cell;
}

static Pair
tilt(const Model *model, Pair from, GwDirection direction)
{
  int step = gw_direction_rows(direction) * model->level->cols + gw_direction_cols(direction);
  gboolean ghosts = model->fault == MARBLE_FAULT_OVERLAP;
  gboolean red_leads = (from.red - from.blue) * step > 0;
  Pair to;

  if (model->fault == MARBLE_FAULT_RED_FIRST) {
    to.red = roll(model, from.red, step, from.blue);
    to.blue = roll(model, from.blue, step, to.red);
  } else if (red_leads ||
             (model->fault == MARBLE_FAULT_RED_FIRST_ON_AXIS && direction <= GW_DOWN)) {
    to.red = roll(model, from.red, step, GW_NOWHERE);
    to.blue = roll(model, from.blue, step, ghosts ? GW_NOWHERE : to.red);
    /* A red marble that has overtaken blue leaves it no room to stay where it is. */
    if (!ghosts && to.blue == to.red && to.red != model->hole)
      to.blue -= step;
  } else {
    to.blue = roll(model, from.blue, step, GW_NOWHERE);
    to.red = roll(model, from.red, step, ghosts ? GW_NOWHERE : to.blue);
  }
  return to;
}

/* Marks a position as visited, and tells whether it was new. */
static gboolean
visit(Model *model, Pair marbles)
{
  int area = gw_level_area(model->level);
  guint8 *mark = &model->seen[marbles.red * area + marbles.blue];
  guint8 *second_mark = mark;

  if (model->fault == MARBLE_FAULT_RED_VISITED) {
    mark = second_mark = &model->seen[marbles.red];
  } else if (model->fault == MARBLE_FAULT_SEPARATELY_VISITED) {
    mark = &model->seen[marbles.red];
    second_mark = &model->seen[area + marbles.blue];
  }

  gboolean is_new = !*mark || !*second_mark;
  *mark = *second_mark = TRUE;
  return is_new;
}

static Search
try_tilt(Model *model, Pair from, const Node *next)
{
  gboolean red_drops = next->marbles.red == model->hole;
  gboolean blue_drops = next->marbles.blue == model->hole;

  if (blue_drops && !(red_drops && model->fault == MARBLE_FAULT_MISSES_BLUE)) {
    if (model->fault == MARBLE_FAULT_ERASES_HOLE || model->fault == MARBLE_FAULT_BLUE_ENDS_SEARCH)
      model->hole = GW_NOWHERE;
    return model->fault == MARBLE_FAULT_BLUE_ENDS_SEARCH ? SEARCH_LOST : SEARCH_ON;
  }
  if (model->fault == MARBLE_FAULT_RED_MUST_MOVE && next->marbles.red == from.red)
    return SEARCH_ON;
  if (red_drops || visit(model, next->marbles))
    g_array_append_vals(model->queue, next, 1);
  return red_drops ? SEARCH_WON : SEARCH_ON;
}

static Search
expand(Model *model, int index)
{
  Node node = g_array_index(model->queue, Node, index);
  gboolean at_cap = node.tilts >= model->cap;
  int n_directions = at_cap ? 0 : GW_N_DIRECTIONS;

  /* These two look at the count only after they have tilted. */
  if (at_cap && model->fault == MARBLE_FAULT_ELEVENTH_FROM_FIRST_POSITION)
    n_directions = GW_N_DIRECTIONS;
  else if (at_cap && model->fault == MARBLE_FAULT_ELEVENTH_IN_FIRST_DIRECTION)
    n_directions = 1;

  for (int i = 0; i < n_directions; i++) {
    GwDirection direction = model->order[i];
    Node next = {tilt(model, node.marbles, direction), node.tilts + 1, index, direction};
    Search search = try_tilt(model, node.marbles, &next);
    if (search != SEARCH_ON)
      return search;
    if (model->fault == MARBLE_FAULT_NO_RESTORE)
      node.marbles =
          next.marbles.blue == model->hole ? (Pair){node.marbles.red, GONE} : next.marbles;
  }
  return at_cap ? SEARCH_LOST : SEARCH_ON;
}

static char *
winning_line(const GArray *queue, MarbleFault fault)
{
  const Node *node = &g_array_index(queue, Node, queue->len - 1);
  char *line = g_malloc0(node->tilts + 1);

  for (; node->tilts > 0; node = &g_array_index(queue, Node, node->parent))
    line[node->tilts - 1] = gw_direction_letter(node->direction);
  return fault == MARBLE_FAULT_REVERSED_LINE ? g_strreverse(line) : line;
}

static int
cap_of(MarbleFault fault, const GwJudge *judge)
{
  if (fault == MARBLE_FAULT_KEEPS_CAP)
    return USUAL_CAP;
  if (judge->move_cap == 0 || fault == MARBLE_FAULT_NO_CAP)
    return G_MAXINT;
  return judge->move_cap + (fault == MARBLE_FAULT_ELEVENTH_TILT) -
         (fault == MARBLE_FAULT_NINE_TILTS);
}

/* Leaves in `queue` each position that it has reached. */
static Search
search_level(int faults, const GwDirection *order, const GwJudge *judge, const GwLevel *level,
             GArray *queue)
{
  MarbleFault fault = faults & ~MARBLE_UNMARKED_START;
  gsize area = gw_level_area(level);
  g_autofree guint8 *seen = g_malloc0(area * area);
  Model model = {level, fault, order, level->pieces[MARBLE_HOLE], cap_of(fault, judge),
                 queue, seen};
  Node root = {{level->pieces[MARBLE_RED], level->pieces[MARBLE_BLUE]}};
  Pair swapped = {root.marbles.blue, root.marbles.red};
  Search search = SEARCH_ON;

  if ((faults & MARBLE_UNMARKED_START) == 0)
    visit(&model, fault == MARBLE_FAULT_SWAPPED_START ? swapped : root.marbles);
  g_array_append_val(queue, root);
  for (guint head = 0; search == SEARCH_ON && head < queue->len; head++)
    search = expand(&model, head);
  return search;
}

GwSolution
marble_run_model(int fault, const GwDirection *order, const GwJudge *judge, const GwLevel *level,
                 const GwLevel *previous)
{
  g_autoptr(GArray) queue = g_array_sized_new(FALSE, FALSE, sizeof(Node), gw_level_area(level));

  return search_level(fault, order, judge, level, queue) == SEARCH_WON
             ? gw_solution_solved(GW_NOWHERE, winning_line(queue, fault))
             : gw_solution_unsolvable();
}

static gboolean
has_reached(const GArray *queue, const GwPosition *position)
{
  for (guint i = 0; i < queue->len; i++) {
    Pair marbles = g_array_index(queue, Node, i).marbles;
    if (marbles.red == position->pieces[MARBLE_RED] &&
        marbles.blue == position->pieces[MARBLE_BLUE])
      return TRUE;
  }
  return FALSE;
}

int
marble_count_followed(int fault, const GwDirection *order, const GwJudge *judge,
                      const GwLevel *level, const char *line)
{
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Node));
  g_autoptr(GwPosition) position = gw_position_new(level);
  gboolean has_won = search_level(fault, order, judge, level, queue) == SEARCH_WON;
  int count = 0;

  while (line[count] != '\0' &&
         gw_position_play(position, gw_direction_from_letter(line[count]), NULL) &&
         has_reached(queue, position) &&
         (has_won || gw_position_outcome(position) == GW_OUTCOME_ONGOING))
    count++;
  return count;
}

/* The naive search tries every line of up to ten tilts that move something. */
static guint64
count_lines(const Model *model, Pair from, int tilts_left)
{
  guint64 count = 1;

  for (int direction = 0; tilts_left > 0 && direction < GW_N_DIRECTIONS; direction++) {
    Pair to = tilt(model, from, direction);
    if (to.red != model->hole && to.blue != model->hole &&
        (to.red != from.red || to.blue != from.blue))
      count += count_lines(model, to, tilts_left - 1);
  }
  return count;
}

guint64
marble_naive_cost(const GwLevel *level, guint64 limit)
{
  Model model = {.level = level, .hole = level->pieces[MARBLE_HOLE]};
  g_auto(GwSolution) best =
      marble_run_model(MARBLE_FAULT_KEEPS_CAP, GW_USUAL_ORDER, NULL, level, NULL);

  /* Even the naive search looks no deeper than a solution that it has. */
  return count_lines(&model, (Pair){level->pieces[MARBLE_RED], level->pieces[MARBLE_BLUE]},
                     best.status == GW_STATUS_SOLVED ? best.moves : USUAL_CAP);
}
