#include "gw-json-guard.h"

#include "gw-reader.h"

#include <glib/gi18n.h>

/* The UTF-16 unit of a \u escape, or 0. */
static gunichar2
take_unit(GwSpan *text)
{
  if (!gw_span_take(text, "\\u") || gw_span_length(*text) < 4)
    return 0;

  g_autofree char *digits = g_strndup(text->start, 4);
  guint64 unit = 0;
  text->start += 4;
  return g_ascii_isxdigit(digits[1]) &&
                 g_ascii_string_to_unsigned(digits, 16, 1, G_MAXUINT16, &unit, NULL)
             ? unit
             : 0;
}

static gboolean
take_escape(GwSpan *text)
{
  if (gw_span_length(*text) > 1 && gw_is_one_of(text->start[1], "\"\\/bfnrt")) {
    text->start += 2;
    return TRUE;
  }

  gunichar2 unit = take_unit(text);
  if (g_unichar_validate(unit))
    return unit != 0;
  return unit < 0xdc00 && (take_unit(text) & 0xfc00) == 0xdc00;
}

/* These take a token and return its fault, or NULL. */

static const char *
take_string(GwSpan *text)
{
  for (text->start++; !gw_span_take(text, "\"");) {
    if ((guchar)gw_span_first(*text) < ' ')
      return gw_span_is_empty(*text) ? _("The document is cut short")
                                     : _("A closing quote is missing");
    if (*text->start != '\\')
      text->start++;
    else if (!take_escape(text))
      return _("A backslash is followed by something that stands for no character");
  }
  return NULL;
}

static const char *
take_word(GwSpan *text)
{
  const char *word = text->start;

  while (g_ascii_isalnum(gw_span_first(*text)) || gw_is_one_of(gw_span_first(*text), "+-."))
    text->start++;
  /* It would read 010 as 8. */
  gboolean has_base = text->start > word + 1 && word[0] == '0' && g_ascii_isalnum(word[1]);
  return text->start == word || has_base ? _("This is not valid JSON") : NULL;
}

GwSpan
gw_json_guard(GwSpan text, const char **fault)
{
  GwSpan rest = text;
  int depth = 0;

  gw_span_skip(&rest, " \t\n");
  *fault = gw_span_first(rest) == '{' ? NULL : _("An object in braces is expected here");
  while (*fault == NULL) {
    char next = gw_span_first(rest);
    depth += gw_is_one_of(next, "[{") - gw_is_one_of(next, "]}");

    GwSpan after = rest;
    if (next == '\0')
      *fault = _("The document is cut short");
    else if (depth > GW_MAX_DEPTH)
      *fault = _("Brackets are nested deeper than the limit of 64");
    else if (gw_is_one_of(next, "[]{},:"))
      after.start++;
    else
      *fault = next == '"' ? take_string(&after) : take_word(&after);
    if (*fault != NULL)
      break;

    rest = after;
    gw_span_skip(&rest, " \t\n");
    if (depth == 0) {
      *fault =
          gw_span_is_empty(rest) ? NULL : _("There is more text after the end of the document");
      break;
    }
  }
  return (GwSpan){text.start, rest.start};
}
