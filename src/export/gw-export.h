/* Turns levels into a judge's test files. Planning solves and touches no file; writing is all or
 * nothing. Both block, so the editor calls them on a worker thread. */
#pragma once

#include "gw-entry.h"
#include "gw-judge.h"
#include "gw-layout.h"

/* One input file and its answer. */
typedef struct {
  GPtrArray *entries; /* of GwEntry; several only for a judge with many_levels */
  GString *input;
  GString *answer;
} GwTestCase;

typedef struct {
  const GwJudge *judge;
  GPtrArray *cases;    /* of GwTestCase */
  GPtrArray *breaches; /* of GwBreach: the levels outside the judge's limits */
} GwExportPlan;

typedef struct {
  guint index; /* of the level, counted through all cases */
  GwFinding *finding;
} GwBreach;

/* Solves and checks the levels. `groups` holds an array of entries for each input file. Fails on a
 * level that is unfinished (GW_ERROR_UNFINISHED), of another puzzle (GW_ERROR_USAGE) or too hard
 * (GW_ERROR_GAVE_UP). `n_done` counts the levels dealt with, so after a failure it is the index of
 * the level at fault, which the message does not name; another thread may poll it.
 *
 * `known` is from gw_solution_table_new(), or NULL. Its levels are not solved again. */
GwExportPlan *gw_export_plan_new(const GwJudge *judge, const GPtrArray *groups, GHashTable *known,
                                 GwLimits limits, _Atomic guint *n_done, GCancellable *cancellable,
                                 GError **error);
void gw_export_plan_free(GwExportPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwExportPlan, gw_export_plan_free)

/* Groups for gw_export_plan_new(): every entry in one file, or a file each. */
GPtrArray *gw_export_group(const GPtrArray *entries, gboolean one_file);

/* Writes the set into `folder`, making it if need be. It replaces and removes the files that
 * `changes` says, and fails rather than touch another that has appeared since. After a failure or
 * cancellation the folder is as it was. `n_done` counts the cases written, for another thread to
 * poll, and may be NULL. */
gboolean gw_export_plan_write(const GwExportPlan *plan, GwLayout layout, GFile *folder,
                              const GwFolderChanges *changes, _Atomic guint *n_done,
                              GCancellable *cancellable, GError **error);
