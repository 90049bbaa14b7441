/* The graph grows a move at a time, and the puzzle's solver tells which moves are best. A position
 * on a best line has a fixed number of moves left, so it belongs to one layer, and only two layers
 * of positions are ever held. */
#include "gw-best-lines.h"

#include "gw-moves.h"

#include <math.h>
#include <string.h>

typedef struct {
  const char *rest; /* one best line from here, and the only one known while there are no edges */
  guint first_edge;
  guint n_edges;
  guint n_legal;
  gboolean is_trap;
  gboolean is_expanded;
  guint n_lines; /* up to one more than GW_MAX_COUNT */
  double log_chance;
} Node;

typedef struct {
  GwMove move;
  guint node;
} Edge;

struct GwBestLines {
  GArray *nodes; /* an edge always leads to a later one */
  GArray *edges;
  GStringChunk *rests;
  GwCell start; /* of line 0 */
  gboolean complete;
};

typedef struct {
  GwBestLines *lines;
  GwBudget *budget;
  guint most_edges; /* it stops at a node with more */
  gsize reserved;
  GPtrArray *next;     /* the positions of the newest nodes, which are the next layer */
  GHashTable *node_of; /* from those to their indices */
} Search;

static Node *
node_at(const GwBestLines *lines, guint index)
{
  return &g_array_index(lines->nodes, Node, index);
}

static const Edge *
edge_of(const GwBestLines *lines, const Node *node, guint index)
{
  return &g_array_index(lines->edges, Edge, node->first_edge + index);
}

/* Of two positions on one level. */
static gboolean
same_position(gconstpointer a, gconstpointer b)
{
  const GwPosition *one = a;
  const GwPosition *other = b;

  return memcmp(one->pieces, other->pieces, sizeof one->pieces) == 0 &&
         memcmp(one->used, other->used, gw_level_area(one->level)) == 0;
}

static gboolean
reserve(Search *search, gsize bytes)
{
  if (!gw_budget_reserve(search->budget, bytes))
    return FALSE;
  search->reserved += bytes;
  return TRUE;
}

static gsize
position_size(const GwLevel *level)
{
  return sizeof(GwPosition) + gw_level_area(level);
}

/* Takes the position, and borrows `rest`. */
static guint
add_node(Search *search, GwPosition *position, const char *rest)
{
  guint index = search->lines->nodes->len;

  g_array_append_vals(search->lines->nodes, &(Node){.rest = rest}, 1);
  g_ptr_array_add(search->next, position);
  g_hash_table_insert(search->node_of, position, GUINT_TO_POINTER(index));
  return index;
}

static gboolean
throws_away(const GwPuzzle *puzzle, int moves_left, const GwSolution *after)
{
  if (puzzle->n_players == 1)
    return after->status == GW_STATUS_UNSOLVABLE;
  return gw_winner_after(moves_left) == 0 && gw_winner_after(after->moves) == 0;
}

/* Gives node `from` an edge for a legal move if it is a best one, as it is known to be if `rest`
 * is the line that follows it. Returns FALSE if the search is to stop. */
static gboolean
try_move(Search *search, guint from, const GwPosition *position, GwMove move, const char *rest)
{
  GwBestLines *lines = search->lines;
  g_autoptr(GwPosition) after = gw_position_after(position, move);
  gpointer known = g_hash_table_lookup(search->node_of, after);
  gsize size = sizeof(Edge);

  if (known == NULL && rest == NULL) {
    int moves_left = (int)strlen(node_at(lines, from)->rest);
    g_auto(GwSolution) solution = gw_position_solve(after, search->budget);
    if (solution.status == GW_STATUS_GAVE_UP)
      return FALSE;
    node_at(lines, from)->is_trap |= throws_away(position->level->puzzle, moves_left, &solution);
    if (solution.status != GW_STATUS_SOLVED ||
        solution.moves + !gw_move_is_start(move) != moves_left)
      return TRUE;
    rest = g_string_chunk_insert(lines->rests, solution.line);
    size += solution.moves;
  }
  if (!reserve(search, size + (known == NULL ? sizeof(Node) + position_size(after->level) : 0)))
    return FALSE;

  Edge edge = {move, known != NULL ? GPOINTER_TO_UINT(known)
                                   : add_node(search, g_steal_pointer(&after), rest)};
  g_array_append_val(lines->edges, edge);
  return ++node_at(lines, from)->n_edges <= search->most_edges;
}

/* The move that is known to be best goes first, which keeps line 0 first in every layer. */
static gboolean
expand(Search *search, guint index, const GwPosition *position)
{
  Node *node = node_at(search->lines, index);
  gboolean at_start = gw_position_needs_start(position);

  if (!at_start && node->rest[0] == '\0')
    return TRUE;

  g_autoptr(GArray) moves = gw_position_legal_moves(position);
  GwMove best =
      at_start ? gw_move_start_at(search->lines->start) : gw_direction_from_letter(node->rest[0]);
  node->first_edge = search->lines->edges->len;
  node->n_legal = moves->len;
  if (!try_move(search, index, position, best, node->rest + !at_start))
    return FALSE;
  for (guint i = 0; i < moves->len; i++) {
    GwMove move = g_array_index(moves, GwMove, i);
    if (!gw_budget_spend(search->budget, 1) ||
        (move != best && !try_move(search, index, position, move, NULL)))
      return FALSE;
  }
  return TRUE;
}

static GPtrArray *
new_layer(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)gw_position_free);
}

static gboolean
expand_layer(Search *search)
{
  GwBestLines *lines = search->lines;
  g_autoptr(GPtrArray) layer = search->next;
  guint first = lines->nodes->len - layer->len;
  gboolean go_on = TRUE;

  search->next = new_layer();
  g_hash_table_remove_all(search->node_of);
  for (guint i = 0; go_on && i < layer->len; i++) {
    const GwPosition *position = layer->pdata[i];

    go_on = expand(search, first + i, position);
    node_at(lines, first + i)->is_expanded = go_on;
    if (first > 0) {
      gw_budget_release(search->budget, position_size(position->level));
      search->reserved -= position_size(position->level);
    }
  }
  return go_on;
}

static double
add_logs(double a, double b)
{
  return MAX(a, b) + log10(1 + pow(10, -fabs(a - b)));
}

static void
sum_up(GwBestLines *lines)
{
  for (guint index = lines->nodes->len; index-- > 0;) {
    Node *node = node_at(lines, index);

    node->n_lines = node->n_edges == 0;
    node->log_chance = node->n_edges == 0 ? 0 : -INFINITY;
    for (guint i = 0; i < node->n_edges; i++) {
      const Node *next = node_at(lines, edge_of(lines, node, i)->node);
      node->n_lines = MIN(node->n_lines + next->n_lines, GW_MAX_COUNT + 1);
      node->log_chance = add_logs(node->log_chance, next->log_chance - log10(node->n_legal));
    }
  }
}

static GwBestLines *
find(const GwLevel *level, const GwSolution *solution, guint most_edges, GwBudget *budget)
{
  g_assert(solution->status == GW_STATUS_SOLVED);

  GwBestLines *lines = g_new(GwBestLines, 1);
  g_autoptr(GHashTable) node_of = g_hash_table_new((GHashFunc)gw_position_hash, same_position);
  Search search = {lines, budget, most_edges, 0, new_layer(), node_of};

  *lines = (GwBestLines){
      .nodes = g_array_new(FALSE, FALSE, sizeof(Node)),
      .edges = g_array_new(FALSE, FALSE, sizeof(Edge)),
      .rests = g_string_chunk_new(1024),
      .start = solution->start,
      .complete = TRUE,
  };
  add_node(&search, gw_position_new(level), g_string_chunk_insert(lines->rests, solution->line));
  while (lines->complete && search.next->len > 0)
    lines->complete = expand_layer(&search);

  g_ptr_array_unref(search.next);
  gw_budget_release(budget, search.reserved);
  sum_up(lines);
  return lines;
}

GwBestLines *
gw_best_lines_find(const GwLevel *level, const GwSolution *solution, GwBudget *budget)
{
  return find(level, solution, G_MAXUINT, budget);
}

gboolean
gw_best_line_is_unique(const GwLevel *level, const GwSolution *solution, GwBudget *budget)
{
  g_autoptr(GwBestLines) lines = find(level, solution, 1, budget);
  return lines->complete;
}

void
gw_best_lines_free(GwBestLines *lines)
{
  g_array_unref(lines->nodes);
  g_array_unref(lines->edges);
  g_string_chunk_free(lines->rests);
  g_free(lines);
}

GwCount
gw_best_lines_count(const GwBestLines *lines)
{
  return gw_count_of(node_at(lines, 0)->n_lines, lines->complete);
}

/* The edge by which the `index`th line from a node leaves it. Sets `index` for the next node. */
static const Edge *
follow(const GwBestLines *lines, const Node *node, guint *index)
{
  const Edge *edge = edge_of(lines, node, 0);

  for (; *index >= node_at(lines, edge->node)->n_lines; edge++)
    *index -= node_at(lines, edge->node)->n_lines;
  return edge;
}

GwSolution
gw_best_lines_get(const GwBestLines *lines, guint index)
{
  const Node *node = node_at(lines, 0);
  GString *line = g_string_new(NULL);
  GwCell start = lines->start;

  g_assert(index < node->n_lines);
  while (node->n_edges > 0) {
    const Edge *edge = follow(lines, node, &index);

    if (gw_move_is_start(edge->move))
      start = gw_move_start_cell(edge->move);
    else
      g_string_append_c(line, gw_direction_letter(edge->move));
    node = node_at(lines, edge->node);
  }
  return gw_solution_solved(start, g_string_free(g_string_append(line, node->rest), FALSE));
}

int
gw_best_lines_first_trap(const GwBestLines *lines, guint index)
{
  const Node *node = node_at(lines, 0);
  int move = lines->start != GW_NOWHERE ? GW_TRAP_AT_START : 1;

  for (; !node->is_trap && node->is_expanded && node->n_edges > 0; move++)
    node = node_at(lines, follow(lines, node, &index)->node);
  return node->is_trap ? move : node->is_expanded ? GW_TRAP_NONE : GW_TRAP_UNKNOWN;
}

double
gw_best_lines_log_odds(const GwBestLines *lines)
{
  return lines->complete ? MAX(-node_at(lines, 0)->log_chance, 0) : NAN;
}
