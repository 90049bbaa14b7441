#include "gw-level-item.h"

struct _GwLevelItem {
  GObject parent_instance;
  guint position;
  GwEntry *entry;
  char *name;
  char *answer;
  char *twin;
  char *note;
  gboolean in_view;
};

G_DEFINE_FINAL_TYPE(GwLevelItem, gw_level_item, G_TYPE_OBJECT)

enum {
  PROP_LEVEL = 1,
  PROP_NAME,
  PROP_ANSWER,
  PROP_TWIN,
  PROP_NOTE,
  PROP_IN_VIEW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
gw_level_item_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwLevelItem *self = GW_LEVEL_ITEM(object);

  switch (id) {
  case PROP_LEVEL:
    g_value_set_boxed(value, self->entry->level);
    break;
  case PROP_NAME:
    g_value_set_string(value, self->name);
    break;
  case PROP_ANSWER:
    g_value_set_string(value, self->answer);
    break;
  case PROP_TWIN:
    g_value_set_string(value, self->twin);
    break;
  case PROP_NOTE:
    g_value_set_string(value, self->note);
    break;
  case PROP_IN_VIEW:
    g_value_set_boolean(value, self->in_view);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
gw_level_item_finalize(GObject *object)
{
  GwLevelItem *self = GW_LEVEL_ITEM(object);

  g_clear_pointer(&self->entry, gw_entry_unref);
  g_free(self->name);
  g_free(self->answer);
  g_free(self->twin);
  g_free(self->note);
  G_OBJECT_CLASS(gw_level_item_parent_class)->finalize(object);
}

static void
gw_level_item_class_init(GwLevelItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_level_item_get_property;
  object_class->finalize = gw_level_item_finalize;

  properties[PROP_LEVEL] =
      g_param_spec_boxed("level", NULL, NULL, GW_TYPE_LEVEL, GW_PARAM_READABLE);
  properties[PROP_NAME] = g_param_spec_string("name", NULL, NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_ANSWER] = g_param_spec_string("answer", NULL, NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_TWIN] = g_param_spec_string("twin", NULL, NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_NOTE] = g_param_spec_string("note", NULL, NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_IN_VIEW] = g_param_spec_boolean("in-view", NULL, NULL, FALSE, GW_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
gw_level_item_init(GwLevelItem *self)
{
}

guint
gw_level_item_get_position(GwLevelItem *self)
{
  return self->position;
}

void
gw_level_item_set_position(GwLevelItem *self, guint position)
{
  self->position = position;
}

const GwEntry *
gw_level_item_get_entry(GwLevelItem *self)
{
  return self->entry;
}

const char *
gw_level_item_get_name(GwLevelItem *self)
{
  return self->name;
}

gboolean
gw_level_item_is_in_view(GwLevelItem *self)
{
  return self->in_view;
}

void
gw_level_item_set_in_view(GwLevelItem *self, gboolean in_view)
{
  gw_object_set_flag(self, properties[PROP_IN_VIEW], &self->in_view, in_view);
}

void
gw_level_item_update(GwLevelItem *self, const GwEntry *entry, const char *name, const char *answer,
                     const char *twin, const char *note)
{
  g_autoptr(GwEntry) old = self->entry;

  self->entry = gw_entry_ref(entry);
  if (old == NULL || old->level != entry->level)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_LEVEL]);
  gw_object_set_text(self, properties[PROP_NAME], &self->name, name);
  gw_object_set_text(self, properties[PROP_ANSWER], &self->answer, answer);
  gw_object_set_text(self, properties[PROP_TWIN], &self->twin, twin);
  gw_object_set_text(self, properties[PROP_NOTE], &self->note, note);
}
