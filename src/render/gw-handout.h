/* Levels on paper: the rules, the levels with their names, and then an answer key with the notes.
 */
#pragma once

#include "gw-entry.h"
#include "gw-pages.h"
#include "gw-progress.h"

enum {
  GW_MOST_HANDOUT_LEVELS = 1000
};

typedef struct {
  const char *title; /* NULL or empty for the puzzle's name */
  gboolean with_key;
  GwLimits limits;      /* for each level */
  GHashTable *known;    /* a table of solutions, which spares those searches; may be NULL */
  gboolean shows_notes; /* also beside the levels, where pupils see them */
} GwHandoutOptions;

typedef struct GwHandout GwHandout;

/* Blocks, to solve the levels for the key. There is at least one entry. A level that is unfinished
 * or not proved is no error: the handout says so. Fails on cancellation, or with too many levels
 * or a huge one. The result may be handed to another thread. */
GwHandout *gw_handout_new(const GPtrArray *entries, const GwHandoutOptions *options,
                          GwProgress *progress, GCancellable *cancellable, GError **error);
void gw_handout_free(GwHandout *handout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwHandout, gw_handout_free)

const char *gw_handout_title(const GwHandout *handout);

/* FALSE, with the reason, if the level is unfinished or the key has no answer for it. */
gboolean gw_handout_check_level(const GwHandout *handout, guint index, GError **error);

/* The pages for paper of that size, in points. They borrow from the handout. */
GwPages *gw_handout_lay_out(const GwHandout *handout, double width, double height);
