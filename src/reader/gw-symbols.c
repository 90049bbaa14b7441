#include "gw-symbols.h"

#include "gw-text.h"

#include <glib/gi18n.h>

char
gw_symbol_meant(const GwPuzzle *puzzle, GwNotation notation, char cell)
{
  if (notation == GW_NOTATION_QUERY)
    return (char)(cell == GW_QUERY_OPEN      ? puzzle->tiles[GW_TILE_OPEN].symbol
                  : cell == GW_QUERY_BLOCKED ? puzzle->tiles[GW_TILE_BLOCKED].symbol
                                             : '\0');
  if (gw_symbol_is_known(puzzle, cell))
    return cell;

  char other = (char)(g_ascii_isupper(cell) ? g_ascii_tolower(cell) : g_ascii_toupper(cell));
  return (char)(gw_symbol_is_known(puzzle, other) ? other : '\0');
}

gboolean
gw_puzzle_uses(const GwPuzzle *puzzle, GwNotation notation)
{
  for (const GwJudge *const *judge = puzzle->judges; *judge != NULL; judge++)
    if ((*judge)->notation == notation)
      return TRUE;
  return FALSE;
}

gboolean
gw_alphabet_init(GwAlphabet *alphabet, const GwPuzzle *const *puzzles, GwNotation notation)
{
  guint8 *kinds = alphabet->kinds;
  gboolean used = FALSE;

  *alphabet = (GwAlphabet){.kinds = {GW_CHARACTER_BREAK}};
  for (const char *p = " \t,;|\"'`"; *p != '\0'; p++)
    kinds[(guchar)*p] = GW_CHARACTER_SEPARATOR;
  for (const char *p = "\r\n/()[]{}"; *p != '\0'; p++)
    kinds[(guchar)*p] = GW_CHARACTER_BREAK;

  for (; *puzzles != NULL; puzzles++) {
    if (!gw_puzzle_uses(*puzzles, notation))
      continue;
    for (int cell = '!'; cell <= '~'; cell++) {
      char symbol = gw_symbol_meant(*puzzles, notation, (char)cell);
      if (symbol != '\0' && kinds[cell] != GW_CHARACTER_TILE)
        kinds[cell] =
            gw_symbol_tile(*puzzles, symbol) >= 0 ? GW_CHARACTER_TILE : GW_CHARACTER_PIECE;
    }
    /* The cells of a query are also published as rows. */
    if (notation == GW_NOTATION_GRID && gw_puzzle_uses(*puzzles, GW_NOTATION_QUERY))
      kinds[GW_QUERY_OPEN] = kinds[GW_QUERY_BLOCKED] = GW_CHARACTER_TILE;
    used = TRUE;
  }
  return used;
}

int
gw_symbols_fill_row(GwLevel *level, int row, const char *symbols)
{
  G_STATIC_ASSERT(GW_N_TILES == 2 && GW_TILE_BLOCKED == 1);
  const char open = level->puzzle->tiles[GW_TILE_OPEN].symbol;
  const char blocked = level->puzzle->tiles[GW_TILE_BLOCKED].symbol;
  const int cols = level->cols;

  /* Which tile comes next cannot be predicted, so the loop does not branch on it. */
  for (int col = 0; col < cols; col++) {
    int n_matches = (symbols[col] == open) + (symbols[col] == blocked);
    level->tiles[row * cols + col] = symbols[col] == blocked;
    if (G_LIKELY(n_matches > 0))
      continue;

    int piece = gw_symbol_piece(level->puzzle, symbols[col]);
    if (piece < 0 || level->pieces[piece] != GW_NOWHERE)
      return col;
    level->pieces[piece] = row * cols + col;
  }
  return cols;
}

char *
gw_symbols_read_row(GwLevel *level, int row, const char *symbols)
{
  const char *p = symbols;

  while (gw_symbol_is_known(level->puzzle, *p))
    p++;
  if (*p != '\0')
    return gw_symbols_explain(level->puzzle, g_utf8_get_char(p));
  if (p - symbols != level->cols)
    return gw_symbols_explain_length((int)(p - symbols), level->cols);

  int sound = gw_symbols_fill_row(level, row, symbols);
  return sound < level->cols ? gw_symbols_explain(level->puzzle, (gunichar)symbols[sound]) : NULL;
}

/* The piece whose letter is easily mistaken for this digit, or -1. */
static int
find_lookalike(const GwPuzzle *puzzle, gunichar character)
{
  static const char letter_of_digit[] = "OIZ  SG B ";
  gboolean is_digit = character >= '0' && character <= '9';
  return is_digit ? gw_symbol_piece(puzzle, letter_of_digit[character - '0']) : -1;
}

char *
gw_symbols_explain(const GwPuzzle *puzzle, gunichar character)
{
  if (character == g_utf8_get_char(GW_UNDECODED))
    return g_strdup(_("This row has bytes that are not UTF-8; save the file as UTF-8"));

  int repeated = character < 0x80 ? gw_symbol_piece(puzzle, (char)character) : -1;
  if (repeated >= 0)
    return g_strdup(_(puzzle->pieces[repeated].repeated));

  int meant = find_lookalike(puzzle, character);
  if (meant >= 0)
    /* Translators: "This row has the digit 0; the symbol for “Hole” is the letter O". */
    return g_strdup_printf(_("This row has the digit %1$c; the symbol for “%2$s” is the letter "
                             "%3$c"),
                           (char)character, _(puzzle->pieces[meant].name),
                           puzzle->pieces[meant].symbol);

  g_autofree char *stray = g_unichar_isprint(character)
                               ? g_ucs4_to_utf8(&character, 1, NULL, NULL, NULL)
                               : g_strdup_printf("U+%04X", character);
  return g_strdup_printf(_("This row has a stray “%s”"), stray);
}

char *
gw_symbols_explain_length(int length, int wanted)
{
  int off = ABS(length - wanted);
  return g_strdup_printf(
      length < wanted ? ngettext("This row is %1$d cell short: it has %2$d, not %3$d",
                                 "This row is %1$d cells short: it has %2$d, not %3$d", off)
                      : ngettext("This row is %1$d cell too long: it has %2$d, not %3$d",
                                 "This row is %1$d cells too long: it has %2$d, not %3$d", off),
      off, length, wanted);
}
