#include "gw-move-text.h"

#include "gw-position.h"

#include <string.h>

static int
direction_of(gunichar symbol)
{
  static const gunichar arrows[] = {0x2191, 0x2193, 0x2190, 0x2192};

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (symbol == arrows[direction])
      return direction;
  return symbol <= G_MAXINT8 ? gw_direction_from_letter((char)symbol) : -1;
}

static int
fetch_number(const GMatchInfo *match, const char *name)
{
  g_autofree char *digits = g_match_info_fetch_named(match, name);
  return digits != NULL && digits[0] != '\0' ? (int)g_ascii_strtoll(digits, NULL, 10) : -1;
}

/* Returns the text after what may stand before the moves. */
static const char *
read_heading(const char *text, const GwLevel *level, GwCell *start)
{
  g_autoptr(GRegex) heading = g_regex_new("^\\s*(?:x=(?<col>[0-9]{1,6})&y=(?<row>[0-9]{1,6})&path="
                                          "|(?<row>[0-9]{1,6})\\s*,\\s*(?<col>[0-9]{1,6})"
                                          "|[0-9]+)",
                                          G_REGEX_DUPNAMES, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int end = 0;

  *start = GW_NOWHERE;
  if (!g_regex_match(heading, text, 0, &match))
    return text;

  if (fetch_number(match, "row") >= 0) {
    *start = gw_level_cell(level, fetch_number(match, "row"), fetch_number(match, "col"));
    if (*start == GW_NOWHERE)
      *start = gw_level_area(level);
  }
  g_match_info_fetch_pos(match, 0, NULL, &end);
  return text + end;
}

char *
gw_parse_moves(const char *text, const GwLevel *level, GwCell *start)
{
  g_autoptr(GString) line = g_string_new(NULL);

  for (text = read_heading(text, level, start); *text != '\0'; text = g_utf8_next_char(text)) {
    gunichar symbol = g_utf8_get_char(text);
    if (direction_of(symbol) >= 0)
      g_string_append_c(line, gw_direction_letter(direction_of(symbol)));
    else if (!g_unichar_isspace(symbol) && strchr(",\"'[]", *text) == NULL)
      return NULL;
  }
  return line->len > 0 ? g_string_free(g_steal_pointer(&line), FALSE) : NULL;
}
