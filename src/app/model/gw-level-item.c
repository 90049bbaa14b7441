#include "gw-level-item.h"

G_DEFINE_FINAL_TYPE(GwLevelItem, gw_level_item, G_TYPE_OBJECT)

static guint changed_signal;
static guint viewed_signal;

static void
gw_level_item_finalize(GObject *object)
{
  GwLevelItem *self = GW_LEVEL_ITEM(object);

  g_clear_pointer(&self->entry, gw_entry_unref);
  for (int i = 0; i < GW_N_ITEM_TEXTS; i++)
    g_free(self->texts[i]);
  G_OBJECT_CLASS(gw_level_item_parent_class)->finalize(object);
}

static void
gw_level_item_class_init(GwLevelItemClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = gw_level_item_finalize;
  changed_signal = gw_signal_new(klass, "changed");
  viewed_signal = gw_signal_new(klass, "viewed");
}

static void
gw_level_item_init(GwLevelItem *self)
{
}

void
gw_level_item_set_in_view(GwLevelItem *self, gboolean in_view)
{
  if (in_view == self->in_view)
    return;
  self->in_view = in_view;
  g_signal_emit(self, viewed_signal, 0);
}

void
gw_level_item_update(GwLevelItem *self, const GwEntry *entry, char *texts[GW_N_ITEM_TEXTS])
{
  g_autoptr(GwEntry) old = self->entry;
  gboolean differs = old == NULL || old->level != entry->level;

  self->entry = gw_entry_ref(entry);
  for (int i = 0; i < GW_N_ITEM_TEXTS; i++) {
    differs |= g_strcmp0(self->texts[i], texts[i]) != 0;
    g_free(self->texts[i]);
    self->texts[i] = texts[i];
  }
  if (differs)
    g_signal_emit(self, changed_signal, 0);
}
