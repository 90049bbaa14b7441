#include "gw-save.h"

#include "gw-error.h"
#include "gw-files.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

/* A row can show a piece only if that hides neither a blocked tile nor another piece. */
static gboolean
is_drawn(const GwLevel *level, int piece)
{
  GwCell cell = level->pieces[piece];
  return gw_level_is_open(level, cell) && gw_level_piece_at(level, cell) == piece;
}

static JsonArray *
build_rows(const GwLevel *level)
{
  const GwPuzzle *puzzle = level->puzzle;
  JsonArray *rows = json_array_sized_new(level->rows);

  for (int row = 0; row < level->rows; row++) {
    char symbols[GW_MAX_SIDE + 1];
    for (int col = 0; col < level->cols; col++)
      symbols[col] = puzzle->tiles[level->tiles[row * level->cols + col]].symbol;
    symbols[level->cols] = '\0';
    for (int piece = 0; piece < gw_puzzle_n_level_pieces(puzzle); piece++)
      if (is_drawn(level, piece) && gw_level_row(level, level->pieces[piece]) == row)
        symbols[gw_level_col(level, level->pieces[piece])] = puzzle->pieces[piece].symbol;
    json_array_add_string_element(rows, symbols);
  }
  return rows;
}

static void
add_hidden_pieces(JsonObject *object, const GwLevel *level)
{
  for (int piece = 0; piece < gw_puzzle_n_level_pieces(level->puzzle); piece++) {
    GwCell cell = level->pieces[piece];
    if (cell == GW_NOWHERE || is_drawn(level, piece))
      continue;

    JsonArray *position = json_array_new();
    json_array_add_int_element(position, gw_level_row(level, cell));
    json_array_add_int_element(position, gw_level_col(level, cell));
    if (!json_object_has_member(object, "pieces"))
      json_object_set_object_member(object, "pieces", json_object_new());
    json_object_set_array_member(json_object_get_object_member(object, "pieces"),
                                 level->puzzle->pieces[piece].id, position);
  }
}

static void
add_text(JsonObject *object, const char *member, const char *text)
{
  /* One bad byte, say from a file's name, would damage the document. */
  g_autofree char *valid = g_utf8_make_valid(text, -1);

  if (*valid != '\0')
    json_object_set_string_member(object, member, valid);
}

static JsonNode *
build_level(const GwEntry *entry)
{
  g_autoptr(JsonObject) object = json_object_new();

  add_text(object, "puzzle", entry->level->puzzle->id);
  add_text(object, "name", entry->name);
  add_text(object, "note", entry->note);
  json_object_set_array_member(object, "rows", build_rows(entry->level));
  add_hidden_pieces(object, entry->level);
  return json_node_init_object(json_node_alloc(), object);
}

/* Indents a level's JSON to its place. JsonGenerator puts a space before each colon, which would
 * change every level of a file under version control, and leaves U+001F raw, which is not JSON. */
static void
append_level(GString *out, GwSpan json)
{
  while (!gw_span_is_empty(json)) {
    GwSpan line = gw_span_take_line(&json);
    const char *colon = gw_span_find(line, "\" : ");

    g_string_append(out, "\n    ");
    if (colon != NULL) {
      g_string_append_len(out, line.start, colon + 1 - line.start);
      line.start = colon + 2;
    }
    for (const char *raw; (raw = gw_span_find(line, "\x1f")) != NULL; line.start = raw + 1)
      g_string_append(g_string_append_len(out, line.start, raw - line.start), "\\u001f");
    g_string_append_len(out, line.start, (gssize)gw_span_length(line));
  }
}

/* A level at a time, as a tree of them all would take many times the memory of their text. */
GBytes *
gw_save_to_bytes(const GPtrArray *entries)
{
  g_autoptr(JsonGenerator) generator = json_generator_new();
  g_autoptr(GString) out = g_string_new(NULL);

  json_generator_set_pretty(generator, TRUE);
  g_string_printf(out, "{\n  \"format\": \"%s\",\n  \"version\": %d,\n  \"levels\": [",
                  GW_FORMAT_NAME, GW_FORMAT_VERSION);
  for (guint i = 0; i < entries->len && out->len <= GW_MAX_INPUT_BYTES; i++) {
    g_autoptr(JsonNode) level = build_level(entries->pdata[i]);
    json_generator_set_root(generator, level);

    g_autofree char *json = json_generator_to_data(generator, NULL);
    g_string_append(out, i > 0 ? "," : "");
    append_level(out, gw_span_of_string(json));
  }
  g_string_append(out, entries->len > 0 ? "\n  ]\n}\n" : "]\n}\n");
  return out->len <= GW_MAX_INPUT_BYTES ? g_string_free_to_bytes(g_steal_pointer(&out)) : NULL;
}

gboolean
gw_save_to_file(const GPtrArray *entries, GFile *file, const char *etag, char **new_etag,
                GError **error)
{
  /* No level takes under 70 bytes, so the limit on bytes covers the one on levels. */
  G_STATIC_ASSERT(GW_MAX_INPUT_BYTES / GW_MAX_INPUT_LEVELS < 70);
  g_autoptr(GBytes) bytes = gw_save_to_bytes(entries);

  if (bytes == NULL) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                        _("The document would be over the limit of 64 MiB and could not be opened "
                          "again; move some of its levels to another"));
    return FALSE;
  }
  return gw_file_replace(file, bytes, etag, new_etag, error);
}
