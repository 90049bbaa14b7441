#include "gw-json.h"

#include "gw-reader.h"

#include <glib/gi18n.h>
#include <string.h>

static const char escape_letters[] = "\"\\bfnrt/";
static const char escaped_characters[] = "\"\\\b\f\n\r\t/";

/* Whether a byte stands for itself in a string. */
static gboolean
is_literal(char byte)
{
  return byte != '"' && byte != '\\' && (guchar)byte >= ' ';
}

static char
peek(const GwJson *json)
{
  return (char)(json->fault == NULL && json->rest.start < json->rest.end ? *json->rest.start : 0);
}

static gboolean
fail(GwJson *json, const char *fault)
{
  if (json->fault == NULL)
    json->fault = json->rest.start < json->rest.end ? fault : _("The document is cut short");
  return FALSE;
}

static void
skip_space(GwJson *json)
{
  while (peek(json) == ' ' || peek(json) == '\n' || peek(json) == '\t')
    json->rest.start++;
}

static gboolean
accept(GwJson *json, char token)
{
  if (peek(json) != token)
    return FALSE;
  json->rest.start++;
  skip_space(json);
  return TRUE;
}

GwJson
gw_json_begin(GwSpan text)
{
  GwJson json = {.rest = text};
  skip_space(&json);
  return json;
}

void
gw_json_end(GwJson *json)
{
  if (json->rest.start < json->rest.end)
    fail(json, _("There is more text after the end of the document"));
}

static gboolean
next_item(GwJson *json, int index, char closer)
{
  if (accept(json, closer))
    return FALSE;
  return index == 0 || accept(json, ',') ||
         fail(json, _("A comma or a closing bracket is missing before this"));
}

gboolean
gw_json_next_element(GwJson *json, int index)
{
  if (index == 0 && !accept(json, '['))
    return fail(json, _("A list in square brackets is expected here"));
  return next_item(json, index, ']');
}

gboolean
gw_json_next_member(GwJson *json, int index, GString *name)
{
  if (index == 0 && !accept(json, '{'))
    return fail(json, _("An object in braces is expected here"));
  return next_item(json, index, '}') && gw_json_read_string(json, name) &&
         (accept(json, ':') || fail(json, _("A colon is expected here")));
}

/* The UTF-16 unit of a \u escape, or 0. */
static gunichar2
read_unit(GwJson *json)
{
  const char *escape = json->rest.start;
  int unit = 0;

  if (gw_span_length(json->rest) < strlen("\\u0000") || !gw_span_has_prefix(json->rest, "\\u"))
    return 0;
  for (const char *p = escape + 2; p < escape + 6; p++) {
    if (!g_ascii_isxdigit(*p))
      return 0;
    unit = unit * 16 + g_ascii_xdigit_value(*p);
  }
  json->rest.start += strlen("\\u0000");
  return (gunichar2)unit;
}

/* The character that an escape stands for, or 0. */
static gunichar
read_escape(GwJson *json)
{
  const char *letter =
      gw_span_length(json->rest) > 1 ? strchr(escape_letters, json->rest.start[1]) : NULL;
  if (letter != NULL) {
    json->rest.start += 2;
    return (gunichar)escaped_characters[letter - escape_letters];
  }

  gunichar2 units[2] = {read_unit(json)};
  if (g_unichar_validate(units[0]))
    return units[0];
  units[1] = read_unit(json);
  g_autofree gunichar *pair = g_utf16_to_ucs4(units, G_N_ELEMENTS(units), NULL, NULL, NULL);
  return pair != NULL ? pair[0] : 0;
}

gboolean
gw_json_read_string(GwJson *json, GString *value)
{
  if (peek(json) != '"')
    return fail(json, _("Text in double quotes is expected here"));
  if (value != NULL)
    g_string_truncate(value, 0);

  for (json->rest.start++;;) {
    const char *p = json->rest.start;
    while (p < json->rest.end && is_literal(*p))
      p++;
    if (value != NULL)
      g_string_append_len(value, json->rest.start, p - json->rest.start);
    json->rest.start = p;

    if (accept(json, '"'))
      return TRUE;
    if (peek(json) != '\\')
      return fail(json, _("A closing quote is missing"));
    gunichar character = read_escape(json);
    if (character == 0)
      return fail(json, _("A backslash is followed by something that stands for no character"));
    if (value != NULL)
      g_string_append_unichar(value, character);
  }
}

/* A number, true, false or null, as far as it goes. */
static GwSpan
peek_word(const GwJson *json)
{
  GwJson ahead = *json;
  while (g_ascii_isalnum(peek(&ahead)) || (peek(&ahead) != 0 && strchr("+-.", peek(&ahead))))
    ahead.rest.start++;
  return (GwSpan){json->rest.start, ahead.rest.start};
}

static void
pass_word(GwJson *json, GwSpan word, const char *fault)
{
  if (word.start == word.end)
    fail(json, fault);
  json->rest.start = word.end;
  skip_space(json);
}

int
gw_json_read_count(GwJson *json)
{
  GwSpan word = peek_word(json);
  GwSpan digits = word;
  int count = gw_span_take_number(&digits);

  if (digits.start != word.end)
    word.end = word.start;
  pass_word(json, word, _("A whole number is expected here"));
  return json->fault == NULL ? count : -1;
}

static void
skip_nested(GwJson *json, int depth)
{
  if (depth == GW_MAX_DEPTH) {
    fail(json, _("Brackets are nested deeper than the limit of 64"));
  } else if (peek(json) == '{') {
    for (int i = 0; gw_json_next_member(json, i, NULL); i++)
      skip_nested(json, depth + 1);
  } else if (peek(json) == '[') {
    for (int i = 0; gw_json_next_element(json, i); i++)
      skip_nested(json, depth + 1);
  } else if (peek(json) == '"') {
    gw_json_read_string(json, NULL);
  } else {
    pass_word(json, peek_word(json), _("A value is expected here"));
  }
}

void
gw_json_skip(GwJson *json)
{
  skip_nested(json, 0);
}

void
gw_json_write_string(GString *out, const char *text)
{
  g_string_append_c(out, '"');
  while (*text != '\0') {
    const char *run = text;
    while (is_literal(*text))
      text++;
    g_string_append_len(out, run, text - run);
    if (*text == '\0')
      break;

    const char *escaped = strchr(escaped_characters, *text);
    if (escaped != NULL)
      g_string_append_printf(out, "\\%c", escape_letters[escaped - escaped_characters]);
    else
      g_string_append_printf(out, "\\u%04x", (guint)*text);
    text++;
  }
  g_string_append_c(out, '"');
}
