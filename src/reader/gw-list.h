/* Lists of values and lists of such lists, as programming languages spell them. Private to io.
 *
 *     [1, 0]    (1, 0)    new int[]{1, 0}    intArrayOf(1, 0)    vec![1, 0]    [1 0]
 *
 * A value is any word, so that a damaged list can still be measured and its fault named. */
#pragma once

#include "gw-span.h"

#define GW_OPENERS "([{"
#define GW_CLOSERS ")]}"

/* A cursor in plain text, and a plain value. */
typedef struct {
  GwSpan rest;
  gboolean commented; /* the list began on a comment line, so such lines go on with it */
  /* It began in a comment after other text. Such a list can hold no comment of its own, or a text
   * full of them could make each attempt at a list run to its end. */
  gboolean in_remark;
} GwListCursor;

typedef enum {
  GW_LIST_ITEM,
  GW_LIST_END,
  GW_LIST_BROKEN,
} GwListStep;

/* Takes an opening bracket and whatever names its type. Returns the bracket that will close it, or
 * NUL. */
char gw_list_open(GwListCursor *cursor);

/* Moves to a list's next item, or past its end. */
GwListStep gw_list_step(GwListCursor *cursor, char closer);

/* As gw_list_step(), in a list of values, and takes the value. It is empty between two commas. */
GwListStep gw_list_take_value(GwListCursor *cursor, char closer, GwSpan *value);

/* Whether a line that starts so is a comment or a quotation. */
gboolean gw_list_starts_comment_line(GwSpan line);
