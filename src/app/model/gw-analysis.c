#include "gw-analysis.h"

#include "gw-job.h"
#include "gw-picture.h"

enum {
  N_COACHED_POSITIONS = 3,
  CELLS_A_MILLISECOND = 256,
};

struct _GwAnalysis {
  GwModel parent_instance;
  GwResult *result;
  GwReplay *replay;
  GwOverlay overlay;
  int depth;
  gboolean coaching;

  GwTree *tree;
  GwNode *node;
  const GwNode *hovered;
  GPtrArray *opened; /* of GwNode */
  GwWhatIf *what_if;

  guint search_source;
  GwJob *search;
  GwLimits limits;
  gboolean polled;
  gboolean gave_up;
};

G_DEFINE_FINAL_TYPE(GwAnalysis, gw_analysis, GW_TYPE_MODEL)

typedef struct {
  GwTree *tree;
  GPtrArray *nodes;
  GwWhatIf *what_if; /* may be NULL */
  GwLimits limits;
} Search;

static void
search_free(gpointer data)
{
  Search *search = data;

  gw_tree_unref(search->tree);
  g_ptr_array_unref(search->nodes);
  g_clear_pointer(&search->what_if, gw_what_if_unref);
  g_free(search);
}

static void
run_search(gpointer data, GCancellable *cancellable, GError **error)
{
  Search *search = data;

  gw_nodes_evaluate(search->nodes, search->limits, cancellable);
  if (search->what_if != NULL)
    gw_what_if_fill(search->what_if, search->limits, cancellable);
}

static void
poll_search(gpointer owner, gpointer data)
{
  GW_ANALYSIS(owner)->polled = TRUE;
  gw_model_changed(owner, GW_ANALYSIS_VALUES);
}

static gboolean
has_unknown_values(const Search *search)
{
  int n_cells = search->what_if != NULL ? gw_level_area(gw_tree_level(search->tree)) : 0;

  for (guint i = 0; i < search->nodes->len; i++)
    if (!gw_value_is_proved(gw_node_value(search->nodes->pdata[i])))
      return TRUE;
  for (GwCell cell = 0; cell < n_cells; cell++)
    if (gw_what_if_effect(search->what_if, cell) == GW_EFFECT_UNKNOWN)
      return TRUE;
  return FALSE;
}

static void
end_search(gpointer owner, gpointer data, const GError *error)
{
  GwAnalysis *self = owner;

  self->gave_up = has_unknown_values(data);
  gw_model_changed(self, GW_ANALYSIS_VALUES);
}

gboolean
gw_analysis_values_moves(GwAnalysis *self)
{
  /* Beside the path the moves are an extra, not worth the cores once the level itself was not. */
  gboolean level_gave_up = gw_result_get_state(self->result) == GW_RESULT_STATE_ENDED &&
                           !gw_result_is_proved(self->result);

  return self->node != NULL &&
         (self->overlay == GW_OVERLAY_TREE || (self->overlay == GW_OVERLAY_PATH && !level_gave_up));
}

static GPtrArray *
list_wanted_nodes(GwAnalysis *self)
{
  GPtrArray *nodes = g_ptr_array_new();
  gboolean moves = gw_analysis_values_moves(self);
  int n_positions = self->coaching ? N_COACHED_POSITIONS : moves;

  for (GwNode *node = self->node; node != NULL && n_positions > 0; node = node->parent) {
    /* The search of the level itself has been spent on the root already. */
    if (node->parent != NULL || self->coaching)
      g_ptr_array_add(nodes, node);
    n_positions--;
  }
  if (moves) {
    gw_node_collect(self->node, self->overlay == GW_OVERLAY_TREE ? self->depth : 1, nodes);
    for (guint i = 0; i < self->opened->len; i++)
      gw_node_collect(self->opened->pdata[i], 1, nodes);
  }
  return nodes;
}

/* On a large board the search might never get round to the one start that is known to be best. */
static void
value_best_start(GwAnalysis *self)
{
  GwSolution rest = *gw_result_get_solution(self->result);
  GwMove start = gw_move_start_at(rest.start);

  if (rest.status != GW_STATUS_SOLVED || rest.start == GW_NOWHERE)
    return;
  rest.start = GW_NOWHERE;
  gw_node_set_value(gw_node_child(gw_tree_root(self->tree), start), gw_value_from_solution(&rest));
}

static gboolean
start_search(gpointer data)
{
  static const GwJobKind kind = {run_search, poll_search, end_search, search_free};
  GwAnalysis *self = data;
  Search *search = g_new0(Search, 1);

  if (self->overlay == GW_OVERLAY_WHAT_IF && self->what_if == NULL)
    self->what_if = gw_what_if_new(gw_tree_level(self->tree));
  if (self->overlay == GW_OVERLAY_WHAT_IF)
    search->what_if = gw_what_if_ref(self->what_if);
  value_best_start(self);
  search->tree = gw_tree_ref(self->tree);
  search->nodes = list_wanted_nodes(self);
  search->limits = self->limits;

  self->search_source = 0;
  gw_job_start(&self->search, &kind, search, self);
  return G_SOURCE_REMOVE;
}

static void
stop_search(GwAnalysis *self)
{
  g_clear_handle_id(&self->search_source, g_source_remove);
  gw_job_cancel(&self->search);
}

/* The level's own answer comes first, so nothing else is searched until it is in. The larger the
 * level, the longer it must also hold still: setting a search up would cost a stroke its frames. */
static void
restart_search(GwAnalysis *self)
{
  stop_search(self);
  self->polled = FALSE;
  self->gave_up = FALSE;
  if (self->node == NULL || gw_result_get_state(self->result) != GW_RESULT_STATE_ENDED ||
      gw_result_get_level(self->result) != gw_tree_level(self->tree))
    return;

  gw_node_set_value(gw_tree_root(self->tree),
                    gw_value_from_solution(gw_result_get_solution(self->result)));
  self->search_source = g_timeout_add(
      gw_level_area(gw_tree_level(self->tree)) / CELLS_A_MILLISECOND, start_search, self);
}

static void
refresh(GwAnalysis *self, guint what)
{
  restart_search(self);
  gw_model_changed(self, what | GW_ANALYSIS_VALUES);
}

static void
forget_level(GwAnalysis *self)
{
  g_clear_pointer(&self->tree, gw_tree_unref);
  g_clear_pointer(&self->what_if, gw_what_if_unref);
  self->limits = GW_FIRST_LIMITS;
}

static void
on_replay_changed(GwAnalysis *self, guint what)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);
  GwNode *node = NULL;

  if (!(what & (GW_REPLAY_LINE | GW_REPLAY_STEP)))
    return;

  /* The old tree outlives the comparison below, or a new node could take an old one's address. */
  g_autoptr(GwTree) old_tree = self->tree != NULL ? gw_tree_ref(self->tree) : NULL;
  if (trace == NULL || old_tree == NULL || gw_tree_level(old_tree) != trace->level) {
    forget_level(self);
    self->tree = trace != NULL ? gw_tree_new(trace->level) : NULL;
  }
  if (trace != NULL)
    node = gw_tree_follow(self->tree, trace, gw_replay_get_step(self->replay));
  if (node == self->node)
    return;

  self->node = node;
  self->hovered = NULL;
  g_ptr_array_set_size(self->opened, 0);
  refresh(self, GW_ANALYSIS_NODE | GW_ANALYSIS_HOVER);
}

static void
on_result_changed(GwAnalysis *self, guint what)
{
  /* For a new level the replay is about to change too. */
  if ((what & GW_RESULT_SOLUTION) && !(what & GW_RESULT_LEVEL))
    refresh(self, 0);
}

static void
gw_analysis_dispose(GObject *object)
{
  stop_search(GW_ANALYSIS(object));
  G_OBJECT_CLASS(gw_analysis_parent_class)->dispose(object);
}

static void
gw_analysis_finalize(GObject *object)
{
  GwAnalysis *self = GW_ANALYSIS(object);

  forget_level(self);
  g_ptr_array_unref(self->opened);
  g_object_unref(self->result);
  g_object_unref(self->replay);
  G_OBJECT_CLASS(gw_analysis_parent_class)->finalize(object);
}

static void
gw_analysis_class_init(GwAnalysisClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = gw_analysis_dispose;
  G_OBJECT_CLASS(klass)->finalize = gw_analysis_finalize;
}

static void
gw_analysis_init(GwAnalysis *self)
{
  self->overlay = GW_OVERLAY_PATH;
  self->depth = GW_DEFAULT_TREE_DEPTH;
  self->opened = g_ptr_array_new();
}

GwAnalysis *
gw_analysis_new(GwResult *result, GwReplay *replay)
{
  GwAnalysis *self = g_object_new(GW_TYPE_ANALYSIS, NULL);

  self->result = g_object_ref(result);
  self->replay = g_object_ref(replay);
  gw_model_watch(result, G_CALLBACK(on_result_changed), self);
  gw_model_watch(replay, G_CALLBACK(on_replay_changed), self);
  return self;
}

GwOverlay
gw_analysis_get_overlay(GwAnalysis *self)
{
  return self->overlay;
}

void
gw_analysis_set_overlay(GwAnalysis *self, GwOverlay overlay)
{
  if (overlay == self->overlay)
    return;
  self->overlay = overlay;
  self->hovered = NULL;
  refresh(self, GW_ANALYSIS_VIEW | GW_ANALYSIS_HOVER);
}

int
gw_analysis_get_depth(GwAnalysis *self)
{
  return self->depth;
}

void
gw_analysis_set_depth(GwAnalysis *self, int depth)
{
  self->depth = CLAMP(depth, 1, GW_MAX_TREE_DEPTH);
  refresh(self, GW_ANALYSIS_VIEW);
}

void
gw_analysis_set_coaching(GwAnalysis *self, gboolean coaching)
{
  self->coaching = coaching;
  refresh(self, 0);
}

GwNode *
gw_analysis_get_node(GwAnalysis *self)
{
  return self->node;
}

const GwWhatIf *
gw_analysis_get_what_if(GwAnalysis *self)
{
  return self->overlay == GW_OVERLAY_WHAT_IF ? self->what_if : NULL;
}

void
gw_analysis_open(GwAnalysis *self, GwNode *node)
{
  if (node->tree != self->tree || g_ptr_array_find(self->opened, node, NULL))
    return;
  g_ptr_array_add(self->opened, node);
  refresh(self, 0);
}

const GwNode *
gw_analysis_get_hovered(GwAnalysis *self)
{
  return self->hovered;
}

void
gw_analysis_hover(GwAnalysis *self, const GwNode *node)
{
  if (node != NULL &&
      (self->node == NULL || node == self->node || !gw_node_is_within(node, self->node)))
    node = NULL;
  if (node == self->hovered)
    return;
  self->hovered = node;
  gw_model_changed(self, GW_ANALYSIS_HOVER);
}

gboolean
gw_analysis_is_searching(GwAnalysis *self)
{
  return self->search != NULL || self->search_source != 0;
}

gboolean
gw_analysis_is_taking_long(GwAnalysis *self)
{
  return self->search != NULL && self->polled;
}

gboolean
gw_analysis_gave_up(GwAnalysis *self)
{
  return self->gave_up;
}

void
gw_analysis_search_longer(GwAnalysis *self)
{
  self->limits = gw_limits_extend(self->limits);
  refresh(self, 0);
}
