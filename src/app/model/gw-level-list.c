#include "gw-level-list.h"

#include "gw-public-name.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  LONGEST_NOTE = 120
};

struct _GwLevelList {
  GObject parent_instance;
  GwSession *session;
  GwDocument *document; /* the session's */
  guint n_items;
  GPtrArray *items; /* those that exist, held weakly */
};

static void list_model_init(GListModelInterface *interface);
static void selection_model_init(GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(GwLevelList, gw_level_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static GwLevelItem *
item_at(GwLevelList *self, guint index)
{
  return self->items->pdata[index];
}

static char *
describe_twin(GwLevelList *self, guint position)
{
  int twin = gw_level_summaries_get_twin(self->session->summaries, position);

  if (twin < 0)
    return NULL;

  g_autofree char *name = gw_entry_display_name(gw_document_get_entry(self->document, twin), twin);
  /* Translators: the same up to rotation or mirror; %s is the name of a level. */
  return g_strdup_printf(_("Same as %s"), name);
}

/* The first line of a counter-example's note tells it from the others. */
static char *
begin_note(const char *note)
{
  glong length = g_utf8_strlen(note, (gssize)strcspn(note, "\n"));
  return length > 0 ? g_utf8_substring(note, 0, MIN(length, LONGEST_NOTE)) : NULL;
}

static void
update_item(GwLevelList *self, GwLevelItem *item)
{
  guint position = item->position;

  if (position >= gw_document_get_n_levels(self->document))
    return;

  const GwEntry *entry = gw_document_get_entry(self->document, position);
  GwView view = self->session->view;
  char *texts[] = {
      [GW_ITEM_NAME] =
          (view == GW_VIEW_PLAY ? gw_entry_public_name : gw_entry_display_name)(entry, position),
      [GW_ITEM_ANSWER] = view == GW_VIEW_PLAY
                             ? g_strdup(_(entry->level->puzzle->name))
                             : gw_level_summaries_describe(self->session->summaries, entry->level),
      [GW_ITEM_TWIN] = view == GW_VIEW_DRAW ? describe_twin(self, position) : NULL,
      [GW_ITEM_NOTE] = view == GW_VIEW_JUDGE ? begin_note(entry->note) : NULL,
  };

  gw_level_item_update(item, entry, texts);
}

static void
want_levels_in_view(GwLevelList *self)
{
  GPtrArray *levels = g_ptr_array_new_with_free_func((GDestroyNotify)gw_level_unref);

  for (guint i = 0; i < self->items->len; i++)
    if (item_at(self, i)->in_view)
      g_ptr_array_add(levels, gw_level_ref(item_at(self, i)->entry->level));
  gw_level_summaries_set_wanted(self->session->summaries, levels);
}

static void
update_items(GwLevelList *self, guint first, guint end)
{
  for (guint i = 0; i < self->items->len; i++) {
    guint position = item_at(self, i)->position;

    if (position >= first && position < end)
      update_item(self, self->items->pdata[i]);
  }
  want_levels_in_view(self);
}

static void
update_all_items(GwLevelList *self)
{
  update_items(self, 0, self->n_items);
}

static void
on_answer_changed(GwLevelList *self, const GwLevel *level)
{
  for (guint i = 0; i < self->items->len; i++)
    if (item_at(self, i)->entry->level == level)
      update_item(self, self->items->pdata[i]);
}

static void
on_entries_changed(GwLevelList *self, guint first, guint n_removed, guint n_added)
{
  /* Items that stay in place change in place, so their rows keep the keyboard's focus. */
  if (n_removed == n_added) {
    update_items(self, first, first + n_added);
    return;
  }

  for (guint i = 0; i < self->items->len; i++) {
    guint position = item_at(self, i)->position;

    if (position >= first && position < self->n_items)
      item_at(self, i)->position =
          position < first + n_removed ? GTK_INVALID_LIST_POSITION : position - n_removed + n_added;
  }
  self->n_items = self->n_items - n_removed + n_added;
  g_list_model_items_changed(G_LIST_MODEL(self), first, n_removed, n_added);
  update_items(self, first, self->n_items);
}

static void
on_selected(GwLevelList *self)
{
  if (self->n_items > 0)
    gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, self->n_items);
}

static void
forget_item(gpointer self, GObject *item)
{
  g_ptr_array_remove(GW_LEVEL_LIST(self)->items, item);
}

static GType
get_item_type(GListModel *model)
{
  return GW_TYPE_LEVEL_ITEM;
}

static guint
get_n_items(GListModel *model)
{
  return GW_LEVEL_LIST(model)->n_items;
}

static gpointer
get_item(GListModel *model, guint position)
{
  GwLevelList *self = GW_LEVEL_LIST(model);

  if (position >= self->n_items)
    return NULL;
  for (guint i = 0; i < self->items->len; i++)
    if (item_at(self, i)->position == position)
      return g_object_ref(self->items->pdata[i]);

  GwLevelItem *item = g_object_new(GW_TYPE_LEVEL_ITEM, NULL);
  item->position = position;
  update_item(self, item);
  g_ptr_array_add(self->items, item);
  g_object_weak_ref(G_OBJECT(item), forget_item, self);
  gw_watch(item, "viewed", want_levels_in_view, self);
  return item;
}

static void
list_model_init(GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static gboolean
is_selected(GtkSelectionModel *model, guint position)
{
  return gtk_bitset_contains(gw_document_get_selection(GW_LEVEL_LIST(model)->document), position);
}

static GtkBitset *
get_selection_in_range(GtkSelectionModel *model, guint position, guint n_items)
{
  return gtk_bitset_copy(gw_document_get_selection(GW_LEVEL_LIST(model)->document));
}

/* GTK builds every other way of selecting on this one. A level that is picked by itself is shown.
 */
static gboolean
set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  GwDocument *document = GW_LEVEL_LIST(model)->document;
  g_autoptr(GtkBitset) selection = gtk_bitset_copy(gw_document_get_selection(document));
  g_autoptr(GtkBitset) picked = gtk_bitset_copy(selected);

  gtk_bitset_intersect(picked, mask);
  gtk_bitset_subtract(selection, mask);
  gtk_bitset_union(selection, picked);
  if (!gtk_bitset_equals(selection, gw_document_get_selection(document)))
    gw_document_select_several(document, selection,
                               gtk_bitset_get_size(picked) == 1
                                   ? gtk_bitset_get_minimum(picked)
                                   : gw_document_get_selected(document));
  return TRUE;
}

static void
selection_model_init(GtkSelectionModelInterface *interface)
{
  interface->is_selected = is_selected;
  interface->get_selection_in_range = get_selection_in_range;
  interface->set_selection = set_selection;
}

static void
gw_level_list_finalize(GObject *object)
{
  GwLevelList *self = GW_LEVEL_LIST(object);

  for (guint i = 0; i < self->items->len; i++)
    g_object_weak_unref(self->items->pdata[i], forget_item, self);
  g_ptr_array_unref(self->items);
  g_object_unref(self->session);
  G_OBJECT_CLASS(gw_level_list_parent_class)->finalize(object);
}

static void
gw_level_list_class_init(GwLevelListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = gw_level_list_finalize;
}

static void
gw_level_list_init(GwLevelList *self)
{
  self->items = g_ptr_array_new();
}

GwLevelList *
gw_level_list_new(GwSession *session)
{
  GwLevelList *self = g_object_new(GW_TYPE_LEVEL_LIST, NULL);

  self->session = g_object_ref(session);
  self->document = session->document;
  self->n_items = gw_document_get_n_levels(self->document);
  gw_watch(self->document, "entries-changed", on_entries_changed, self);
  gw_watch(self->document, "notify::n-selected", on_selected, self);
  gw_watch(self->document, "notify::selected", update_all_items, self);
  gw_watch(session->summaries, "answer-changed", on_answer_changed, self);
  gw_watch(session->summaries, "twins-changed", update_all_items, self);
  gw_watch(session, "notify::view", update_all_items, self);
  return self;
}
