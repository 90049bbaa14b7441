/* A set of tests on its way to a folder: the user's levels or the judge's suite, then their plan,
 * then what it would change in the folder, then the files. Between the steps the caller asks what
 * has to be asked. Each step blocks, and another thread may poll the counts and the progress. */
#pragma once

#include "gw-export.h"
#include "gw-progress.h"

/* Atomically reference-counted, so that it outlives a dialog that closes during a step. */
typedef struct {
  const GwJudge *judge;
  GPtrArray *groups; /* an array of entries for each input file; NULL until a suite is made */
  GHashTable *known; /* a table of solutions, which the caller may fill before planning */
  guint32 seed;
  GwLimits limits;        /* for each level */
  GwProgress *progress;   /* of the suite */
  _Atomic guint n_levels; /* 0 until the groups are there */
  _Atomic guint n_done;   /* of them; after a failure, the index of the one at fault */
  GwExportPlan *plan;

  /* The caller sets these two after planning. */
  GwLayout layout;
  GFile *folder;
  GwFolderChanges *changes; /* to `folder`; NULL until it has been looked at */
  _Atomic guint n_written;  /* of the plan's cases */
} GwTestSet;

/* Takes `groups`. If it is NULL, the set is the judge's suite for that seed. */
GwTestSet *gw_test_set_new(const GwJudge *judge, GPtrArray *groups, guint32 seed, GwLimits limits);
GwTestSet *gw_test_set_ref(GwTestSet *set);
void gw_test_set_unref(gpointer set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTestSet, gw_test_set_unref)

/* Fails as gw_export_plan_new() does. */
gboolean gw_test_set_plan(GwTestSet *set, GCancellable *cancellable, GError **error);

gboolean gw_test_set_find_changes(GwTestSet *set, GError **error);

/* Makes those changes, as gw_export_plan_write() does. */
gboolean gw_test_set_write(GwTestSet *set, GCancellable *cancellable, GError **error);

/* A level, counted through all the groups. Borrowed. */
const GwEntry *gw_test_set_entry(const GwTestSet *set, guint index);
