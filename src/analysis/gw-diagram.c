#include "gw-diagram.h"

#include "gw-diagram-layout.h"

enum {
  BEST_LINE_COLUMNS = 12,
  STARTS_ON_A_PAGE = 4, /* of the best, and of the slower */
  STARTS_IN_A_PROOF = 24,
  STARTS_AN_UNFOLDING = 12,
  LOOK_BACK = 20, /* moves before the position shown: at least so many, and under twice that */
};

struct GwOpenings {
  GHashTable *states; /* a node to whether it is open */
  guint n_unfolded[GW_N_FOLDS];
};

GwOpenings *
gw_openings_new(void)
{
  GwOpenings *openings = g_new0(GwOpenings, 1);

  openings->states = g_hash_table_new(NULL, NULL);
  return openings;
}

void
gw_openings_free(GwOpenings *openings)
{
  g_hash_table_unref(openings->states);
  g_free(openings);
}

void
gw_openings_set(GwOpenings *openings, const GwNode *node, gboolean open)
{
  g_hash_table_insert(openings->states, (gpointer)node, GINT_TO_POINTER(open));
}

void
gw_openings_unfold(GwOpenings *openings, GwFold fold)
{
  openings->n_unfolded[fold] += STARTS_AN_UNFOLDING;
}

/* An item while the array still grows and moves, with indices for pointers. */
typedef struct {
  GwDiagramItem item;
  guint first_child;
  int original;     /* or -1 */
  gboolean matters; /* it opens by itself, if there is room */
} Draft;

typedef struct {
  GwDiagramOptions options;
  GwDiagram *diagram;
  GArray *drafts;
  GHashTable *originals; /* a position, by its first node, to the index of its item plus 1 */
  GHashTable *way;       /* each ancestor of the node shown, to its child on the way there */
} Builder;

static Draft *
draft_at(const Builder *builder, guint index)
{
  return &g_array_index(builder->drafts, Draft, index);
}

static gboolean
is_duel(const GwNode *node)
{
  return gw_tree_level(node->tree)->puzzle->n_players > 1;
}

/* Whether the moves after this one are of interest. A proof that there is no solution needs all. */
static gboolean
move_matters(const Builder *builder, const GwNode *node)
{
  if (!builder->options.proof)
    return gw_node_value(node).status == GW_VALUE_SOLVED;
  return is_duel(node) || gw_node_is_best(node) ||
         gw_node_value(gw_tree_root(node->tree)).status == GW_VALUE_UNSOLVABLE;
}

static void
add_position(Builder *builder, GwNode *node, int column)
{
  Draft draft = {
      .item = {node, gw_node_value(node), .can_open = node->outcome == GW_OUTCOME_ONGOING,
               .column = column},
      .original = GPOINTER_TO_INT(g_hash_table_lookup(builder->originals, node->first)) - 1,
      .matters = column == 0 || move_matters(builder, node),
  };

  /* A game that is over has nothing to link to. */
  if (draft.original < 0 && draft.item.can_open)
    g_hash_table_insert(builder->originals, node->first,
                        GUINT_TO_POINTER(builder->drafts->len + 1));
  if (!gw_value_is_proved(draft.item.value))
    g_ptr_array_add(builder->diagram->unvalued, node);
  g_array_append_val(builder->drafts, draft);
}

static GwFold
fold_for(const GwNode *start)
{
  GwValue value = gw_node_value(start);

  if (value.status == GW_VALUE_UNSOLVABLE)
    return GW_FOLD_DEAD_END;
  if (value.status != GW_VALUE_SOLVED || !gw_value_is_proved(gw_node_value(start->parent)))
    return GW_FOLD_UNKNOWN;
  return gw_node_is_best(start) ? GW_FOLD_BEST : GW_FOLD_SLOWER;
}

/* Each kind of start needs a row, for its fold or its only member. The best get what is left. */
static void
share_first_screen(const GPtrArray *starts, GwFold proving, guint room[GW_N_FOLDS])
{
  guint counts[GW_N_FOLDS] = {0};
  guint spare = GW_N_DIRECTIONS;

  for (guint i = 0; i < starts->len; i++)
    spare -= counts[fold_for(starts->pdata[i])]++ == 0;
  for (GwFold fold = 0; fold < (GwFold)GW_N_FOLDS; fold++) {
    if (counts[fold] == 0)
      continue;
    room[fold] = fold == proving || fold == GW_FOLD_SLOWER ? MIN(spare, counts[fold] - 1) : 0;
    spare -= room[fold];
    room[fold] += room[fold] == counts[fold] - 1;
  }
}

/* Takes `moves`, an array of the node's children, and returns it with the best one first. */
static GPtrArray *
lead_with_best(GwNode *node, GPtrArray *moves)
{
  GwNode *best = gw_node_best_child(node);

  if (best != NULL && g_ptr_array_remove(moves, best))
    g_ptr_array_insert(moves, 0, best);
  return moves;
}

/* Every free cell is a start, so only a few get places of their own. */
static void
add_starts(Builder *builder, GwNode *root)
{
  const GwOpenings *openings = builder->options.openings;
  g_autoptr(GPtrArray) starts = lead_with_best(root, gw_node_ranked_children(root));
  gboolean proof = builder->options.proof;
  GwFold proving =
      gw_node_value(root).status == GW_VALUE_UNSOLVABLE ? GW_FOLD_DEAD_END : GW_FOLD_BEST;
  guint room[GW_N_FOLDS] = {0};
  guint n_folded[GW_N_FOLDS] = {0};

  if (builder->options.is_for_page) {
    room[GW_FOLD_BEST] = room[GW_FOLD_SLOWER] = STARTS_ON_A_PAGE;
    if (proof)
      room[proving] = STARTS_IN_A_PROOF;
  } else {
    share_first_screen(starts, proving, room);
  }
  for (GwFold fold = 0; openings != NULL && fold < (GwFold)GW_N_FOLDS; fold++)
    room[fold] += openings->n_unfolded[fold];

  for (guint i = 0; i < starts->len; i++) {
    GwNode *start = starts->pdata[i];
    GwFold fold = fold_for(start);
    gboolean was_visited = start == g_hash_table_lookup(builder->way, root) ||
                           (openings != NULL && g_hash_table_contains(openings->states, start));

    if (room[fold] > 0 || was_visited || start->is_on_best_line) {
      room[fold] -= room[fold] > 0;
      add_position(builder, start, 1);
      continue;
    }
    n_folded[fold]++;
    if (!gw_value_is_proved(gw_node_value(start)))
      g_ptr_array_add(builder->diagram->unvalued, start);
  }

  builder->diagram->is_cut |= proof && n_folded[proving] > 0;
  for (GwFold fold = 0; fold < (GwFold)GW_N_FOLDS; fold++) {
    Draft draft = {{root, .fold = fold, .count = n_folded[fold], .column = 1}, .original = -1};
    if (n_folded[fold] > 0)
      g_array_append_val(builder->drafts, draft);
  }
}

static void
add_moves(Builder *builder, GwNode *node, int column)
{
  g_autoptr(GPtrArray) children =
      lead_with_best(node, g_ptr_array_copy((GPtrArray *)gw_node_children(node), NULL, NULL));
  GwValue value = gw_node_value(node);
  /* In a duel, whoever is to move with an odd number of moves left makes the last. */
  gboolean needs_only_best = builder->options.proof && is_duel(node) &&
                             (value.status != GW_VALUE_SOLVED || value.moves % 2 == 1);
  const GwNode *best = gw_node_best_child(node);

  for (guint i = 0; i < children->len; i++) {
    GwNode *child = children->pdata[i];

    if (!needs_only_best || child == best || child == g_hash_table_lookup(builder->way, node))
      add_position(builder, child, column);
  }
}

static gboolean
should_open(Builder *builder, const Draft *draft)
{
  const GwOpenings *openings = builder->options.openings;
  gpointer chosen = NULL;

  if (!draft->item.can_open)
    return FALSE;
  if (g_hash_table_contains(builder->way, draft->item.node))
    return TRUE;
  if (openings != NULL &&
      g_hash_table_lookup_extended(openings->states, draft->item.node, NULL, &chosen))
    return chosen != NULL;
  if (!builder->options.is_for_page && draft->item.node->is_on_best_line &&
      draft->item.column < BEST_LINE_COLUMNS)
    return TRUE;
  if (!draft->matters || draft->original >= 0 || draft->item.column >= builder->options.depth)
    return FALSE;
  if (builder->drafts->len < builder->options.most_items)
    return TRUE;
  builder->diagram->is_cut = TRUE;
  return FALSE;
}

/* Notes the way to the node shown, and returns the node that the diagram begins with. */
static GwNode *
trace_way(Builder *builder)
{
  GwNode *node = builder->options.shown;

  if (node == NULL)
    return gw_tree_root(builder->diagram->tree);

  int first_step = MAX(node->step / LOOK_BACK - 1, 0) * LOOK_BACK;
  for (; node->step > first_step; node = node->parent)
    g_hash_table_insert(builder->way, node->parent, node);
  return node;
}

static void
link_items(const Builder *builder)
{
  GwDiagram *diagram = builder->diagram;
  GwDiagramItem *items = g_new(GwDiagramItem, builder->drafts->len);
  int n_tags = 0;

  for (guint i = 0; i < builder->drafts->len; i++)
    items[i] = draft_at(builder, i)->item;
  for (guint i = 0; i < builder->drafts->len; i++) {
    const Draft *draft = draft_at(builder, i);

    items[i].children = &items[draft->first_child];
    for (guint child = 0; child < items[i].n_children; child++)
      items[draft->first_child + child].parent = &items[i];
    if (draft->original < 0 || items[i].n_children > 0)
      continue;
    items[i].original = &items[draft->original];
    items[draft->original].tag = TRUE;
  }
  /* Numbered in reading order. An original comes before its links. */
  for (guint i = 0; i < builder->drafts->len; i++)
    if (items[i].original != NULL || items[i].tag != 0)
      items[i].tag = items[i].original != NULL ? items[i].original->tag : ++n_tags;
  diagram->items = items;
  diagram->n_items = builder->drafts->len;
  diagram->n_columns = draft_at(builder, diagram->n_items - 1)->item.column + 1;
}

GwDiagram *
gw_diagram_new(GwTree *tree, GwDiagramOptions options)
{
  GwDiagram *diagram = g_new(GwDiagram, 1);
  g_autoptr(GArray) drafts = g_array_new(FALSE, FALSE, sizeof(Draft));
  g_autoptr(GHashTable) originals = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) way = g_hash_table_new(NULL, NULL);
  Builder builder = {options, diagram, drafts, originals, way};

  g_assert(options.shown == NULL || options.shown->tree == tree);
  *diagram = (GwDiagram){gw_tree_ref(tree), options.proof, .unvalued = g_ptr_array_new()};
  add_position(&builder, trace_way(&builder), 0);

  /* Breadth first, so a position's first appearance is its earliest, and a cut is even. */
  for (guint i = 0; i < drafts->len; i++) {
    GwDiagramItem item = draft_at(&builder, i)->item;
    guint first_child = drafts->len;

    if (!should_open(&builder, draft_at(&builder, i)))
      continue;
    if (gw_node_needs_start(item.node))
      add_starts(&builder, item.node);
    else
      add_moves(&builder, item.node, item.column + 1);
    draft_at(&builder, i)->first_child = first_child;
    draft_at(&builder, i)->item.n_children = drafts->len - first_child;
  }

  link_items(&builder);
  diagram->n_rows = gw_diagram_place_rows(diagram->items, diagram->n_items);
  return diagram;
}

GwDiagram *
gw_diagram_new_solved(GwTree *tree, GwDiagramOptions options, GwLimits limits,
                      GCancellable *cancellable)
{
  g_autoptr(GTimer) timer = g_timer_new();
  double seconds = limits.seconds;

  /* Each round's values tell what opens next. */
  for (;;) {
    g_autoptr(GwDiagram) diagram = gw_diagram_new(tree, options);
    g_autoptr(GPtrArray) pending = gw_nodes_pending(diagram->unvalued);

    if (pending->len == 0 || g_cancellable_is_cancelled(cancellable))
      return g_steal_pointer(&diagram);
    if (seconds > 0)
      limits.seconds = MAX(seconds - g_timer_elapsed(timer, NULL), DBL_MIN);
    gw_nodes_evaluate(pending, limits, cancellable);
  }
}

void
gw_diagram_free(GwDiagram *diagram)
{
  g_ptr_array_unref(diagram->unvalued);
  g_free(diagram->items);
  gw_tree_unref(diagram->tree);
  g_free(diagram);
}

const GwDiagramItem *
gw_diagram_find(const GwDiagram *diagram, const GwNode *node, GwFold fold)
{
  for (guint i = 0; i < diagram->n_items; i++)
    if (diagram->items[i].node == node && diagram->items[i].fold == fold)
      return &diagram->items[i];
  return NULL;
}
