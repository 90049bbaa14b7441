/* Turns levels into a judge's tests. Planning solves and touches no file. It blocks, so the editor
 * does it on a worker thread. */
#pragma once

#include "gw-entry.h"
#include "gw-layout.h"
#include "gw-package.h"
#include "gw-progress.h"

enum {
  GW_PACKAGE_SECONDS = 2, /* the time limit: about five times a solution_load of 1 */
  GW_PACKAGE_MIB = 512,
};

/* One input file and its answer. */
typedef struct {
  GPtrArray *entries; /* of GwEntry; several only for a judge with many_levels */
  guint first;        /* the index of its first level, counted through all cases */
  GString *input;
  GString *answer;
  char *outcome; /* of its last level, in words */
  gboolean has_unsolvable;
} GwTestCase;

/* Immutable and atomically reference-counted. */
typedef struct {
  const GwJudge *judge;
  GPtrArray *cases;       /* of GwTestCase; never empty */
  GwTestCase *example;    /* the puzzle's own, to be the sample if no case is */
  GPtrArray *breaches;    /* of GwBreach: the levels outside the judge's limits */
  GwPackageLimits limits; /* the judge's, widened to hold those levels */
} GwExportPlan;

typedef struct {
  guint index; /* of the level, counted through all cases */
  GwFinding *finding;
} GwBreach;

/* Solves and checks the levels. `groups` holds an array of entries for each input file. Fails on a
 * level that is unfinished (GW_ERROR_UNFINISHED), of another puzzle (GW_ERROR_USAGE) or too hard
 * (GW_ERROR_GAVE_UP). The message does not name the level: `at_fault`, unless NULL, is then set
 * to its index, counted through all groups.
 *
 * `known` is from gw_solution_table_new(), or NULL. Its levels are not solved again. */
GwExportPlan *gw_export_plan_new(const GwJudge *judge, const GPtrArray *groups, GHashTable *known,
                                 GwLimits limits, guint *at_fault, GwProgress *progress,
                                 GCancellable *cancellable, GError **error);
GwExportPlan *gw_export_plan_ref(const GwExportPlan *plan);
void gw_export_plan_unref(GwExportPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwExportPlan, gw_export_plan_unref)

/* A GwBreach for each test that a program of that layout could not do well within the time limit.
 * Fails only on cancellation. */
GPtrArray *gw_export_plan_find_too_hard(const GwExportPlan *plan, const GwLayout *layout,
                                        GwProgress *progress, GCancellable *cancellable,
                                        GError **error);

/* Groups for gw_export_plan_new(): every entry in one file, or a file each. */
GPtrArray *gw_export_group(const GPtrArray *entries, gboolean one_file);

/* The test's first level, as a PNG file. */
GBytes *gw_test_case_picture(const GwTestCase *test, GError **error);
