#include "gw-markup.h"

#include <string.h>

/* A box keeps two of a character from becoming a dash or a quotation mark. */
static const char *const tex_escapes[][2] = {
    {"\\", "\\textbackslash{}"},
    {"{", "\\{"},
    {"}", "\\}"},
    {"$", "\\$"},
    {"&", "\\&"},
    {"#", "\\#"},
    {"_", "\\_"},
    {"%", "\\%"},
    {"^", "\\textasciicircum{}"},
    {"~", "\\textasciitilde{}"},
    {"<", "\\textless{}"},
    {">", "\\textgreater{}"},
    {"`", "\\mbox{`}"},
    {"''", "\\mbox{'}"},
    {"\"", "\\textquotedbl{}"},
    {"--", "\\mbox{-}"},
    {",,", "\\mbox{,}"},
    {"≤", "$\\le$"},
    {"×", "$\\times$"},
};

static const char *
find_tex_escape(const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS(tex_escapes); i++)
    if (g_str_has_prefix(text, tex_escapes[i][0]))
      return tex_escapes[i][1];
  return NULL;
}

void
gw_markup_append_text(GString *out, GwMarkup markup, const char *text)
{
  if (markup == GW_MARKUP_HTML) {
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_string_append(out, escaped);
    return;
  }

  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    const char *escape = find_tex_escape(text);
    if (escape != NULL)
      g_string_append(out, escape);
    else
      g_string_append_unichar(out, g_utf8_get_char(text));
  }
}

void
gw_markup_append_marked(GString *out, GwMarkup markup, const char *text)
{
  static const char *const code[][2] = {
      [GW_MARKUP_TEX] = {"\\texttt{", "}"}, [GW_MARKUP_HTML] = {"<code>", "</code>"}};
  static const char *const variable[][2] = {
      [GW_MARKUP_TEX] = {"$", "$"}, [GW_MARKUP_HTML] = {"<var>", "</var>"}};

  while (*text != '\0') {
    gboolean is_marked = *text == '`' || *text == '*';
    const char *const *marks = *text == '`' ? code[markup] : variable[markup];
    const char *end = is_marked ? strchr(text + 1, *text) : text + strcspn(text, "`*");
    g_assert(end != NULL);
    g_autofree char *piece = g_strndup(text + is_marked, end - text - is_marked);

    g_string_append(out, is_marked ? marks[0] : "");
    gw_markup_append_text(out, markup, piece);
    g_string_append(out, is_marked ? marks[1] : "");
    text = end + is_marked;
  }
}

char *
gw_one_line(const char *text)
{
  /* YAML forbids the two non-characters. */
  g_auto(GStrv) words = g_regex_split_simple("[\\p{Z}\\p{Cc}\\x{fffe}\\x{ffff}]++", text, 0, 0);
  return g_strstrip(g_strjoinv(" ", words));
}
