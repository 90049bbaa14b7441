#include "gw-stretch-list.h"

#include "gw-miniature.h"

G_DEFINE_FINAL_TYPE(GwStretch, gw_stretch, G_TYPE_OBJECT)

static void
gw_stretch_finalize(GObject *object)
{
  gw_trace_unref(GW_STRETCH(object)->trace);
  G_OBJECT_CLASS(gw_stretch_parent_class)->finalize(object);
}

static void
gw_stretch_class_init(GwStretchClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = gw_stretch_finalize;
}

static void
gw_stretch_init(GwStretch *self)
{
}

typedef struct {
  int first;
  int end;
  gboolean is_variation;
} Range;

struct _GwStretchList {
  GObject parent_instance;
  gboolean lists_start;
  GwTrace *line;
  GwTrace *variation;
  int fork; /* the steps that they share */
  GArray *ranges;
};

static GType
get_item_type(GListModel *model)
{
  return GW_TYPE_STRETCH;
}

static guint
get_n_items(GListModel *model)
{
  return GW_STRETCH_LIST(model)->ranges->len;
}

static gpointer
get_item(GListModel *model, guint position)
{
  GwStretchList *self = GW_STRETCH_LIST(model);

  if (position >= self->ranges->len)
    return NULL;

  Range range = g_array_index(self->ranges, Range, position);
  GwStretch *stretch = g_object_new(GW_TYPE_STRETCH, NULL);
  stretch->trace = gw_trace_ref(range.is_variation ? self->variation : self->line);
  stretch->first = range.first;
  stretch->end = range.end;
  stretch->is_variation = range.is_variation;
  return stretch;
}

static void
list_model_init(GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(GwStretchList, gw_stretch_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void
gw_stretch_list_finalize(GObject *object)
{
  GwStretchList *self = GW_STRETCH_LIST(object);

  g_clear_pointer(&self->line, gw_trace_unref);
  g_clear_pointer(&self->variation, gw_trace_unref);
  g_array_unref(self->ranges);
  G_OBJECT_CLASS(gw_stretch_list_parent_class)->finalize(object);
}

static void
gw_stretch_list_class_init(GwStretchListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = gw_stretch_list_finalize;
}

static void
gw_stretch_list_init(GwStretchList *self)
{
  self->ranges = g_array_new(FALSE, FALSE, sizeof(Range));
}

GwStretchList *
gw_stretch_list_new(gboolean lists_start)
{
  GwStretchList *self = g_object_new(GW_TYPE_STRETCH_LIST, NULL);

  self->lists_start = lists_start;
  return self;
}

/* Adds stretches from `step` on until one passes `last`, and returns where it stopped. They end at
 * the same steps in every line, so a variation's moves stand under those that they replace. */
static int
add_ranges(GwStretchList *self, gboolean is_variation, int step, int last)
{
  const GwTrace *trace = is_variation ? self->variation : self->line;
  int length = gw_steps_per_board(trace->level);

  while (step < trace->n_steps && step <= last) {
    gboolean is_start = gw_move_is_start(trace->moves[step]);
    int room = is_start ? 1 : length - gw_trace_moves_at(trace, step) % length;
    Range range = {step, MIN(step + room, trace->n_steps), is_variation};

    if (!is_start || self->lists_start)
      g_array_append_val(self->ranges, range);
    step = range.end;
  }
  return step;
}

void
gw_stretch_list_set_lines(GwStretchList *self, const GwTrace *line, const GwTrace *variation)
{
  guint n_before = self->ranges->len;

  if (line == self->line && variation == self->variation)
    return;
  g_clear_pointer(&self->line, gw_trace_unref);
  g_clear_pointer(&self->variation, gw_trace_unref);
  g_array_set_size(self->ranges, 0);
  self->fork = G_MAXINT;

  if (line != NULL) {
    int step = 0;

    self->line = gw_trace_ref(line);
    if (variation != NULL) {
      self->variation = gw_trace_ref(variation);
      self->fork = gw_trace_common_steps(line, variation);
      step = add_ranges(self, FALSE, 0, self->fork);
      add_ranges(self, TRUE, self->fork, G_MAXINT);
    }
    add_ranges(self, FALSE, step, G_MAXINT);
  }
  g_list_model_items_changed(G_LIST_MODEL(self), 0, n_before, self->ranges->len);
}

guint
gw_stretch_list_find(GwStretchList *self, int step)
{
  guint position = 0;

  for (; position + 1 < self->ranges->len; position++) {
    Range range = g_array_index(self->ranges, Range, position);
    if (range.end >= step && range.is_variation == (step > self->fork))
      break;
  }
  return position;
}
