/* The files that a plan becomes in one layout: each one's path, and its bytes when they are asked
 * for. The same plan, title and samples give the same bytes. */
#pragma once

#include "gw-export.h"

enum {
  GW_MAX_SAMPLES = 9,            /* as many as Kattis's problem sets show */
  GW_MAX_TITLE_CHARACTERS = 128, /* as many as QDUOJ stores */
};

typedef struct GwBundle GwBundle;

/* Whether a statement has room for it. */
gboolean gw_test_case_fits_statement(const GwTestCase *test);

/* Quick, whatever the plan's size, which it refs. An empty `title` stands for the puzzle's name.
 * `samples` holds up to GW_MAX_SAMPLES different indices of cases that fit a statement, as guint;
 * with none, the sample is the puzzle's example. Either may be NULL, and matters only to a layout
 * with a statement. Notes go with the secret tests, and with samples only if `shows_notes`.
 * Immutable. */
GwBundle *gw_bundle_new(const GwExportPlan *plan, const GwLayout *layout, const char *title,
                        const GArray *samples, gboolean shows_notes);
void gw_bundle_free(GwBundle *bundle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwBundle, gw_bundle_free)

const GwJudge *gw_bundle_judge(const GwBundle *bundle);
const GwLayout *gw_bundle_layout(const GwBundle *bundle);

/* The files that are of no case come first. */
guint gw_bundle_n_files(const GwBundle *bundle);
guint gw_bundle_n_other_files(const GwBundle *bundle);

/* The index of a file of the plan's case at `test`. */
guint gw_bundle_find_part(const GwBundle *bundle, guint test, GwPart part);

/* Whether contestants see that case, as a sample. */
gboolean gw_bundle_shows_test(const GwBundle *bundle, guint test);

/* Below the folder or in the archive. */
char *gw_bundle_path(const GwBundle *bundle, guint index);

/* What one of the other files is a picture of, or NULL if it is text. Borrowed. */
const GwLevel *gw_bundle_pictured_level(const GwBundle *bundle, guint index);

/* NULL if the judge needs none. Borrowed. */
const char *gw_bundle_checker_path(const GwBundle *bundle);

/* Fails only if a picture cannot be drawn. The bytes may be the plan's own. */
GBytes *gw_bundle_read(const GwBundle *bundle, guint index, GError **error);

/* The paths, besides numbered tests, that a whole problem in this layout has for some judge or some
 * samples. One that an earlier export left would spoil the new problem. */
GPtrArray *gw_bundle_list_reserved(const GwLayout *layout);
