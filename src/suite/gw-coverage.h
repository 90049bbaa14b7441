/* Tells which known mistakes a set of levels catches, and which limits and edge cases it reaches.
 */
#pragma once

#include "gw-entry.h"
#include "gw-judge.h"
#include "gw-progress.h"

typedef enum {
  GW_CHECK_MISTAKE,
  GW_CHECK_LIMIT,
  GW_CHECK_EDGE_CASE,
} GwCheckKind;
enum {
  GW_N_CHECK_KINDS = 3
};

typedef enum {
  GW_COVERED_NOT,
  GW_COVERED_PARTLY, /* a mistake that would slip through if made in another direction */
  GW_COVERED_FULLY,
} GwCovered;

typedef struct {
  GwCheckKind kind;
  char *id;               /* ASCII, and never translated */
  char *description;      /* translated, with no full stop */
  gboolean needs_several; /* levels in one file */
  GwCovered covered;
  char *status;   /* translated: "Caught by 3 levels", "Never reached" */
  guint n_levels; /* that catch or reach it */
  GArray *levels; /* of guint, in no order: their indices, counted through all groups */
  int first;      /* the least of those, or -1 */
} GwCoverageItem;

typedef struct {
  const GwJudge *judge;
  GPtrArray *items;  /* of GwCoverageItem, in the order of their kinds */
  guint n_gaps;      /* items that are not fully covered */
  guint n_file_gaps; /* those of them that only several levels in one file can cover */
  guint n_skipped;   /* levels of another puzzle, unfinished, too hard, or outside the limits */
  char *summary;     /* translated sentences */
} GwCoverage;

/* A translated heading: "Known Mistakes". */
const char *gw_check_kind_title(GwCheckKind kind);

/* Blocks. `groups` holds an array of entries for each input file, as in gw-export.h. `limits` are
 * for solving each level. Fails only on cancellation. */
GwCoverage *gw_coverage_measure(const GwJudge *judge, const GPtrArray *groups, GwLimits limits,
                                GwProgress *progress, GCancellable *cancellable, GError **error);

/* Blocks. A few entries, each with a note that says why, that close the gaps when added in order to
 * the end of `one_file`, or else as a file each, which leaves the file gaps. Only `threads` of the
 * limits matters. Fails only on cancellation. */
GPtrArray *gw_coverage_close_gaps(const GwCoverage *coverage, gboolean one_file, guint32 seed,
                                  GwLimits limits, GwProgress *progress, GCancellable *cancellable,
                                  GError **error);

void gw_coverage_free(GwCoverage *coverage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwCoverage, gw_coverage_free)
