#include "gw-wrapped-code.h"

#include "gw-json-guard.h"
#include "gw-patterns.h"
#include "gw-source.h"

#include <json-glib/json-glib.h>

/* A cell that is no Python, such as one that writes a sample input to a file. */
#define FOREIGN_CELL                                                                               \
  "\\A\\s*+%%(?:(?:write)?file\\b(?![^\\n]*\\.py\\b)|(?:bash|sh|shell|script|html|markdown)\\b)"

/* "%%time", "!pip install" and Colab's mounting of a drive are for the notebook itself. */
#define NOTEBOOK_LINE                                                                              \
  "(?m)^([ \\t]*+)(?=%%?[a-z]|!(?!=)|(?:from|import) google\\.colab\\b|drive\\.mount\\()"

static char *
replace(const char *text, const char *pattern, const char *replacement)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  char *result = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);

  /* Matching fails only at PCRE's own limits. */
  return result != NULL ? result : g_strdup(text);
}

static JsonNode *
member_of(JsonNode *node, const char *name)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT(node)
             ? json_object_get_member(json_node_get_object(node), name)
             : NULL;
}

static const char *
text_of(JsonNode *node)
{
  return node != NULL && json_node_get_value_type(node) == G_TYPE_STRING
             ? json_node_get_string(node)
             : "";
}

static void
append_line(JsonArray *lines, guint index, JsonNode *line, gpointer code)
{
  g_string_append(code, text_of(line));
}

/* A cell's source is a string, or a list of lines with their ends. */
static void
append_cell(JsonArray *cells, guint index, JsonNode *cell, gpointer code)
{
  JsonNode *source = member_of(cell, "source");
  g_autoptr(GString) text = g_string_new(NULL);

  if (source == NULL || !g_str_equal(text_of(member_of(cell, "cell_type")), "code"))
    return;
  if (JSON_NODE_HOLDS_ARRAY(source))
    json_array_foreach_element(json_node_get_array(source), append_line, text);
  else
    g_string_append(text, text_of(source));
  if (!gw_matches(FOREIGN_CELL, text->str))
    g_string_append_printf(code, "%s\n", text->str);
}

char *
gw_code_of_notebook(const char *json)
{
  g_autoptr(JsonParser) parser = json_parser_new();
  g_autoptr(GString) code = g_string_new(NULL);
  const char *fault;

  gw_json_guard(gw_span_of_string(json), &fault);
  if (fault != NULL || !json_parser_load_from_data(parser, json, -1, NULL))
    return NULL;

  JsonNode *cells = member_of(json_parser_get_root(parser), "cells");
  if (cells == NULL || !JSON_NODE_HOLDS_ARRAY(cells))
    return NULL;
  json_array_foreach_element(json_node_get_array(cells), append_cell, code);
  return replace(code->str, NOTEBOOK_LINE, "\\1pass # ");
}

static gboolean
append_entity(const GMatchInfo *match, GString *text, gpointer data)
{
  static const char *const named[][2] = {
      {"amp", "&"},  {"lt", "<"},   {"gt", ">"},      {"quot", "\""}, {"apos", "'"},
      {"nbsp", " "}, {"ensp", " "}, {"emsp", "    "}, {"Tab", "\t"},
  };
  g_autofree char *whole = g_match_info_fetch(match, 0);
  g_autofree char *name = g_match_info_fetch(match, 1);

  if (name[0] == '#') {
    gboolean is_hex = g_ascii_isalpha(name[1]);
    gunichar code = g_ascii_strtoull(name + 1 + is_hex, NULL, is_hex ? 16 : 10);
    g_string_append_unichar(text, code != 0 && g_unichar_validate(code) ? code : '?');
    return FALSE;
  }

  const char *meaning = whole;
  for (gsize i = 0; i < G_N_ELEMENTS(named); i++)
    if (g_str_equal(name, named[i][0]))
      meaning = named[i][1];
  g_string_append(text, meaning);
  return FALSE;
}

/* Where there are code blocks, what stands around them is prose. */
static char *
keep_code_blocks(const char *html)
{
  return g_regex_match_simple("<pre[ >]", html, G_REGEX_RAW | G_REGEX_CASELESS, 0)
             ? replace(html, "(?s)(?:\\A|</pre>).*?(?:<pre(?: [^<>]*+)?>\\n?|\\z)", "<p>")
             : g_strdup(html);
}

char *
gw_code_of_text(const char *text)
{
  g_autoptr(GwSource) pasted = gw_source_new_pasted(text);
  return g_strdup(pasted->text);
}

#define BLOCK "(?:p|div|li|tr|h\\d)"

char *
gw_code_of_page(const char *html)
{
  static const char *const steps[][2] = {
      /* Canvas heads the page with the assignment's name and the student's. */
      {"(?s)<(head|h1)>.*?(?:</\\1>|\\z)", ""},
      /* A line end beside a tag only lays the page's own source out. */
      {"(</?" BLOCK "(?: [^<>]*+)?>)\\n\\s*+", "\\1"},
      {"<br[^<>]*+>\\n?|(?:</?" BLOCK "(?: [^<>]*+)?>){1,8}+", "\n"},
      {"</?(?:html|body|span|code|a|b|i|u|em|strong|font|img|[ou]l|table|tbody|td|blockquote|"
       "!doctype)(?:\\s[^<>]*+)?>",
       ""},
      {"\\A\\s*\\n", ""},
  };
  g_autofree char *text = keep_code_blocks(html);

  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    g_autofree char *before = text;
    text = replace(before, steps[i][0], steps[i][1]);
  }

  g_autoptr(GRegex) entity =
      g_regex_new("&(#[0-9]{1,7}|#[xX][[:xdigit:]]{1,6}|[A-Za-z]{2,4});", G_REGEX_RAW, 0, NULL);
  g_autofree char *plain = g_regex_replace_eval(entity, text, -1, 0, 0, append_entity, NULL, NULL);
  return gw_code_of_text(plain);
}
