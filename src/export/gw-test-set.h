/* The export dialog's work for a GwJob: planning a set of files, and then writing it. */
#pragma once

#include "gw-export.h"
#include "gw-progress.h"

/* Atomically reference-counted, so that the plan outlives a dialog that closes during the write. */
typedef struct {
  const GwJudge *judge;
  GPtrArray *groups; /* NULL to have a suite made from `seed` */
  GHashTable *known; /* a table of solutions, to be filled before planning */
  guint32 seed;
  GwLimits limits;        /* for each level */
  GwProgress *progress;   /* of the suite */
  _Atomic guint n_levels; /* 0 until the groups are there */
  _Atomic guint n_done;
  GwExportPlan *plan;

  GwLayout layout;
  GFile *folder;
  GwFolderChanges *changes; /* to `folder`; NULL until it has been looked at */
  _Atomic guint n_written;  /* of the plan's cases */
} GwExport;

/* Takes `groups`. */
GwExport *gw_export_new(const GwJudge *judge, GPtrArray *groups, guint32 seed, GwLimits limits);
GwExport *gw_export_ref(GwExport *export);
void gw_export_unref(gpointer export);

/* Two GwJobKind.work functions. An error of the first names the level at fault. The second makes
 * the `changes` that it is given. Given none it finds them, and if they would lose files it stops
 * there with `n_written` at 0, for the user to agree. */
void gw_export_plan_work(gpointer data, GCancellable *cancellable, GError **error);
void gw_export_write_work(gpointer data, GCancellable *cancellable, GError **error);

gboolean gw_export_has_finished_level(const GwExport *export);

/* The name of a level, counted through all the groups, and short enough for a sentence. */
char *gw_export_level_name(const GwExport *export, guint index);
