#include "gw-save.h"

#include "gw-error.h"
#include "gw-files.h"
#include "gw-json.h"
#include "gw-reader.h"

#include <glib/gi18n.h>

/* A row can show a piece only if that hides neither a blocked tile nor another piece. */
static gboolean
is_drawn(const GwLevel *level, int piece)
{
  GwCell cell = level->pieces[piece];
  return gw_level_is_open(level, cell) && gw_level_piece_at(level, cell) == piece;
}

static void
write_rows(GString *out, const GwLevel *level)
{
  const GwPuzzle *puzzle = level->puzzle;

  g_string_append(out, ",\n      \"rows\": [");
  for (int row = 0; row < level->rows; row++) {
    g_string_append(out, row == 0 ? "\n        " : ",\n        ");

    char symbols[GW_MAX_SIDE + 1];
    for (int col = 0; col < level->cols; col++)
      symbols[col] = puzzle->tiles[level->tiles[row * level->cols + col]].symbol;
    symbols[level->cols] = '\0';
    for (int piece = 0; piece < gw_puzzle_n_level_pieces(puzzle); piece++)
      if (is_drawn(level, piece) && gw_level_row(level, level->pieces[piece]) == row)
        symbols[gw_level_col(level, level->pieces[piece])] = puzzle->pieces[piece].symbol;
    gw_json_write_string(out, symbols);
  }
  g_string_append(out, "\n      ]");
}

static void
write_hidden_pieces(GString *out, const GwLevel *level)
{
  int count = 0;

  for (int piece = 0; piece < gw_puzzle_n_level_pieces(level->puzzle); piece++) {
    GwCell cell = level->pieces[piece];
    if (cell == GW_NOWHERE || is_drawn(level, piece))
      continue;
    g_string_append(out, count++ == 0 ? ",\n      \"pieces\": {" : ", ");
    gw_json_write_string(out, level->puzzle->pieces[piece].id);
    g_string_append_printf(out, ": [%d, %d]", gw_level_row(level, cell), gw_level_col(level, cell));
  }
  if (count > 0)
    g_string_append_c(out, '}');
}

static void
write_text(GString *out, const char *member, const char *text)
{
  if (*text == '\0')
    return;

  /* One bad byte, say from a file's name, would put the whole document's encoding in doubt. */
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_string_append_printf(out, ",\n      \"%s\": ", member);
  gw_json_write_string(out, valid);
}

/* Gives up as soon as the text is longer than `limit`. */
static GBytes *
write_document(const GPtrArray *entries, gsize limit)
{
  GString *out = g_string_new(NULL);

  g_string_printf(out, "{\n  \"format\": \"%s\",\n  \"version\": %d,\n  \"levels\": [",
                  GW_FORMAT_NAME, GW_FORMAT_VERSION);
  for (guint i = 0; i < entries->len && out->len <= limit; i++) {
    const GwEntry *entry = entries->pdata[i];
    g_string_append(out, i == 0 ? "\n" : ",\n");
    g_string_append(out, "    {\n      \"puzzle\": ");
    gw_json_write_string(out, entry->level->puzzle->id);
    write_text(out, "name", entry->name);
    write_text(out, "note", entry->note);
    write_rows(out, entry->level);
    write_hidden_pieces(out, entry->level);
    g_string_append(out, "\n    }");
  }
  g_string_append(out, entries->len > 0 ? "\n  ]\n}\n" : "]\n}\n");
  return g_string_free_to_bytes(out);
}

GBytes *
gw_save_to_bytes(const GPtrArray *entries)
{
  return write_document(entries, G_MAXSIZE);
}

gboolean
gw_save_to_file(const GPtrArray *entries, GFile *file, const char *etag, char **new_etag,
                GError **error)
{
  /* No level takes under 70 bytes, so the limit on bytes covers the one on levels. */
  G_STATIC_ASSERT(GW_MAX_INPUT_BYTES / GW_MAX_INPUT_LEVELS < 70);
  g_autoptr(GBytes) bytes = write_document(entries, GW_MAX_INPUT_BYTES);

  if (g_bytes_get_size(bytes) > GW_MAX_INPUT_BYTES) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                        _("The document would be over the limit of 64 MiB and could not be opened "
                          "again; move some of its levels to another"));
    return FALSE;
  }
  return gw_file_replace(file, bytes, etag, new_etag, error);
}
