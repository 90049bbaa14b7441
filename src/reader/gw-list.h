/* Lists of values and lists of such lists, as programming languages spell them. Private to reader.
 *
 *     [1, 0]    (1, 0)    new int[]{1, 0}    intArrayOf(1, 0)    vec![1, 0]    [1 0]
 *
 * A value is any word, so that a damaged list can still be measured and its fault named. */
#pragma once

#include "gw-symbols.h"

#define GW_OPENERS "([{"
#define GW_CLOSERS ")]}"

/* A place in plain text, which a NUL ends, and a plain value. */
typedef struct {
  GwSpan rest;
  gboolean commented; /* the list began on a comment line, so such lines go on with it */
  /* The end of the last comment that a list held. One that begins before it holds none of its own,
   * or a text full of comments could make each attempt at a list run to its end. */
  const char *comment_end;
} GwListCursor;

/* What a list, or a list of lists, is like as far as it could be read. */
typedef struct {
  GwListCursor start;
  GwListCursor end;
  gboolean closed;
  int n_rows; /* whole ones; the other counts take in a broken one too */
  int n_values;
  int n_numbers;  /* of those */
  int n_negative; /* of those */
  int n_tiles;    /* of the values */
} GwList;

GwList gw_list_measure(GwListCursor cursor, const GwAlphabet *alphabet);
GwList gw_list_measure_matrix(GwListCursor cursor, const GwAlphabet *alphabet);

/* Takes an opening bracket and whatever names its type. Returns the bracket that will close it, or
 * NUL. */
char gw_list_open(GwListCursor *cursor);

/* Moves to a list's next item. If there is none, stops at a closing bracket or the text's end. */
gboolean gw_list_step(GwListCursor *cursor);

/* As gw_list_step(), and takes the item unless it is a list. It is empty between two commas. */
gboolean gw_list_take_value(GwListCursor *cursor, GwSpan *value);

gboolean gw_list_parse_number(GwSpan value, int *number);

/* Whether the name in front of a parenthesis makes it a list, and not some other call. */
gboolean gw_list_is_maker(GwSpan name);

/* Whether a line that starts so is a comment or a quotation. */
gboolean gw_list_starts_comment_line(GwSpan line);
