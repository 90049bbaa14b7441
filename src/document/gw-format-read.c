/* Reads documents through JsonParser's signals. They give each value's line, and they give each
 * level as it ends, so those before a syntax error are kept and no tree of them all is built. */
#include "gw-format.h"
#include "gw-json-guard.h"
#include "gw-symbols.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

enum {
  IN_DOCUMENT = 1, /* depths */
  IN_LEVELS,
  IN_LEVEL,
  MAX_LEVEL_VALUES = 4 * GW_MAX_SIDE, /* no sound level has as many */
};

/* The required ones come first. */
static const char *const document_members[] = {"format", "version", "levels", NULL};
static const char *const level_members[] = {"puzzle", "rows", "pieces", "name", "note", NULL};

typedef struct {
  GwCollector *collector;
  GwSpan rest; /* from the start of the parser's line */
  int line;
  GHashTable *places; /* of the JsonNodes in hand */
  int depth;
  const char *starts[GW_MAX_DEPTH + 1];
  guint n_members[GW_MAX_DEPTH + 1];
  int n_values;     /* in this level */
  gboolean damaged; /* this level */
  const char *syntax_error;
  gboolean is_too_new;
} Reader;

static const char *
current_place(Reader *reader, JsonParser *parser)
{
  for (; reader->line < (int)json_parser_get_current_line(parser); reader->line++)
    gw_span_take_line(&reader->rest);
  return reader->rest.start;
}

/* `format` may quote `text`. Only a level's first fault is told. Returns FALSE. */
static gboolean
fail(Reader *reader, const char *place, const char *format, const char *text)
{
  g_autofree char *quoted = gw_excerpt(gw_span_of_string(text));

  if (!reader->damaged || reader->depth < IN_LEVEL)
    gw_collector_report(reader->collector, place, format, quoted);
  reader->damaged = TRUE;
  return FALSE;
}

static gboolean
fail_at(Reader *reader, JsonNode *node, const char *format, const char *text)
{
  return fail(reader, g_hash_table_lookup(reader->places, node), format, text);
}

/* These give an empty value after reporting one of another type. */

static const char *
get_string(Reader *reader, JsonNode *node)
{
  if (node != NULL && json_node_get_value_type(node) == G_TYPE_STRING)
    return json_node_get_string(node);
  if (node != NULL)
    fail_at(reader, node, "%s", _("Text in double quotes is expected here"));
  return "";
}

static guint
get_length(Reader *reader, JsonNode *node)
{
  if (JSON_NODE_HOLDS_ARRAY(node))
    return json_array_get_length(json_node_get_array(node));
  return fail_at(reader, node, "%s", _("A list in square brackets is expected here"));
}

static JsonNode *
get_element(JsonNode *array, int index)
{
  return json_array_get_element(json_node_get_array(array), index);
}

/* A whole number from 0, or else -1. */
static int
get_count(JsonNode *node)
{
  return json_node_get_value_type(node) == G_TYPE_INT64
             ? (int)CLAMP(json_node_get_int(node), -1, GW_HUGE_NUMBER)
             : -1;
}

static gboolean
has_members(Reader *reader, JsonObject *object, const char *const *names, int count)
{
  for (int i = 0; i < count; i++)
    if (!json_object_has_member(object, names[i]))
      return fail(reader, reader->starts[reader->depth], _("“%s” is missing"), names[i]);
  return TRUE;
}

static GwLevel *
read_rows(Reader *reader, JsonNode *node, const GwPuzzle *puzzle)
{
  int rows = (int)get_length(reader, node);
  int cols = rows > 0 ? (int)g_utf8_strlen(get_string(reader, get_element(node, 0)), -1) : 0;
  if (reader->damaged ||
      !gw_collector_check_size(reader->collector, g_hash_table_lookup(reader->places, node), puzzle,
                               rows, cols))
    return NULL;

  GwLevel *level = gw_level_new(puzzle, rows, cols);
  for (int row = 0; row < rows && !reader->damaged; row++) {
    g_autofree char *fault =
        gw_symbols_read_row(level, row, get_string(reader, get_element(node, row)));
    if (fault != NULL)
      fail_at(reader, get_element(node, row), "%s", fault);
  }
  return level;
}

static void
read_piece(Reader *reader, const char *id, JsonNode *node, GwLevel *level)
{
  const GwPuzzle *puzzle = level->puzzle;
  GwCell cell = GW_NOWHERE;
  int piece = 0;

  if (get_length(reader, node) == 2)
    cell = gw_level_cell(level, get_count(get_element(node, 0)), get_count(get_element(node, 1)));
  while (piece < gw_puzzle_n_level_pieces(puzzle) && !g_str_equal(puzzle->pieces[piece].id, id))
    piece++;

  if (piece == gw_puzzle_n_level_pieces(puzzle))
    fail_at(reader, node, _("This puzzle has no piece called “%s”"), id);
  else if (level->pieces[piece] != GW_NOWHERE)
    fail_at(reader, node, "%s", _(puzzle->pieces[piece].repeated));
  else if (cell == GW_NOWHERE)
    fail_at(reader, node, _("“%s” needs a row and a column inside the board"), id);
  else
    level->pieces[piece] = cell;
}

static void
read_pieces(Reader *reader, JsonNode *node, GwLevel *level)
{
  JsonObjectIter iter;
  const char *id;

  if (!JSON_NODE_HOLDS_OBJECT(node)) {
    fail_at(reader, node, "%s", _("An object in braces is expected here"));
    return;
  }
  json_object_iter_init_ordered(&iter, json_node_get_object(node));
  while (json_object_iter_next_ordered(&iter, &id, &node))
    read_piece(reader, id, node, level);
}

static void
read_level(Reader *reader, JsonObject *object)
{
  if (!has_members(reader, object, level_members, 2))
    return;

  JsonNode *id = json_object_get_member(object, "puzzle");
  const GwPuzzle *const *puzzle = reader->collector->puzzles;
  while (*puzzle != NULL && !g_str_equal((*puzzle)->id, get_string(reader, id)))
    puzzle++;
  if (*puzzle == NULL) {
    fail_at(reader, id, _("There is no puzzle called “%s”"), get_string(reader, id));
    return;
  }

  g_autoptr(GwLevel) level = read_rows(reader, json_object_get_member(object, "rows"), *puzzle);
  if (level == NULL)
    return;
  if (json_object_has_member(object, "pieces"))
    read_pieces(reader, json_object_get_member(object, "pieces"), level);
  const char *name = get_string(reader, json_object_get_member(object, "name"));
  const char *note = get_string(reader, json_object_get_member(object, "note"));
  if (!reader->damaged)
    gw_collector_add(reader->collector, reader->starts[IN_LEVEL], g_steal_pointer(&level), name,
                     note);
}

/* Nothing else is known about a later version, so refusing it forgets all that was found. */
static void
check_document_member(Reader *reader, const char *name, JsonNode *node, const char *place)
{
  if (g_str_equal(name, "levels")) {
    get_length(reader, node);
  } else if (g_str_equal(name, "format")) {
    if (json_node_get_value_type(node) != G_TYPE_STRING ||
        !g_str_equal(json_node_get_string(node), GW_FORMAT_NAME))
      fail(reader, place, _("The format of a document must be “%s”"), GW_FORMAT_NAME);
  } else if (get_count(node) > GW_FORMAT_VERSION) {
    reader->is_too_new = TRUE;
    gw_collector_refuse(reader->collector, place,
                        _("This document is in version %1$d of the format, and this Gridwright "
                          "reads up to version %2$d; open it in a newer Gridwright"),
                        get_count(node), GW_FORMAT_VERSION);
  } else if (get_count(node) < 1) {
    gw_collector_refuse(reader->collector, place, _("The version must be a whole number from 1"));
  }
}

/* Notes where a value begins. Returns whether to keep it: a hostile text could fill memory. */
static gboolean
note_value(Reader *reader, JsonParser *parser, JsonNode *node)
{
  gboolean nests = JSON_NODE_HOLDS_ARRAY(node) || JSON_NODE_HOLDS_OBJECT(node);
  const char *place = nests ? reader->starts[reader->depth + 1] : current_place(reader, parser);

  g_hash_table_insert(reader->places, node, (gpointer)place);
  return reader->n_values++ < MAX_LEVEL_VALUES;
}

static void
on_start(JsonParser *parser, Reader *reader)
{
  reader->starts[++reader->depth] = current_place(reader, parser);
  reader->n_members[reader->depth] = 0;
  if (reader->depth == IN_LEVEL) {
    reader->n_values = 0;
    reader->damaged = FALSE;
    g_hash_table_remove_all(reader->places);
  }
}

/* An unknown or repeated member is a fault, because saving would drop it. */
static void
on_member(JsonParser *parser, JsonObject *object, const char *name, Reader *reader)
{
  JsonNode *node = json_object_get_member(object, name);
  gboolean keep = note_value(reader, parser, node);
  gboolean repeated = json_object_get_size(object) == reader->n_members[reader->depth];

  if (reader->depth <= IN_LEVEL)
    keep = g_strv_contains(reader->depth == IN_DOCUMENT ? document_members : level_members, name);
  if (repeated || (!keep && reader->depth <= IN_LEVEL))
    fail_at(reader, node, _("“%s” is unknown here, or is given twice"), name);
  else if (reader->depth == IN_DOCUMENT)
    check_document_member(reader, name, node, g_hash_table_lookup(reader->places, node));

  if (!keep)
    json_object_remove_member(object, name);
  reader->n_members[reader->depth] = json_object_get_size(object);
}

static void
on_element(JsonParser *parser, JsonArray *array, int index, Reader *reader)
{
  guint last = json_array_get_length(array) - 1;
  JsonNode *node = json_array_get_element(array, last);
  gboolean keep = note_value(reader, parser, node);

  if (reader->depth == IN_LEVELS && !JSON_NODE_HOLDS_OBJECT(node))
    fail_at(reader, node, "%s", _("An object in braces is expected here"));
  if (reader->depth == IN_LEVELS || !keep)
    json_array_remove_element(array, last);
}

static void
on_array_end(JsonParser *parser, JsonArray *array, Reader *reader)
{
  reader->depth--;
}

static void
on_object_end(JsonParser *parser, JsonObject *object, Reader *reader)
{
  if (reader->depth == IN_DOCUMENT)
    has_members(reader, object, document_members, 3);
  else if (reader->depth == IN_LEVEL && !gw_collector_is_done(reader->collector))
    read_level(reader, object);
  reader->depth--;
}

/* The library's own words name its tokens, and differ between its versions. */
static void
on_error(JsonParser *parser, const GError *error, Reader *reader)
{
  current_place(reader, parser);
  if (error->code == JSON_PARSER_ERROR_MISSING_COMMA)
    reader->syntax_error = _("A comma or a closing bracket is missing after this");
  else if (error->code == JSON_PARSER_ERROR_TRAILING_COMMA)
    reader->syntax_error = _("There is a comma after the last item");
  else if (error->code == JSON_PARSER_ERROR_MISSING_COLON)
    reader->syntax_error = _("A colon is expected here");
  else
    reader->syntax_error = _("This is not valid JSON");
}

gboolean
gw_format_read(GwCollector *collector, GwSpan text)
{
  const char *fault;
  GwSpan safe = gw_json_guard(text, &fault);
  g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
  g_autoptr(JsonParser) parser = json_parser_new();
  g_autoptr(GError) error = NULL;
  Reader reader = {collector, safe, 1, places};

  g_object_connect(parser, "signal::array-start", on_start, &reader, "signal::object-start",
                   on_start, &reader, "signal::object-member", on_member, &reader,
                   "signal::array-element", on_element, &reader, "signal::array-end", on_array_end,
                   &reader, "signal::object-end", on_object_end, &reader, "signal::error", on_error,
                   &reader, NULL);
  json_parser_load_from_data(parser, safe.start, (gssize)gw_span_length(safe), &error);

  /* The parser fails at the end of a text that the guard has cut, too. */
  const char *place = gw_span_take_line(&reader.rest).start;
  gw_span_skip(&reader.rest, " \t\n");
  if (reader.syntax_error != NULL && (fault == NULL || !gw_span_is_empty(reader.rest)))
    gw_collector_report(collector, place, "%s", reader.syntax_error);
  else if (fault != NULL)
    gw_collector_report(collector, safe.end, "%s", fault);
  return !reader.is_too_new;
}
