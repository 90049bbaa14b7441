#include "gw-move-text.h"

#include "gw-position.h"

#include <string.h>

/* A count is set off from its moves, since "3R" could as well mean three of them. */
static const char heading_pattern[] = "^\\s*+(?:x=(?<col>[0-9]{1,6})&y=(?<row>[0-9]{1,6})&path="
                                      "|(?<row>[0-9]{1,6})\\s*+,\\s*+(?<col>[0-9]{1,6})"
                                      "|[0-9]++[\\s,]++(?=.))?";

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

char *
gw_read_moves(const char *text, int *row, int *col)
{
  g_autoptr(GRegex) heading = g_regex_new(heading_pattern, G_REGEX_DUPNAMES, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autoptr(GString) line = g_string_new(NULL);
  int heading_length = 0;

  *row = *col = -1;
  if (!g_utf8_validate(text, -1, NULL) || !g_regex_match(heading, text, 0, &match))
    return NULL;
  *row = fetch_number(match, "row");
  *col = fetch_number(match, "col");
  g_match_info_fetch_pos(match, 0, NULL, &heading_length);

  for (text += heading_length; *text != '\0'; text = g_utf8_next_char(text)) {
    gunichar symbol = g_utf8_get_char(text);
    if (direction_of(symbol) >= 0)
      g_string_append_c(line, gw_direction_letter(direction_of(symbol)));
    else if (!g_unichar_isspace(symbol) && strchr(",\"'[]", *text) == NULL)
      return NULL;
  }
  return g_string_free(g_steal_pointer(&line), FALSE);
}
