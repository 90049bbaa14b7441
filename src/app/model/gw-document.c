#include "gw-document.h"

#include "gw-history.h"

#include <glib/gi18n.h>

G_DEFINE_BOXED_TYPE(GwLevel, gw_level, gw_level_ref, gw_level_unref)

struct _GwDocument {
  GObject parent_instance;
  GwHistory *history;
  guint selected;
  GtkBitset *selection; /* holds `selected`, unless there are no levels */
  GwEntry *preview;     /* stands in for the selected entry during a stroke */
  gboolean settling;
  GwLevel *level; /* as last notified */
};

G_DEFINE_FINAL_TYPE(GwDocument, gw_document, G_TYPE_OBJECT)

enum {
  PROP_LEVEL = 1,
  PROP_SELECTED,
  PROP_N_SELECTED,
  PROP_N_LEVELS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint entries_changed_signal;
static guint settle_signal;
static guint loading_signal;

static void
gw_document_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwDocument *self = GW_DOCUMENT(object);

  switch (id) {
  case PROP_LEVEL:
    g_value_set_boxed(value, gw_document_get_level(self));
    break;
  case PROP_SELECTED:
    g_value_set_uint(value, self->selected);
    break;
  case PROP_N_SELECTED:
    g_value_set_uint(value, gw_document_get_n_selected(self));
    break;
  case PROP_N_LEVELS:
    g_value_set_uint(value, gw_document_get_n_levels(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
gw_document_finalize(GObject *object)
{
  GwDocument *self = GW_DOCUMENT(object);

  gw_history_free(self->history);
  gtk_bitset_unref(self->selection);
  g_clear_pointer(&self->preview, gw_entry_unref);
  g_clear_pointer(&self->level, gw_level_unref);
  G_OBJECT_CLASS(gw_document_parent_class)->finalize(object);
}

static void
gw_document_class_init(GwDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_document_get_property;
  object_class->finalize = gw_document_finalize;

  properties[PROP_LEVEL] =
      g_param_spec_boxed("level", NULL, NULL, GW_TYPE_LEVEL, GW_PARAM_READABLE);
  properties[PROP_SELECTED] =
      g_param_spec_uint("selected", NULL, NULL, 0, G_MAXUINT, 0, GW_PARAM_READABLE);
  properties[PROP_N_SELECTED] =
      g_param_spec_uint("n-selected", NULL, NULL, 0, G_MAXUINT, 0, GW_PARAM_READABLE);
  properties[PROP_N_LEVELS] =
      g_param_spec_uint("n-levels", NULL, NULL, 0, G_MAXUINT, 0, GW_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  entries_changed_signal =
      g_signal_new("entries-changed", GW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                   G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_UINT, G_TYPE_UINT);
  loading_signal = gw_signal_new(klass, "loading");
  settle_signal = gw_signal_new(klass, "settle");
}

static void
gw_document_init(GwDocument *self)
{
  self->history = gw_history_new(gw_entry_array_new());
  self->selection = gtk_bitset_new_empty();
}

GwDocument *
gw_document_new(void)
{
  return g_object_new(GW_TYPE_DOCUMENT, NULL);
}

guint
gw_document_get_n_levels(GwDocument *self)
{
  return gw_history_entries(self->history)->len;
}

const GwEntry *
gw_document_get_entry(GwDocument *self, guint index)
{
  g_assert(index < gw_document_get_n_levels(self));

  if (index == self->selected && self->preview != NULL)
    return self->preview;
  return gw_history_entries(self->history)->pdata[index];
}

const GwEntry *
gw_document_get_shown(GwDocument *self)
{
  return gw_document_get_n_levels(self) > 0 ? gw_document_get_entry(self, self->selected) : NULL;
}

const GwLevel *
gw_document_get_level(GwDocument *self)
{
  const GwEntry *entry = gw_document_get_shown(self);
  return entry != NULL ? entry->level : NULL;
}

GPtrArray *
gw_document_snapshot(GwDocument *self)
{
  GPtrArray *snapshot = gw_entry_array_new();

  for (guint i = 0; i < gw_document_get_n_levels(self); i++)
    g_ptr_array_add(snapshot, gw_entry_ref(gw_document_get_entry(self, i)));
  return snapshot;
}

GPtrArray *
gw_document_snapshot_selected(GwDocument *self)
{
  GPtrArray *snapshot = gw_entry_array_new();
  GtkBitsetIter iter;
  guint i = 0;

  for (gtk_bitset_iter_init_first(&iter, self->selection, &i); gtk_bitset_iter_is_valid(&iter);
       gtk_bitset_iter_next(&iter, &i))
    g_ptr_array_add(snapshot, gw_entry_ref(gw_document_get_entry(self, i)));
  return snapshot;
}

static GtkBitset *
only(guint index)
{
  return gtk_bitset_new_range(index, 1);
}

/* Every change ends here. Takes `selection`, which is NULL if that stays as it is. */
static void
announce(GwDocument *self, GwChange change, gboolean shows_another, GtkBitset *selection)
{
  GObject *object = G_OBJECT(self);
  const GwLevel *level = gw_document_get_level(self);

  g_object_freeze_notify(object);
  if (selection != NULL) {
    gtk_bitset_unref(self->selection);
    self->selection = selection;
    if (level == NULL)
      gtk_bitset_remove_all(selection);
    g_object_notify_by_pspec(object, properties[PROP_N_SELECTED]);
  }
  if (level != self->level) {
    g_clear_pointer(&self->level, gw_level_unref);
    self->level = level != NULL ? gw_level_ref(level) : NULL;
    g_object_notify_by_pspec(object, properties[PROP_LEVEL]);
  }
  if (shows_another)
    g_object_notify_by_pspec(object, properties[PROP_SELECTED]);
  if (change.n_removed != change.n_added)
    g_object_notify_by_pspec(object, properties[PROP_N_LEVELS]);
  if (change.n_removed + change.n_added > 0)
    g_signal_emit(self, entries_changed_signal, 0, change.position, change.n_removed,
                  change.n_added);
  g_object_thaw_notify(object);
}

static void
follow_change(GwDocument *self, GwChange change, GtkBitset *selection)
{
  gboolean shows_another = change.n_removed != change.n_added || change.focus != self->selected;

  g_assert(self->preview == NULL);
  self->selected = change.focus;
  announce(self, change, shows_another, selection);
}

static void
apply(GwDocument *self, GwChange change, GwEntry *const *added, GtkBitset *selection)
{
  gw_history_apply(self->history, change, added, self->selected);
  follow_change(self, change, selection);
}

static GwChange
change_in_place(GwDocument *self)
{
  return (GwChange){self->selected, 1, 1, self->selected};
}

void
gw_document_load(GwDocument *self, const GPtrArray *entries)
{
  gw_document_settle(self);
  g_signal_emit(self, loading_signal, 0);

  GwChange change = {0, gw_document_get_n_levels(self), entries->len, 0};
  gw_history_free(self->history);
  self->history = gw_history_new(gw_entry_array_slice(entries, 0, entries->len));
  self->selected = 0;
  announce(self, change, TRUE, only(0));
}

guint
gw_document_get_selected(GwDocument *self)
{
  return self->selected;
}

const GtkBitset *
gw_document_get_selection(GwDocument *self)
{
  return self->selection;
}

guint
gw_document_get_n_selected(GwDocument *self)
{
  return (guint)gtk_bitset_get_size(self->selection);
}

void
gw_document_select(GwDocument *self, guint index)
{
  g_autoptr(GtkBitset) selection = only(index);
  gw_document_select_several(self, selection, index);
}

void
gw_document_select_several(GwDocument *self, const GtkBitset *indices, guint to_show)
{
  g_autoptr(GtkBitset) selection = gtk_bitset_copy(indices);

  gw_document_settle(self);
  gtk_bitset_remove_range_closed(selection, gw_document_get_n_levels(self), G_MAXUINT);
  if (gtk_bitset_is_empty(selection))
    return;
  if (!gtk_bitset_contains(selection, to_show))
    to_show = gtk_bitset_get_minimum(selection);
  if (to_show != self->selected || !gtk_bitset_equals(selection, self->selection))
    follow_change(self, (GwChange){.focus = to_show}, g_steal_pointer(&selection));
}

static void
preview(GwDocument *self, const GwLevel *level, const char *note)
{
  const GwEntry *committed = gw_history_entries(self->history)->pdata[self->selected];
  G_GNUC_UNUSED g_autoptr(GwEntry) old = g_steal_pointer(&self->preview);

  if (!gw_level_equal(level, committed->level) || !g_str_equal(note, committed->note))
    self->preview = gw_entry_new(level, committed->name, note);
  announce(self, change_in_place(self), FALSE, NULL);
}

void
gw_document_preview(GwDocument *self, const GwLevel *level)
{
  const GwEntry *shown = gw_document_get_shown(self);

  g_return_if_fail(shown != NULL);
  if (!gw_level_equal(level, shown->level))
    preview(self, level, shown->note);
}

void
gw_document_preview_note(GwDocument *self, const char *note)
{
  const GwEntry *shown = gw_document_get_shown(self);

  g_return_if_fail(shown != NULL);
  if (!g_str_equal(note, shown->note))
    preview(self, shown->level, note);
}

void
gw_document_commit(GwDocument *self)
{
  g_autoptr(GwEntry) entry = g_steal_pointer(&self->preview);

  if (entry != NULL)
    apply(self, change_in_place(self), &entry, NULL);
}

gboolean
gw_document_is_previewing(GwDocument *self)
{
  return self->preview != NULL;
}

void
gw_document_settle(GwDocument *self)
{
  /* Those who finish do so with changes of their own. */
  if (!self->settling) {
    self->settling = TRUE;
    g_signal_emit(self, settle_signal, 0);
    self->settling = FALSE;
  }
  gw_document_commit(self);
}

void
gw_document_append(GwDocument *self, GwEntry *const *entries, guint count)
{
  guint end = gw_document_get_n_levels(self);

  gw_document_settle(self);
  if (count > 0)
    apply(self, (GwChange){end, 0, count, end}, entries, only(end));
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
  g_return_if_fail(gw_document_get_shown(self) != NULL);
  gw_document_settle(self);

  const GwEntry *old = gw_document_get_shown(self);
  g_autoptr(GwEntry) entry = gw_entry_new(old->level, name, note);
  if (!g_str_equal(old->name, name) || !g_str_equal(old->note, note))
    apply(self, change_in_place(self), &entry, NULL);
}

static GwEntry *
copy_of(const GwEntry *original)
{
  /* Translators: the name of a duplicated level; %s is the original's. */
  g_autofree char *name = g_strdup_printf(_("%s (copy)"), original->name);

  return gw_entry_new(original->level, original->name[0] != '\0' ? name : NULL, original->note);
}

void
gw_document_duplicate(GwDocument *self)
{
  g_return_if_fail(gw_document_get_shown(self) != NULL);
  gw_document_settle(self);

  g_autoptr(GPtrArray) copies = gw_entry_array_new();
  guint end = gtk_bitset_get_maximum(self->selection) + 1;
  for (guint i = gtk_bitset_get_minimum(self->selection); i < end; i++)
    if (gtk_bitset_contains(self->selection, i))
      g_ptr_array_add(copies, copy_of(gw_document_get_entry(self, i)));
  apply(self, (GwChange){end, 0, copies->len, end}, (GwEntry **)copies->pdata,
        gtk_bitset_new_range(end, copies->len));
}

void
gw_document_reorder(GwDocument *self, guint first, const guint *order, guint count)
{
  gw_document_settle(self);
  for (; count > 0 && order[0] == first; count--, first++)
    order++;
  while (count > 0 && order[count - 1] == first + count - 1)
    count--;
  if (count == 0)
    return;

  g_autoptr(GPtrArray) run = gw_entry_array_new();
  GtkBitset *selection = gtk_bitset_copy(self->selection);
  GwChange change = {first, count, count, self->selected};

  gtk_bitset_remove_range(selection, first, count);
  for (guint i = 0; i < count; i++) {
    g_ptr_array_add(run, gw_entry_ref(gw_document_get_entry(self, order[i])));
    if (gtk_bitset_contains(self->selection, order[i]))
      gtk_bitset_add(selection, first + i);
    if (order[i] == self->selected)
      change.focus = first + i;
  }
  apply(self, change, (GwEntry **)run->pdata, selection);
}

/* Appends the indices from `first` up to `end` that are selected, or those that are not. */
static void
collect(GwDocument *self, guint first, guint end, gboolean selected, GArray *indices)
{
  for (guint i = first; i < end; i++)
    if (gtk_bitset_contains(self->selection, i) == selected)
      g_array_append_val(indices, i);
}

void
gw_document_move(GwDocument *self, guint to)
{
  gw_document_settle(self);
  if (to >= gw_document_get_n_levels(self) || gtk_bitset_contains(self->selection, to))
    return;

  g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
  guint first = MIN(gtk_bitset_get_minimum(self->selection), to);
  guint end = MAX(gtk_bitset_get_maximum(self->selection), to) + 1;
  guint gap = to > self->selected ? to + 1 : to;

  collect(self, first, gap, FALSE, order);
  collect(self, first, end, TRUE, order);
  collect(self, gap, end, FALSE, order);
  gw_document_reorder(self, first, (guint *)order->data, order->len);
}

gboolean
gw_document_can_shift(GwDocument *self, int by)
{
  if (gtk_bitset_is_empty(self->selection))
    return FALSE;
  return by < 0 ? gtk_bitset_get_minimum(self->selection) > 0
                : gtk_bitset_get_maximum(self->selection) + 1 < gw_document_get_n_levels(self);
}

void
gw_document_shift(GwDocument *self, int by)
{
  gw_document_settle(self);
  if (!gw_document_can_shift(self, by))
    return;

  guint first = gtk_bitset_get_minimum(self->selection) - (by < 0);
  guint end = gtk_bitset_get_maximum(self->selection) + 1 + (by > 0);
  g_autofree guint *order = g_new0(guint, end - first);
  guint other = first;

  /* The others fill the places that are left, in their order. */
  for (guint place = first; place < end; place++) {
    gboolean taken = gtk_bitset_contains(self->selection, place - by);

    while (!taken && gtk_bitset_contains(self->selection, other))
      other++;
    order[place - first] = taken ? place - by : other++;
  }
  gw_document_reorder(self, first, order, end - first);
}

void
gw_document_remove(GwDocument *self)
{
  g_return_if_fail(gw_document_get_shown(self) != NULL);
  gw_document_settle(self);

  g_autoptr(GPtrArray) kept = gw_entry_array_new();
  guint first = gtk_bitset_get_minimum(self->selection);
  guint end = gtk_bitset_get_maximum(self->selection) + 1;
  guint n_left = gw_document_get_n_levels(self) - gw_document_get_n_selected(self);
  guint next = MIN(first, MAX(n_left, 1) - 1);

  for (guint i = first; i < end; i++)
    if (!gtk_bitset_contains(self->selection, i))
      g_ptr_array_add(kept, gw_entry_ref(gw_document_get_entry(self, i)));
  apply(self, (GwChange){first, end - first, kept->len, next}, (GwEntry **)kept->pdata, only(next));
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

static void
follow_step(GwDocument *self, GwChange change)
{
  follow_change(self, change, only(change.focus));
}

void
gw_document_undo(GwDocument *self)
{
  gw_document_settle(self);
  if (gw_document_can_undo(self))
    follow_step(self, gw_history_undo(self->history));
}

void
gw_document_redo(GwDocument *self)
{
  gw_document_settle(self);
  if (gw_document_can_redo(self))
    follow_step(self, gw_history_redo(self->history));
}

guint
gw_document_get_revision(GwDocument *self)
{
  return gw_history_revision(self->history);
}
