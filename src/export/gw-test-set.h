/* A set of tests on its way to disk: the user's levels, the judge's suite or both, then their plan,
 * then what it would change in a folder, then the files. Between the steps the caller asks what has
 * to be asked. Each step blocks. */
#pragma once

#include "gw-bundle-write.h"
#include "gw-progress.h"

/* Atomically reference-counted, so that it outlives a dialog that closes during a step. */
typedef struct {
  const GwJudge *judge;
  const GwLayout *layout;
  GPtrArray *groups;     /* an array of entries for each input file */
  gboolean awaits_suite; /* which planning adds to them; the caller may set it */
  guint32 seed;
  guint n_drawn;     /* of the groups: the first ones, which are not the suite's */
  GHashTable *known; /* a table of solutions, which the caller may fill before planning */
  GwLimits limits;   /* for each level */
  guint n_levels;    /* 0 until the groups are whole */
  guint at_fault;    /* the index of the level that planning failed on, or G_MAXUINT */
  GwExportPlan *plan;
  GPtrArray *too_hard; /* as gw_export_plan_find_too_hard() gives */

  /* The caller sets these three after planning, and the set takes them. */
  GwBundle *bundle;
  GFile *destination;
  gboolean is_zip;
  GwFolderChanges *changes; /* to a folder; NULL until it has been looked at */
  gboolean is_written;
} GwTestSet;

/* Takes `groups`, which may be NULL for none. */
GwTestSet *gw_test_set_new(const GwJudge *judge, const GwLayout *layout, GPtrArray *groups,
                           GwLimits limits);

/* The tests of a planned set, to be planned for another layout without solving them again. */
GwTestSet *gw_test_set_new_for_layout(const GwTestSet *planned, const GwLayout *layout);

GwTestSet *gw_test_set_ref(GwTestSet *set);
void gw_test_set_unref(gpointer set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTestSet, gw_test_set_unref)

/* Fails as gw_export_plan_new() does. */
gboolean gw_test_set_plan(GwTestSet *set, GwProgress *progress, GCancellable *cancellable,
                          GError **error);

/* For a folder only. */
gboolean gw_test_set_find_changes(GwTestSet *set, GCancellable *cancellable, GError **error);

/* Makes those changes, or writes the archive, as gw-bundle-write.h says. */
gboolean gw_test_set_write(GwTestSet *set, GwProgress *progress, GCancellable *cancellable,
                           GError **error);

/* What the user should know of a set that has been written, as sentences, or NULL. */
char *gw_test_set_advise(const GwTestSet *set);

/* A level, counted through all the groups. Borrowed. */
const GwEntry *gw_test_set_entry(const GwTestSet *set, guint index);
