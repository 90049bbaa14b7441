#include "gw-plain.h"

enum {
  MAX_TAG_BYTES = 400,
};

typedef struct {
  const char *from;
  const char *to;
} Swap;

static gboolean
take_swap(GwSpan *text, GString *out, const Swap *swaps)
{
  for (; swaps->from != NULL; swaps++) {
    if (gw_span_take(text, swaps->from)) {
      g_string_append(out, swaps->to);
      return TRUE;
    }
  }
  return FALSE;
}

/* For the characters that Unicode itself does not map to ASCII, or NULL. */
static const char *
find_stand_in(gunichar character)
{
  static const struct {
    gunichar first;
    gunichar last;
    const char *text;
  } stand_ins[] = {
      {0x000b, 0x000c, "\r"},  /* a word processor's line and page breaks */
      {0x0085, 0x0085, "\r"},  /* next line */
      {0x00ab, 0x00ab, "\""},  /* « */
      {0x00bb, 0x00bb, "\""},  /* » */
      {0x00d7, 0x00d7, "x"},   /* × */
      {0x2010, 0x2015, "-"},   /* dashes */
      {0x2018, 0x201b, "'"},   /* single quotes */
      {0x201c, 0x201f, "\""},  /* double quotes */
      {0x2022, 0x2022, "-"},   /* bullet */
      {0x2028, 0x2029, "\r"},  /* line and paragraph separators */
      {0x2190, 0x2190, "<-"},  /* ← */
      {0x2212, 0x2212, "-"},   /* minus */
      {0x22ef, 0x22ef, "..."}, /* ⋯, the ellipsis of Korean word processors */
      {0x232a, 0x232a, ":"},   /* 〉 after a label */
      {0x2502, 0x2503, "|"},   /* upright lines of a box */
      {0x2500, 0x257f, "-"},   /* the rest of it */
      {0x3009, 0x3009, ":"},   /* 〉 again */
      {0x3164, 0x3164, " "},   /* Hangul filler */
      {0xfe00, 0xfe0f, ""},    /* variation selectors */
  };

  for (gsize i = 0; i < G_N_ELEMENTS(stand_ins) && character <= 0xffff; i++)
    if (character >= stand_ins[i].first && character <= stand_ins[i].last)
      return stand_ins[i].text;
  return g_unichar_type(character) == G_UNICODE_FORMAT ? "" : NULL;
}

static void
append_character(GString *out, gunichar character)
{
  const char *stand_in = find_stand_in(character);
  if (stand_in != NULL) {
    g_string_append(out, stand_in);
    return;
  }

  /* Wide forms, special spaces and ellipses decompose to ASCII. So do º and ², which are not meant
   * as o and 2. */
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gsize n_parts = 0;
  if (g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_OTHER_PUNCTUATION ||
      (character >= 0xff01 && character <= 0xff5e))
    n_parts = g_unichar_fully_decompose(character, TRUE, parts, G_N_ELEMENTS(parts));

  if (n_parts == 0)
    g_string_append_unichar(out, character);
  for (gsize i = 0; i < n_parts; i++)
    g_string_append_unichar(out, parts[i]);
}

/* Of a string literal or of Markdown, however many times it has been quoted. */
static void
take_escape(GwSpan *text, GString *out)
{
  static const Swap letters[] = {
      {"r\\n", "\r"}, {"r\\\\n", "\r"}, {"n", "\r"}, {"r", "\r"}, {"t", "\t"}, {NULL},
  };

  gw_span_skip(text, "\\");
  if (!take_swap(text, out, letters) && g_ascii_isalnum(gw_span_first(*text)))
    g_string_append_c(out, '\\');
}

static gboolean
take_entity(GwSpan *text, GString *out)
{
  static const Swap entities[] = {
      {"&nbsp;", " "}, {"&amp;", "&"},      {"&lt;", "<"},  {"&gt;", ">"},  {"&quot;", "\""},
      {"&apos;", "'"}, {"&hellip;", "..."}, {"&num;", "#"}, {"&ast;", "*"}, {NULL},
  };
  GwSpan rest = *text;
  if (!gw_span_take(&rest, "&#"))
    return take_swap(text, out, entities);

  guint base = gw_span_take(&rest, "x") ? 16 : 10;
  gunichar character = 0;
  for (; (guint)g_ascii_xdigit_value(gw_span_first(rest)) < base && character <= 0xffff;
       rest.start++)
    character = character * base + g_ascii_xdigit_value(*rest.start);
  if (!gw_span_take(&rest, ";") || character == 0 || !g_unichar_validate(character))
    return FALSE;

  append_character(out, character == '\n' ? GW_SOFT_BREAK : character);
  *text = rest;
  return TRUE;
}

/* Only tags known by name: other text in angle brackets may be a type, or damage. */
static gboolean
take_tag(GwSpan *text, GString *out)
{
  static const Swap marks[] = {{"<!--", ""}, {"<![CDATA[", ""}, {NULL}};
  static const Swap tags[] = {
      {"br", "\r"}, {"p", "\r"},   {"div", "\r"},  {"pre", "\r"}, {"tr", "\r"},  {"li", "\r"},
      {"td", "|"},  {"th", "|"},   {"code", ""},   {"span", ""},  {"table", ""}, {"tbody", ""},
      {"font", ""}, {"thead", ""}, {"strong", ""}, {"em", ""},    {"b", ""},     {NULL},
  };
  GwSpan rest = {text->start + 1, text->start + MIN(gw_span_length(*text), MAX_TAG_BYTES)};
  gboolean closing = gw_span_take(&rest, "/");
  GwSpan name = {rest.start, rest.start};

  while (name.end < rest.end && g_ascii_isalpha(*name.end))
    name.end++;
  const Swap *tag = tags;
  while (tag->from != NULL && !gw_span_is_word(name, tag->from))
    tag++;
  rest.start = name.end;
  if (tag->from == NULL || !gw_is_one_of(gw_span_first(rest), " />"))
    return take_swap(text, out, marks);

  while (!gw_span_is_empty(rest) && !gw_is_one_of(*rest.start, "<>\n"))
    rest.start++;
  if (!gw_span_take(&rest, ">"))
    return FALSE;
  /* Where one block ends and the next begins there is one break, not two. */
  if (closing || tag == tags || out->len == 0 || out->str[out->len - 1] != tag->to[0])
    g_string_append(out, tag->to);
  text->start = rest.start;
  return TRUE;
}

/* What a terminal takes for a colour. */
static gboolean
take_colour(GwSpan *text)
{
  GwSpan rest = *text;
  if (!gw_span_take(&rest, "\033["))
    return FALSE;
  gw_span_skip(&rest, "0123456789;");
  if (!gw_span_take(&rest, "m"))
    return FALSE;
  *text = rest;
  return TRUE;
}

static gboolean
is_ordinary(char character)
{
  return character == '\n' || (character >= ' ' && character <= '~' && character != '\\' &&
                               character != '&' && character != '<');
}

GBytes *
gw_plain_text(GwSpan text)
{
  GString *out = g_string_sized_new(gw_span_length(text));

  while (!gw_span_is_empty(text)) {
    const char *start = text.start;
    while (text.start < text.end && is_ordinary(*text.start))
      text.start++;

    if (text.start > start) {
      g_string_append_len(out, start, text.start - start);
    } else if (*start == '\\') {
      take_escape(&text, out);
    } else if (!(*start == '&' && take_entity(&text, out)) &&
               !(*start == '<' && take_tag(&text, out)) && !take_colour(&text)) {
      append_character(out, g_utf8_get_char(start));
      text.start = g_utf8_next_char(start);
    }
  }
  return g_string_free_to_bytes(out);
}
