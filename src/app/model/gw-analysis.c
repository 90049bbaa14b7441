#include "gw-analysis.h"

#include "gw-job.h"
#include "gw-picture.h"

enum {
  N_COACHED_POSITIONS = 3,
  CELLS_A_MILLISECOND = 256,
};

struct _GwAnalysis {
  GObject parent_instance;
  GwResult *result;
  GwReplay *replay;
  GwOverlay overlay;
  int depth;
  gboolean coaching;
  gboolean wants_hint;

  GwTree *tree;
  GwNode *node;
  const GwNode *hovered;
  GPtrArray *asked; /* of GwNode; may be NULL */
  GwWhatIf *what_if;

  guint search_source;
  GwJob *search;
  GwLimits limits;
  gboolean retries; /* the next search also takes what an earlier one gave up on */
  gboolean slow;
  gboolean gave_up;
};

G_DEFINE_FINAL_TYPE(GwAnalysis, gw_analysis, G_TYPE_OBJECT)

static GParamSpec *depth_property;
static guint hovered_signal;
static guint values_changed_signal;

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
run_search(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Search *search = data;

  gw_nodes_evaluate(search->nodes, search->limits, cancellable);
  if (search->what_if != NULL)
    gw_what_if_fill(search->what_if, search->limits, cancellable);
}

static GPtrArray *
list_wanted_nodes(GwAnalysis *self)
{
  GPtrArray *nodes = self->overlay == GW_OVERLAY_TREE
                         ? gw_node_list_branch(self->node, gw_analysis_get_branch(self))
                         : g_ptr_array_new();
  int n_positions = self->coaching ? N_COACHED_POSITIONS : self->overlay == GW_OVERLAY_TREE;

  for (GwNode *node = self->node; node != NULL && n_positions-- > 0; node = node->parent)
    g_ptr_array_insert(nodes, 0, node);
  if (self->asked != NULL)
    g_ptr_array_extend(nodes, self->asked, NULL, NULL);
  return nodes;
}

static gboolean
has_unknown_values(GwAnalysis *self, const GPtrArray *nodes)
{
  const GwLevel *level = gw_tree_level(self->tree);
  const GwWhatIf *what_if = gw_analysis_get_what_if(self, level);

  for (guint i = 0; i < nodes->len; i++)
    if (!gw_value_is_proved(gw_node_value(nodes->pdata[i])))
      return TRUE;
  for (GwCell cell = 0; what_if != NULL && cell < gw_level_area(level); cell++)
    if (gw_what_if_effect(what_if, cell) == GW_EFFECT_UNKNOWN)
      return TRUE;
  return FALSE;
}

static void
report(GwAnalysis *self, gboolean slow, gboolean gave_up)
{
  self->slow = slow;
  self->gave_up = gave_up;
  g_signal_emit(self, values_changed_signal, 0);
}

static void
poll_search(gpointer owner, gpointer data)
{
  report(owner, TRUE, FALSE);
}

static void search_on(GwAnalysis *self);

/* The values found tell which moves come next on the branch. */
static void
end_search(gpointer owner, gpointer data, const GError *error)
{
  search_on(owner);
  g_signal_emit(owner, values_changed_signal, 0);
}

/* Takes `nodes`. `what_if` may be NULL. */
static void
start_search(GwAnalysis *self, GPtrArray *nodes, GwWhatIf *what_if)
{
  static const GwJobKind kind = {run_search, poll_search, end_search, search_free};
  Search *search = g_new(Search, 1);

  *search = (Search){gw_tree_ref(self->tree), nodes,
                     what_if != NULL ? gw_what_if_ref(what_if) : NULL, self->limits};
  gw_job_start(&self->search, &kind, search, self);
}

/* The level's own answer comes first, so nothing else is searched until it is in. */
static gboolean
may_search(GwAnalysis *self)
{
  return self->node != NULL && gw_result_get_state(self->result) == GW_RESULT_STATE_ENDED &&
         gw_result_get_level(self->result) == gw_tree_level(self->tree);
}

/* Takes up what has come to be wanted since the last search began. One that is under way goes on,
 * so that a moving pointer cannot keep it from ever ending. */
static void
search_on(GwAnalysis *self)
{
  if (gw_analysis_is_searching(self) || !may_search(self))
    return;

  g_autoptr(GPtrArray) wanted = list_wanted_nodes(self);
  g_autoptr(GPtrArray) pending = gw_nodes_pending(wanted);
  if (pending->len > 0)
    start_search(self, g_steal_pointer(&pending), NULL);
  else if (self->slow || self->gave_up != has_unknown_values(self, wanted))
    report(self, FALSE, has_unknown_values(self, wanted));
}

static gboolean
start_first_search(gpointer data)
{
  GwAnalysis *self = data;
  g_autoptr(GPtrArray) wanted = list_wanted_nodes(self);
  gboolean fills_what_if = self->overlay == GW_OVERLAY_WHAT_IF;

  if (fills_what_if && self->what_if == NULL)
    self->what_if = gw_what_if_new(gw_tree_level(self->tree));
  start_search(self, self->retries ? g_ptr_array_ref(wanted) : gw_nodes_pending(wanted),
               fills_what_if ? self->what_if : NULL);
  self->retries = FALSE;
  self->search_source = 0;
  return G_SOURCE_REMOVE;
}

static void
stop_search(GwAnalysis *self)
{
  g_clear_handle_id(&self->search_source, g_source_remove);
  gw_job_cancel(&self->search);
}

/* The larger the level, the longer it must hold still first: setting a search up would cost a
 * stroke its frames. */
static void
refresh(GwAnalysis *self)
{
  stop_search(self);
  if (may_search(self)) {
    gw_tree_set_solution(self->tree, gw_result_get_solution(self->result));
    self->search_source = g_timeout_add(
        gw_level_area(gw_tree_level(self->tree)) / CELLS_A_MILLISECOND, start_first_search, self);
  }
  report(self, FALSE, FALSE);
}

static void
forget_level(GwAnalysis *self)
{
  g_clear_pointer(&self->tree, gw_tree_unref);
  g_clear_pointer(&self->what_if, gw_what_if_unref);
  g_clear_pointer(&self->asked, g_ptr_array_unref);
  self->limits = GW_FIRST_LIMITS;
}

static void
follow_replay(GwAnalysis *self)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);
  GwNode *node = NULL;

  if (trace != NULL && gw_level_is_huge(trace->level))
    trace = NULL;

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
  self->wants_hint = FALSE;
  gw_analysis_hover(self, NULL);
  refresh(self);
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
  g_object_unref(self->result);
  g_object_unref(self->replay);
  G_OBJECT_CLASS(gw_analysis_parent_class)->finalize(object);
}

static void
gw_analysis_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int(value, GW_ANALYSIS(object)->depth);
}

static void
gw_analysis_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gw_analysis_set_depth(GW_ANALYSIS(object), g_value_get_int(value));
}

static void
gw_analysis_class_init(GwAnalysisClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_analysis_get_property;
  object_class->set_property = gw_analysis_set_property;
  object_class->dispose = gw_analysis_dispose;
  object_class->finalize = gw_analysis_finalize;

  depth_property = g_param_spec_int("depth", NULL, NULL, 1, GW_MAX_TREE_DEPTH,
                                    GW_DEFAULT_TREE_DEPTH, GW_PARAM_READWRITE);
  g_object_class_install_property(object_class, 1, depth_property);
  hovered_signal = gw_signal_new(klass, "hovered");
  values_changed_signal = gw_signal_new(klass, "values-changed");
}

static void
gw_analysis_init(GwAnalysis *self)
{
  self->overlay = GW_OVERLAY_PATH;
  self->depth = GW_DEFAULT_TREE_DEPTH;
}

GwAnalysis *
gw_analysis_new(GwResult *result, GwReplay *replay)
{
  GwAnalysis *self = g_object_new(GW_TYPE_ANALYSIS, NULL);

  self->result = g_object_ref(result);
  self->replay = g_object_ref(replay);
  gw_watch(result, "notify::solution", refresh, self);
  gw_watch(replay, "notify::trace", follow_replay, self);
  gw_watch(replay, "notify::step", follow_replay, self);
  return self;
}

GwOverlay
gw_analysis_get_overlay(GwAnalysis *self)
{
  return self->overlay;
}

int
gw_analysis_get_depth(GwAnalysis *self)
{
  return self->depth;
}

void
gw_analysis_set_depth(GwAnalysis *self, int depth)
{
  g_return_if_fail(depth >= 1 && depth <= GW_MAX_TREE_DEPTH);

  if (depth == self->depth)
    return;
  self->depth = depth;
  refresh(self);
  g_object_notify_by_pspec(G_OBJECT(self), depth_property);
}

void
gw_analysis_show(GwAnalysis *self, GwOverlay overlay, gboolean coaching)
{
  self->overlay = overlay;
  self->coaching = self->retries = coaching;
  self->wants_hint = FALSE;
  gw_analysis_hover(self, NULL);
  refresh(self);
}

void
gw_analysis_ask_hint(GwAnalysis *self)
{
  self->wants_hint = TRUE;
  g_signal_emit(self, values_changed_signal, 0);
}

gboolean
gw_analysis_wants_hint(GwAnalysis *self)
{
  return self->wants_hint;
}

const GwNode *
gw_analysis_get_hint(GwAnalysis *self)
{
  if (!self->wants_hint || self->node == NULL || gw_node_value(self->node).best == GW_NO_MOVE)
    return NULL;
  return gw_node_child(self->node, gw_node_value(self->node).best);
}

GwNode *
gw_analysis_get_node(GwAnalysis *self)
{
  return self->node;
}

const GwWhatIf *
gw_analysis_get_what_if(GwAnalysis *self, const GwLevel *level)
{
  gboolean applies = self->what_if != NULL && gw_tree_level(self->tree) == level;

  return applies && self->overlay == GW_OVERLAY_WHAT_IF ? self->what_if : NULL;
}

GwNode *
gw_analysis_get_branch(GwAnalysis *self)
{
  if (self->node == NULL || self->overlay != GW_OVERLAY_TREE)
    return NULL;
  return gw_node_follow_branch(self->node, self->hovered, self->depth);
}

void
gw_analysis_ask(GwAnalysis *self, GPtrArray *nodes)
{
  g_return_if_fail(nodes == NULL || nodes->len == 0 ||
                   ((GwNode *)nodes->pdata[0])->tree == self->tree);

  g_clear_pointer(&self->asked, g_ptr_array_unref);
  self->asked = nodes != NULL ? g_ptr_array_ref(nodes) : NULL;
  search_on(self);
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
  search_on(self);
  g_signal_emit(self, hovered_signal, 0);
}

gboolean
gw_analysis_is_searching(GwAnalysis *self)
{
  return self->search != NULL || self->search_source != 0;
}

gboolean
gw_analysis_is_slow(GwAnalysis *self)
{
  return self->slow;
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
  self->retries = TRUE;
  refresh(self);
}
