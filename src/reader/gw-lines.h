/* Strips what decorates the lines of plain text, and tells which could be a row of a grid or its
 * size. Private to reader.
 *
 * It knows no language. A line is cut into words, a word of symbols is a row, and the rest is
 * passed over. Quotes and brackets are not matched up, since a paste often begins or ends inside
 * them.
 *
 *     // rows.add("#R.B#");  // top        gives the row  #R.B#
 *
 * Several rows on one line come as a line each. */
#pragma once

#include "gw-symbols.h"

enum {
  GW_GAP_BLANK_LINE = 2, /* a pair of brackets or a label counts 1 */
  GW_ELLIPSIS = 3,       /* so few dots or stars are common in prose */
};

/* Characters that start a comment line and that a puzzle may also use for a cell. */
#define GW_MARKERS "#*"

/* A word, or words of one character each, measured as a row. */
typedef struct {
  GwSpan text;
  int length;       /* in characters other than separators */
  int n_symbols;    /* of those */
  int n_tiles;      /* of those */
  int n_undecoded;  /* of those */
  gboolean uniform; /* one symbol over and over, like a rule or an ellipsis */
} GwCells;

typedef enum {
  GW_LINE_END,
  GW_LINE_TEXT, /* which may yet prove to be a damaged row, or end with a size */
  GW_LINE_SIZE,
  GW_LINE_ROW,
} GwLineKind;

typedef struct {
  const char *place; /* NULL if there is no size */
  int rows;
  int cols;
  gboolean named; /* as in "n = 4, m = 5" */
  gboolean tight; /* against a comment marker, as in "#4 5" */
} GwSize;

typedef struct {
  GwLineKind kind;
  GwCells cells; /* of text: the word that is most like a row */
  GwSize size;
  int n_words;       /* in text, or before a row */
  int gap;           /* how far it is set off from the line before */
  char marker;       /* the one of GW_MARKERS that was taken off its front, or NUL */
  gboolean worded;   /* words lead up to the cells, as in prose */
  gboolean remarked; /* words follow them, with no mark of a comment */
  gboolean first;    /* on its line of the file */
  gboolean beside;   /* only spaces or a bar part it from a row before it */
} GwLine;

/* A cursor, and a plain value: copy it to look ahead. */
typedef struct {
  const GwAlphabet *alphabet;
  GwSpan text; /* all of it; a NUL follows */

  /* private */
  const char *next;
  const char *run_end; /* of words of one character that made no row */
  int n_trailing;      /* closing brackets that the last line ended with */
  char last_break;
  char marker;
  gboolean is_under_size;
  gboolean marker_is_tight;
  gboolean line_is_blank;
  gboolean after_row;
  gboolean in_long_string; /* the last row had no opening quote of its own */
} GwLines;

GwLines gw_lines_begin(const GwAlphabet *alphabet, GwSpan text);
GwLine gw_lines_next(GwLines *lines);

/* A row cannot tell whether its first "#" is a wall or starts a comment, but a size line can. From
 * here on, lines lose the marker that `size` had, or with NULL no longer do. */
void gw_lines_follow(GwLines *lines, const GwLine *size);

GwCells gw_cells_measure(const GwAlphabet *alphabet, GwSpan text);
