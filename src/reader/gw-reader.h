/* Finds the levels in whatever text people paste or save: judge files, pages, source code. Input
 * that may also be a document goes through gw-load.h. Safe on any thread. */
#pragma once

#include "gw-entry.h"
#include "gw-judge.h"
#include "gw-text.h"

enum {
  GW_MAX_INPUT_LEVELS = 1000000,
  GW_MAX_DEPTH = 64, /* of brackets, in documents and in text */
};

/* Something that looks like a level but cannot be read as one. */
typedef struct {
  int line;      /* from 1 */
  char *message; /* the cause, translated, without the place */
  char *excerpt; /* the offending line as UTF-8, shortened if it is long; may be empty */
} GwReadProblem;

typedef struct {
  GPtrArray *entries;    /* of GwEntry: the sound levels in order, unfinished ones included */
  GArray *lines;         /* of int: for each entry, the line that a message about it points to */
  GPtrArray *problems;   /* of GwReadProblem, in order */
  guint notations;       /* a bit for each GwNotation that held a level; none for a document */
  gboolean is_document;  /* a .gridwright document read whole, which saving may replace */
  gboolean is_too_new;   /* a document in a later version of the format */
  gboolean is_cut_short; /* by a limit, or by a version that is not known */
  char *etag;            /* of the file as it was read; NULL for bytes */
} GwReading;

/* Never fails: input that is refused whole, or holds no level, gives no entries and one problem.
 * `puzzles` ends with NULL and lists those to look for; NULL stands for the registry. A cancelled
 * reading is incomplete and fit only to be freed. */
GwReading *gw_read_text(GBytes *bytes, const GwPuzzle *const *puzzles, GCancellable *cancellable);

/* A judge of the same puzzle whose notation the text uses: `preferred` if it is one, or if none is.
 */
const GwJudge *gw_reading_choose_judge(const GwReading *reading, const GwJudge *preferred);

void gw_reading_free(GwReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwReading, gw_reading_free)
