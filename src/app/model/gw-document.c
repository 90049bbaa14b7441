#include "gw-document.h"

#include "gw-history.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

struct _GwDocument {
  GwModel parent_instance;
  GwHistory *history;
  guint selected;
  GwLevel *preview;
  gboolean settling;
  GwLevel *announced; /* the level that watchers last heard of */
};

static guint settle_signal;

static GType
get_item_type(GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
  return gw_document_get_entries(GW_DOCUMENT(model))->len;
}

static gpointer
get_item(GListModel *model, guint position)
{
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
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
  return position == GW_DOCUMENT(model)->selected;
}

static gboolean
select_item(GtkSelectionModel *model, guint position, gboolean unselect_rest)
{
  gw_document_select(GW_DOCUMENT(model), position);
  return TRUE;
}

static void
selection_model_init(GtkSelectionModelInterface *interface)
{
  interface->is_selected = is_selected;
  interface->select_item = select_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(GwDocument, gw_document, GW_TYPE_MODEL,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static void
gw_document_finalize(GObject *object)
{
  GwDocument *self = GW_DOCUMENT(object);

  gw_history_free(self->history);
  g_clear_pointer(&self->preview, gw_level_unref);
  g_clear_pointer(&self->announced, gw_level_unref);
  G_OBJECT_CLASS(gw_document_parent_class)->finalize(object);
}

static void
gw_document_class_init(GwDocumentClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = gw_document_finalize;
  settle_signal = g_signal_new("settle", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
gw_document_init(GwDocument *self)
{
  self->history = gw_history_new(gw_entry_array_new());
}

GwDocument *
gw_document_new(void)
{
  return g_object_new(GW_TYPE_DOCUMENT, NULL);
}

const GPtrArray *
gw_document_get_entries(GwDocument *self)
{
  return gw_history_entries(self->history);
}

const GwEntry *
gw_document_get_shown(GwDocument *self)
{
  const GPtrArray *entries = gw_document_get_entries(self);
  return entries->len > 0 ? entries->pdata[self->selected] : NULL;
}

const GwLevel *
gw_document_get_level(GwDocument *self)
{
  const GwEntry *entry = gw_document_get_shown(self);

  if (self->preview != NULL)
    return self->preview;
  return entry != NULL ? entry->level : NULL;
}

static GwEntry *
entry_with_level(const GwEntry *entry, const GwLevel *level)
{
  return gw_entry_new(level, entry->name, entry->note);
}

GPtrArray *
gw_document_snapshot(GwDocument *self)
{
  const GPtrArray *entries = gw_document_get_entries(self);
  GPtrArray *snapshot = gw_entry_array_slice(entries, 0, entries->len);

  if (self->preview != NULL) {
    g_autoptr(GwEntry) committed = snapshot->pdata[self->selected];
    snapshot->pdata[self->selected] = entry_with_level(committed, self->preview);
  }
  return snapshot;
}

/* Every change ends here. */
static void
announce(GwDocument *self, guint what)
{
  const GwLevel *level = gw_document_get_level(self);
  guint n_entries = gw_document_get_entries(self)->len;

  if (level != self->announced) {
    g_clear_pointer(&self->announced, gw_level_unref);
    self->announced = level != NULL ? gw_level_ref(level) : NULL;
    what |= GW_DOCUMENT_LEVEL;
  }
  if ((what & GW_DOCUMENT_SELECTION) && n_entries > 0)
    gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, n_entries);
  gw_model_changed(self, what);
}

static void
announce_change(GwDocument *self, GwChange change)
{
  gboolean resized = change.n_removed != change.n_added;
  gboolean same_entry = !resized && change.focus == self->selected;

  self->selected = change.focus;
  /* Rows that stay in place redraw themselves, and so keep the keyboard's focus. */
  if (resized)
    g_list_model_items_changed(G_LIST_MODEL(self), change.position, change.n_removed,
                               change.n_added);
  announce(self, GW_DOCUMENT_DOCUMENT | (same_entry ? 0 : GW_DOCUMENT_SELECTION));
}

static void
apply(GwDocument *self, GwChange change, GwEntry *const *added)
{
  gw_history_apply(self->history, change, added, self->selected);
  announce_change(self, change);
}

static void
replace_entry(GwDocument *self, GwEntry *entry)
{
  apply(self, (GwChange){self->selected, 1, 1, self->selected}, &entry);
}

void
gw_document_load(GwDocument *self, const GPtrArray *entries)
{
  guint n_before = gw_document_get_entries(self)->len;

  gw_document_settle(self);
  gw_history_free(self->history);
  self->history = gw_history_new(gw_entry_array_slice(entries, 0, entries->len));
  self->selected = 0;
  g_list_model_items_changed(G_LIST_MODEL(self), 0, n_before, entries->len);
  announce(self, GW_DOCUMENT_DOCUMENT | GW_DOCUMENT_SELECTION);
}

guint
gw_document_get_selected(GwDocument *self)
{
  return self->selected;
}

void
gw_document_select(GwDocument *self, guint index)
{
  if (index == self->selected || index >= gw_document_get_entries(self)->len)
    return;
  gw_document_settle(self);
  self->selected = index;
  announce(self, GW_DOCUMENT_SELECTION);
}

void
gw_document_preview(GwDocument *self, const GwLevel *level)
{
  if (gw_level_equal(level, gw_document_get_level(self)))
    return;

  g_clear_pointer(&self->preview, gw_level_unref);
  if (!gw_level_equal(level, gw_document_get_shown(self)->level))
    self->preview = gw_level_ref(level);
  announce(self, 0);
}

void
gw_document_commit(GwDocument *self)
{
  if (self->preview == NULL)
    return;

  g_autoptr(GwLevel) level = g_steal_pointer(&self->preview);
  g_autoptr(GwEntry) entry = entry_with_level(gw_document_get_shown(self), level);
  replace_entry(self, entry);
}

void
gw_document_settle(GwDocument *self)
{
  /* Those who finish do so with changes of their own. */
  if (self->settling)
    return;
  self->settling = TRUE;
  g_signal_emit(self, settle_signal, 0);
  gw_document_commit(self);
  self->settling = FALSE;
}

gboolean
gw_document_is_previewing(GwDocument *self)
{
  return self->preview != NULL;
}

void
gw_document_append(GwDocument *self, GwEntry *const *entries, guint count)
{
  guint end = gw_document_get_entries(self)->len;

  gw_document_settle(self);
  if (count > 0)
    apply(self, (GwChange){end, 0, count, end}, entries);
}

void
gw_document_edit(GwDocument *self, const GwLevel *level)
{
  gw_document_settle(self);
  gw_document_preview(self, level);
  gw_document_commit(self);
}

void
gw_document_describe(GwDocument *self, const char *name, const char *note)
{
  gw_document_settle(self);

  const GwEntry *old = gw_document_get_shown(self);
  g_autoptr(GwEntry) entry = gw_entry_new(old->level, name, note);
  if (!g_str_equal(old->name, name) || !g_str_equal(old->note, note))
    replace_entry(self, entry);
}

void
gw_document_duplicate(GwDocument *self)
{
  gw_document_settle(self);

  const GwEntry *original = gw_document_get_shown(self);
  /* Translators: the name of a duplicated level; %s is the original's. */
  g_autofree char *name = g_strdup_printf(_("%s (copy)"), original->name);
  g_autoptr(GwEntry) copy =
      gw_entry_new(original->level, original->name[0] != '\0' ? name : NULL, original->note);
  apply(self, (GwChange){self->selected + 1, 0, 1, self->selected + 1}, &copy);
}

void
gw_document_move(GwDocument *self, guint to)
{
  guint from = self->selected;

  if (to == from || to >= gw_document_get_entries(self)->len)
    return;
  gw_document_settle(self);

  guint first = MIN(from, to);
  guint count = MAX(from, to) - first + 1;
  g_autoptr(GPtrArray) run = gw_entry_array_slice(gw_document_get_entries(self), first, count);
  g_ptr_array_insert(run, (int)(to - first), g_ptr_array_steal_index(run, from - first));
  apply(self, (GwChange){first, count, count, to}, (GwEntry **)run->pdata);
}

void
gw_document_remove(GwDocument *self)
{
  gboolean is_last = self->selected + 1 == gw_document_get_entries(self)->len;
  guint next = is_last && self->selected > 0 ? self->selected - 1 : self->selected;

  gw_document_settle(self);
  apply(self, (GwChange){self->selected, 1, 0, next}, NULL);
}

gboolean
gw_document_can_undo(GwDocument *self)
{
  return self->preview != NULL || gw_history_can_undo(self->history);
}

gboolean
gw_document_can_redo(GwDocument *self)
{
  return self->preview == NULL && gw_history_can_redo(self->history);
}

void
gw_document_undo(GwDocument *self)
{
  gw_document_settle(self);
  if (gw_document_can_undo(self))
    announce_change(self, gw_history_undo(self->history));
}

void
gw_document_redo(GwDocument *self)
{
  gw_document_settle(self);
  if (gw_document_can_redo(self))
    announce_change(self, gw_history_redo(self->history));
}

guint
gw_document_get_revision(GwDocument *self)
{
  return gw_history_revision(self->history);
}
