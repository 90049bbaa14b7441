/* Cuts plain text into phrases, and strips what decorates them. Private to io.
 *
 * Quotes, brackets, bars and soft breaks all end a phrase, and are not matched up: a paste often
 * begins or ends inside a literal. Comment prefixes, line numbers and labels come off its front. On
 * a line that holds a row, the code around the row is dropped:
 *
 *     // rows.add("#R.B#");  // top        gives the one phrase  #R.B#
 */
#pragma once

#include "gw-phrase.h"

/* A cursor, and a plain value: copy it to look ahead. */
typedef struct {
  const GwAlphabet *alphabet;

  /* private */
  GwSpan text;  /* the lines not yet begun */
  GwSpan line;  /* all of this one */
  GwSpan rest;  /* of this line */
  GwSpan words; /* the rest of a piece that holds several rows */
  int n_given;  /* phrases, from this line */
  int has_row;  /* this line; -1 until it matters */
  gboolean after_row;
  gboolean in_long_string; /* the last phrase had no opening quote of its own */
  char marker;
  gboolean marker_is_tight;
} GwPhrases;

GwPhrases gw_phrases_begin(const GwAlphabet *alphabet, GwSpan text);
GwPhrase gw_phrases_next(GwPhrases *phrases);

/* A row cannot tell whether its first "#" is a wall or starts a comment, but a size line can. From
 * here on, lines lose the marker that `size` had, or with NULL no longer do. */
void gw_phrases_follow(GwPhrases *phrases, const GwPhrase *size);
