/* Turns levels into a judge's test files. Planning solves and touches no file; writing is all or
 * nothing. Both block, so the editor calls them on a worker thread. */
#pragma once

#include "gw-entry.h"
#include "gw-judge.h"

typedef enum {
  GW_LAYOUT_OJ,   /* 001.in, 001.out */
  GW_LAYOUT_ICPC, /* data/secret/001.in, .ans, .png, .desc */
} GwLayout;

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
 * the level at fault, which the message does not name; another thread may poll it. */
GwExportPlan *gw_export_plan_new(const GwJudge *judge, const GPtrArray *groups, GwLimits limits,
                                 _Atomic guint *n_done, GCancellable *cancellable, GError **error);
void gw_export_plan_free(GwExportPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwExportPlan, gw_export_plan_free)

/* Groups for gw_export_plan_new(): every entry in one file, or a file each. */
GPtrArray *gw_export_group(const GPtrArray *entries, gboolean one_file);

/* The path of a case's input or answer below the folder, such as "001.in". */
char *gw_export_input_name(GwLayout layout, guint index, guint n_cases);
char *gw_export_answer_name(GwLayout layout, guint index, guint n_cases);

/* Writes the set into `folder`, making it if need be. If the folder holds test files already, fails
 * with G_IO_ERROR_EXISTS unless `overwrite`, which replaces that whole set and no other file. After
 * a failure or cancellation the folder is as it was. `n_done` counts the cases written, for another
 * thread to poll, and may be NULL. */
gboolean gw_export_plan_write(const GwExportPlan *plan, GwLayout layout, GFile *folder,
                              gboolean overwrite, _Atomic guint *n_done, GCancellable *cancellable,
                              GError **error);
