#include "gw-history.h"

#include "gw-patch.h"

#include <string.h>

enum {
  /* A smaller level is cheap to keep, and comes back with all that is known of it. */
  LEAST_PATCHED_AREA = 1024,
};

/* A step is its own inverse: taking it swaps `absent` with a run of the document. */
typedef struct {
  guint position;
  guint n_present;
  GPtrArray *absent;
  GwPatch *patch; /* if not NULL, `absent` is empty, and this makes it from the present entry */
  guint focus_before;
  guint focus_after;
  guint revision;
} Step;

struct GwHistory {
  GPtrArray *entries;
  GArray *steps;
  guint n_done;
  guint last_revision;
};

static void
clear_step(gpointer data)
{
  Step *step = data;
  g_ptr_array_unref(step->absent);
  g_clear_pointer(&step->patch, gw_patch_free);
}

GwHistory *
gw_history_new(GPtrArray *entries)
{
  GwHistory *history = g_new0(GwHistory, 1);

  history->entries = entries;
  history->steps = g_array_new(FALSE, FALSE, sizeof(Step));
  g_array_set_clear_func(history->steps, clear_step);
  return history;
}

void
gw_history_free(GwHistory *history)
{
  g_ptr_array_unref(history->entries);
  g_array_unref(history->steps);
  g_free(history);
}

const GPtrArray *
gw_history_entries(const GwHistory *history)
{
  return history->entries;
}

static void
insert_run(GPtrArray *entries, guint position, const GPtrArray *run)
{
  guint n_after = entries->len - position;

  if (run->len == 0)
    return;
  g_ptr_array_set_size(entries, (int)(entries->len + run->len));
  memmove(&entries->pdata[position + run->len], &entries->pdata[position],
          n_after * sizeof(gpointer));
  for (guint i = 0; i < run->len; i++)
    entries->pdata[position + i] = gw_entry_ref(run->pdata[i]);
}

static void
pack_step(const GwHistory *history, Step *step)
{
  if (step->n_present != 1 || step->absent->len != 1)
    return;

  const GwEntry *present = history->entries->pdata[step->position];
  const GwEntry *absent = step->absent->pdata[0];
  if (gw_level_area(absent->level) >= LEAST_PATCHED_AREA &&
      g_str_equal(absent->name, present->name) && g_str_equal(absent->note, present->note))
    step->patch = gw_patch_new(present->level, absent->level);
  if (step->patch != NULL)
    g_ptr_array_set_size(step->absent, 0);
}

static void
unpack_step(const GwHistory *history, Step *step)
{
  if (step->patch == NULL)
    return;

  const GwEntry *present = history->entries->pdata[step->position];
  g_autoptr(GwLevel) level = gw_patch_apply(step->patch, present->level);
  g_ptr_array_add(step->absent, gw_entry_new(level, present->name, present->note));
  g_clear_pointer(&step->patch, gw_patch_free);
}

static GwChange
take_step(GwHistory *history, Step *step, guint focus)
{
  unpack_step(history, step);

  g_autoptr(GPtrArray) incoming = step->absent;
  GwChange change = {step->position, step->n_present, incoming->len, focus};

  step->absent = gw_entry_array_slice(history->entries, change.position, change.n_removed);
  step->n_present = change.n_added;
  g_ptr_array_remove_range(history->entries, change.position, change.n_removed);
  insert_run(history->entries, change.position, incoming);
  pack_step(history, step);
  return change;
}

void
gw_history_apply(GwHistory *history, GwChange change, GwEntry *const *added, guint old_focus)
{
  Step step = {
      .position = change.position,
      .n_present = change.n_removed,
      .absent = gw_entry_array_new(),
      .focus_before = old_focus,
      .focus_after = change.focus,
      .revision = ++history->last_revision,
  };

  for (guint i = 0; i < change.n_added; i++)
    g_ptr_array_add(step.absent, gw_entry_ref(added[i]));
  g_array_set_size(history->steps, history->n_done);
  g_array_append_val(history->steps, step);
  gw_history_redo(history);
}

gboolean
gw_history_can_undo(const GwHistory *history)
{
  return history->n_done > 0;
}

gboolean
gw_history_can_redo(const GwHistory *history)
{
  return history->n_done < history->steps->len;
}

GwChange
gw_history_undo(GwHistory *history)
{
  g_assert(gw_history_can_undo(history));

  Step *step = &g_array_index(history->steps, Step, --history->n_done);
  return take_step(history, step, step->focus_before);
}

GwChange
gw_history_redo(GwHistory *history)
{
  g_assert(gw_history_can_redo(history));

  Step *step = &g_array_index(history->steps, Step, history->n_done++);
  return take_step(history, step, step->focus_after);
}

guint
gw_history_revision(const GwHistory *history)
{
  return history->n_done > 0 ? g_array_index(history->steps, Step, history->n_done - 1).revision
                             : 0;
}
