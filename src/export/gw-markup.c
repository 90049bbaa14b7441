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

/* g_str_has_prefix() would measure all the rest of the text, for each character. */
static const char *
find_tex_escape(const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS(tex_escapes); i++)
    if (strncmp(text, tex_escapes[i][0], strlen(tex_escapes[i][0])) == 0)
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

/* Unicode keeps these out of texts, and YAML and XML refuse some. */
static gboolean
is_noncharacter(gunichar c)
{
  return (c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe;
}

char *
gw_one_line(const char *text)
{
  GString *line = g_string_new(NULL);

  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    gunichar c = g_utf8_get_char(text);
    if (!g_unichar_isspace(c) && !g_unichar_iscntrl(c) && !is_noncharacter(c))
      g_string_append_unichar(line, c);
    else if (line->len > 0 && line->str[line->len - 1] != ' ')
      g_string_append_c(line, ' ');
  }
  return g_strchomp(g_string_free(line, FALSE));
}
