/* Levels as one web page that plays them and needs no other file. It is put together from web/ and
 * from each puzzle's rules.js. */
#pragma once

#include "gw-entry.h"
#include "gw-level-fault.h"
#include "gw-progress.h"
#include "gw-solution.h"

enum {
  GW_MOST_WEB_PAGE_LEVELS = 1000
};

/* The endings of a page's name, with no dot, and then NULL. */
extern const char *const gw_web_page_endings[];

typedef struct {
  const char *title; /* NULL or empty for the puzzle's name */
  gboolean with_solutions;
  gboolean shows_notes;
  GwLimits limits;   /* for each level */
  GHashTable *known; /* a table of solutions, which spares those searches; may be NULL */
  /* Hears of each level that is unfinished, unproved, or too large to be played perfectly. */
  GwLevelFaultFunc on_fault;
  gpointer data;
} GwWebPageOptions;

/* The page of all the other levels, in the program's language. Blocks, to solve them. Fails on
 * cancellation, with too many levels, or with none left. */
GBytes *gw_web_page_make(const GPtrArray *entries, const GwWebPageOptions *options,
                         GwProgress *progress, GCancellable *cancellable, GError **error);
