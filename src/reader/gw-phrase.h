/* A phrase is a stretch of plain text that could be one row of a grid, or its size line, with
 * nothing around it. This module measures one; gw-phrases.h cuts a text into them. Private to io.
 */
#pragma once

#include "gw-puzzle.h"
#include "gw-span.h"

/* Characters that start a comment line and that a puzzle may also use for a cell. */
#define GW_MARKERS "#*"

enum {
  GW_GAP_BLANK_LINE = 2, /* a pair of brackets or a label counts 1 */
};

typedef enum {
  GW_CHARACTER_STRAY,
  GW_CHARACTER_SEPARATOR,
  GW_CHARACTER_PIECE,
  GW_CHARACTER_TILE,
} GwCharacterKind;

/* What each byte may be in a row of any puzzle that is written as a grid. */
typedef struct {
  guint8 kinds[256];
} GwAlphabet;

typedef enum {
  GW_PHRASE_END,
  GW_PHRASE_TEXT, /* which may yet prove to be a damaged row */
  GW_PHRASE_SIZE,
  GW_PHRASE_ROW, /* nothing but symbols, a tile among them */
} GwPhraseKind;

typedef struct {
  GwPhraseKind kind;
  GwSpan text;

  /* The size that it gives, or that text ends with; else -1. */
  int rows;
  int cols;

  int length;       /* in characters other than separators: its cells, if it is a row */
  int n_symbols;    /* of those */
  int n_tiles;      /* of those */
  int n_at_edge;    /* the most symbols in a row at its start or its end */
  gboolean uniform; /* one character over and over, like a rule or an ellipsis */
  gboolean uneven;  /* spaced so that there may be empty cells in it, or a second grid */

  /* Its surroundings, which gw-phrases.h fills in. */
  int gap; /* how far it is set off from the phrase before, by blank lines, brackets or labels */
  char marker;     /* the one of GW_MARKERS that was taken off its front, or NUL */
  gboolean alone;  /* its line holds nothing else, not even decoration */
  gboolean first;  /* on its line */
  gboolean beside; /* only spaces or a bar part it from a row before it on its line */
} GwPhrase;

void gw_alphabet_init(GwAlphabet *alphabet, const GwPuzzle *const *puzzles);

static inline GwCharacterKind
gw_alphabet_kind(const GwAlphabet *alphabet, char character)
{
  return alphabet->kinds[(guchar)character];
}

static inline gboolean
gw_alphabet_is_symbol(const GwAlphabet *alphabet, char character)
{
  return gw_alphabet_kind(alphabet, character) >= GW_CHARACTER_PIECE;
}

GwPhrase gw_phrase_measure(const GwAlphabet *alphabet, GwSpan text);

/* Whether at least half of it is symbols, a tile among them. */
gboolean gw_phrase_is_mostly_cells(const GwPhrase *phrase);

/* Whether it is a marker by itself: an empty comment line, or a row of one cell. */
gboolean gw_phrase_is_lone_marker(const GwPhrase *phrase);

/* Whether it could be a row of a grid so wide, sound or damaged. */
gboolean gw_phrase_fits(const GwPhrase *phrase, int width);
