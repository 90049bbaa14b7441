#include "gw-live-diagram.h"

/* How many items open by themselves. A proof has no depth to stop it. */
enum {
  MOST_ITEMS = 400,
  MOST_PROOF_ITEMS = 120,
};

struct _GwLiveDiagram {
  GObject parent_instance;
  GwAnalysis *analysis;
  gboolean wanted;
  gboolean proof;

  GwDiagram *diagram;
  GwTree *tree;            /* that the openings are of */
  GwOpenings *openings[2]; /* of the whole diagram, and of the proof */
  guint update_source;
};

G_DEFINE_FINAL_TYPE(GwLiveDiagram, gw_live_diagram, G_TYPE_OBJECT)

enum {
  PROP_PROOF = 1,
  PROP_DIAGRAM,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
forget_tree(GwLiveDiagram *self)
{
  g_clear_pointer(&self->tree, gw_tree_unref);
  for (guint i = 0; i < G_N_ELEMENTS(self->openings); i++)
    g_clear_pointer(&self->openings[i], gw_openings_free);
}

GwDiagram *
gw_live_diagram_copy(GwLiveDiagram *self)
{
  GwNode *shown = gw_analysis_get_node(self->analysis);

  if (shown->tree != self->tree) {
    forget_tree(self);
    self->tree = gw_tree_ref(shown->tree);
    for (guint i = 0; i < G_N_ELEMENTS(self->openings); i++)
      self->openings[i] = gw_openings_new();
  }
  return gw_diagram_new(self->tree,
                        (GwDiagramOptions){
                            .proof = self->proof,
                            .depth = self->proof ? G_MAXINT : gw_analysis_get_depth(self->analysis),
                            .most_items = self->proof ? MOST_PROOF_ITEMS : MOST_ITEMS,
                            .shown = shown,
                            .openings = self->openings[self->proof],
                        });
}

/* The way that the user came stays open behind them. */
static void
keep_way_open(GwLiveDiagram *self, const GwNode *shown)
{
  const GwDiagramItem *item = gw_diagram_find(self->diagram, shown, GW_FOLD_NONE);

  while (item != NULL && (item = item->parent) != NULL)
    gw_openings_set(self->openings[self->proof], item->node, TRUE);
}

static gboolean
update(gpointer data)
{
  GwLiveDiagram *self = data;
  const GwNode *shown = gw_analysis_get_node(self->analysis);
  g_autoptr(GwDiagram) old = g_steal_pointer(&self->diagram);

  self->update_source = 0;
  if (self->wanted && shown != NULL) {
    self->diagram = gw_live_diagram_copy(self);
    keep_way_open(self, shown);
  } else if (shown == NULL || shown->tree != self->tree) {
    forget_tree(self);
  }
  if (old == NULL && self->diagram == NULL)
    return G_SOURCE_REMOVE;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_DIAGRAM]);
  return G_SOURCE_REMOVE;
}

static void
queue_update(GwLiveDiagram *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update, self, NULL);
}

static void
gw_live_diagram_dispose(GObject *object)
{
  g_clear_handle_id(&GW_LIVE_DIAGRAM(object)->update_source, g_source_remove);
  G_OBJECT_CLASS(gw_live_diagram_parent_class)->dispose(object);
}

static void
gw_live_diagram_finalize(GObject *object)
{
  GwLiveDiagram *self = GW_LIVE_DIAGRAM(object);

  g_clear_pointer(&self->diagram, gw_diagram_free);
  forget_tree(self);
  g_object_unref(self->analysis);
  G_OBJECT_CLASS(gw_live_diagram_parent_class)->finalize(object);
}

static void
gw_live_diagram_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PROOF)
    g_value_set_boolean(value, GW_LIVE_DIAGRAM(object)->proof);
  else
    g_value_set_pointer(value, GW_LIVE_DIAGRAM(object)->diagram);
}

static void
gw_live_diagram_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gw_object_set_flag(object, pspec, &GW_LIVE_DIAGRAM(object)->proof, g_value_get_boolean(value));
  queue_update(GW_LIVE_DIAGRAM(object));
}

static void
gw_live_diagram_class_init(GwLiveDiagramClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_live_diagram_get_property;
  object_class->set_property = gw_live_diagram_set_property;
  object_class->dispose = gw_live_diagram_dispose;
  object_class->finalize = gw_live_diagram_finalize;

  properties[PROP_PROOF] = g_param_spec_boolean("proof", NULL, NULL, FALSE, GW_PARAM_READWRITE);
  properties[PROP_DIAGRAM] = g_param_spec_pointer("diagram", NULL, NULL, GW_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
gw_live_diagram_init(GwLiveDiagram *self)
{
}

GwLiveDiagram *
gw_live_diagram_new(GwAnalysis *analysis)
{
  GwLiveDiagram *self = g_object_new(GW_TYPE_LIVE_DIAGRAM, NULL);

  self->analysis = g_object_ref(analysis);
  /* A new position, overlay or depth changes the values that are wanted, so this covers them. */
  gw_watch(analysis, "values-changed", queue_update, self);
  return self;
}

void
gw_live_diagram_set_wanted(GwLiveDiagram *self, gboolean wanted)
{
  self->wanted = wanted;
  queue_update(self);
}

const GwDiagram *
gw_live_diagram_get(GwLiveDiagram *self)
{
  return self->diagram;
}

void
gw_live_diagram_set_open(GwLiveDiagram *self, const GwDiagramItem *item, gboolean open)
{
  g_return_if_fail(item->node->tree == self->tree);

  if (item->fold != GW_FOLD_NONE)
    gw_openings_unfold(self->openings[self->proof], item->fold);
  else
    gw_openings_set(self->openings[self->proof], item->node, open);
  queue_update(self);
}
