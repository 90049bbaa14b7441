#include "gw-web-page.h"

#include "gw-error.h"
#include "gw-markup.h"
#include "gw-package.h"
#include "gw-palette.h"
#include "gw-public-name.h"
#include "gw-web-files.h"
#include "gw-web-words.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  ID_LENGTH = 16
};

const char *const gw_web_page_endings[] = {"html", "htm", NULL};

/* The objects here are those that web/game.js describes. */
static JsonObject *
describe_puzzle(const GwPuzzle *puzzle)
{
  JsonObject *object = json_object_new();
  JsonArray *tiles = json_array_new();
  JsonArray *pieces = json_array_new();

  for (int tile = 0; tile < GW_N_TILES; tile++)
    json_array_add_string_element(tiles, _(puzzle->tiles[tile].name));
  for (const GwPieceKind *kind = puzzle->pieces; kind < puzzle->pieces + puzzle->n_pieces; kind++) {
    JsonObject *piece = json_object_new();

    json_object_set_string_member(piece, "symbol", (const char[]){kind->symbol, '\0'});
    json_object_set_string_member(piece, "name", _(kind->name));
    json_object_set_int_member(piece, "hue", kind->hue);
    json_object_set_boolean_member(piece, "isHole", kind->look == GW_PIECE_LOOK_HOLE);
    json_object_set_boolean_member(piece, "hasRibbon", kind->path_look == GW_PATH_LOOK_RIBBON);
    json_array_add_object_element(pieces, piece);
  }
  json_object_set_string_member(object, "name", _(puzzle->name));
  json_object_set_string_member(object, "summary", _(puzzle->summary));
  json_object_set_string_member(object, "rules", puzzle->rules != NULL ? _(puzzle->rules) : "");
  json_object_set_string_member(object, "failure",
                                puzzle->failure != NULL ? _(puzzle->failure) : "");
  json_object_set_int_member(object, "players", puzzle->n_players);
  json_object_set_boolean_member(object, "choosesStart", puzzle->chooses_start);
  json_object_set_boolean_member(object, "floats", puzzle->look == GW_BOARD_LOOK_PLATFORMS);
  json_object_set_array_member(object, "tiles", tiles);
  json_object_set_array_member(object, "pieces", pieces);
  return object;
}

/* Ticks are kept under it, so they outlast a new name or order, and not a change to the board. */
static char *
identify(const GwLevel *level)
{
  g_autofree char *sketch = gw_level_to_sketch(level);
  g_autofree char *text = g_strjoin(" ", level->puzzle->id, sketch, NULL);
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

  return g_strndup(sum, ID_LENGTH);
}

/* Without control characters, but for the ends of lines. */
static char *
plain_note(const char *note)
{
  g_auto(GStrv) lines = g_strsplit(note, "\n", 0);

  for (GStrv line = lines; *line != NULL; line++) {
    g_autofree char *raw = *line;
    *line = gw_one_line(raw);
  }
  return g_strstrip(g_strjoinv("\n", lines));
}

static JsonArray *
list_moves(const GwSolution *solution)
{
  JsonArray *moves = json_array_new();

  if (solution->start != GW_NOWHERE)
    json_array_add_int_element(moves, gw_move_start_at(solution->start));
  for (int i = 0; i < solution->moves; i++)
    json_array_add_int_element(moves, gw_direction_from_letter(solution->line[i]));
  return moves;
}

static JsonObject *
describe_level(const GwEntry *entry, guint index, const GwSolution *solution,
               const GwWebPageOptions *options)
{
  const GwLevel *level = entry->level;
  gboolean solved = solution->status == GW_STATUS_SOLVED;
  JsonObject *object = json_object_new();
  JsonArray *pieces = json_array_new();
  g_autofree char *id = identify(level);
  g_autofree char *public_name = gw_entry_public_name(entry, index);
  g_autofree char *name = gw_one_line(public_name);
  g_autofree char *note = plain_note(options->shows_notes ? entry->note : "");
  g_autofree char *tiles = g_strnfill(gw_level_area(level), '0');

  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    tiles[cell] = gw_level_is_open(level, cell) ? '0' : '1';
  for (int piece = 0; piece < level->puzzle->n_pieces; piece++)
    json_array_add_int_element(pieces, level->pieces[piece]);

  json_object_set_string_member(object, "id", id);
  json_object_set_string_member(object, "puzzle", level->puzzle->id);
  json_object_set_string_member(object, "name", name);
  json_object_set_string_member(object, "note", note);
  json_object_set_int_member(object, "rows", level->rows);
  json_object_set_int_member(object, "cols", level->cols);
  json_object_set_string_member(object, "tiles", tiles);
  json_object_set_array_member(object, "pieces", pieces);
  json_object_set_int_member(object, "fewest", solved ? solution->moves : -1);
  if (solved && options->with_solutions)
    json_object_set_array_member(object, "line", list_moves(solution));
  return object;
}

/* The page replies with the search of the judge's own solution, and no later position of a game
 * costs that more than the first. */
static gboolean
check_replies(const GwLevel *level, GError **error)
{
  if (level->puzzle->n_players == 1 || level->puzzle->judges[0]->solution_load(level) <= 1)
    return TRUE;
  g_set_error_literal(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                      _("This game is too large for a web page to play perfectly"));
  return FALSE;
}

static gboolean
add_level(JsonArray *levels, const GwEntry *entry, const GwWebPageOptions *options,
          GCancellable *cancellable, GError **error)
{
  if (!gw_level_is_finished(entry->level, error) || !gw_level_is_ordinary(entry->level, error) ||
      !check_replies(entry->level, error))
    return FALSE;

  g_auto(GwSolution) solution =
      gw_solution_table_solve(options->known, entry->level, options->limits, cancellable);
  if (!gw_solution_check_proved(&solution, error))
    return FALSE;
  json_array_add_object_element(
      levels, describe_level(entry, json_array_get_length(levels), &solution, options));
  return TRUE;
}

/* With no "<", nothing in it can end the element that holds it. */
static char *
write_pack(JsonArray *levels, const GPtrArray *puzzles, JsonObject *words)
{
  g_autoptr(JsonObject) pack = json_object_new();
  g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), pack);
  JsonObject *described = json_object_new();

  for (guint i = 0; i < puzzles->len; i++) {
    const GwPuzzle *puzzle = puzzles->pdata[i];
    json_object_set_object_member(described, puzzle->id, describe_puzzle(puzzle));
  }
  json_object_set_object_member(pack, "words", json_object_ref(words));
  json_object_set_object_member(pack, "puzzles", described);
  json_object_set_array_member(pack, "levels", json_array_ref(levels));

  g_autofree char *json = json_to_string(root, FALSE);
  g_auto(GStrv) pieces = g_strsplit(json, "<", 0);
  return g_strjoinv("\\u003c", pieces);
}

static GString *
append_file(GString *out, const char *name)
{
  g_autofree char *path = g_strconcat("/web/", name, NULL);
  g_autoptr(GBytes) bytes = g_resource_lookup_data(gw_web_files_get_resource(), path, 0, NULL);

  return g_string_append(out, g_bytes_get_data(bytes, NULL));
}

static char *
write_script(const GPtrArray *puzzles)
{
  GString *script = append_file(g_string_new(NULL), "game.js");

  for (guint i = 0; i < puzzles->len; i++) {
    const GwPuzzle *puzzle = puzzles->pdata[i];
    g_autofree char *rules = gw_package_text(puzzle->judges[0], "rules.js");
    g_string_append(script, rules);
  }
  append_file(script, "board.js");
  return g_string_free(append_file(script, "page.js"), FALSE);
}

static void
append_palette(GString *style, const GwPalette *palette)
{
  const struct {
    const char *name;
    GwColor color;
  } colors[] = {
      {"frame", palette->frame},         {"floor-0", palette->floor[0]},
      {"floor-1", palette->floor[1]},    {"wall", palette->wall},
      {"wall-side", palette->wall_side}, {"chasm", palette->chasm},
      {"platform", palette->platform},   {"platform-side", palette->platform_side},
      {"hole", palette->hole},           {"hole-rim", palette->hole_rim},
      {"hue-0", palette->pieces[0]},     {"hue-1", palette->pieces[1]},
      {"hue-2", palette->pieces[2]},     {"hue-3", palette->pieces[3]},
      {"ribbon-0", palette->ribbon[0]},  {"ribbon-1", palette->ribbon[1]},
      {"ribbon-2", palette->ribbon[2]},  {"ink", palette->ink},
      {"good", palette->good},           {"alert", palette->alert},
  };

  g_string_append(style, ":root {\n");
  for (gsize i = 0; i < G_N_ELEMENTS(colors); i++)
    g_string_append_printf(style, "  --%s: #%02lx%02lx%02lx;\n", colors[i].name,
                           lround(colors[i].color.red * 255), lround(colors[i].color.green * 255),
                           lround(colors[i].color.blue * 255));
  g_string_append(style, "}\n");
}

static char *
write_style(void)
{
  GString *style = g_string_new(NULL);

  append_palette(style, gw_palette(FALSE));
  g_string_append(style, "@media (prefers-color-scheme: dark) {\n");
  append_palette(style, gw_palette(TRUE));
  g_string_append(style, "}\n");
  return g_string_free(append_file(style, "page.css"), FALSE);
}

static char *
choose_title(const char *wanted, const GPtrArray *puzzles)
{
  const GwPuzzle *first = puzzles->pdata[0];
  g_autofree char *valid = g_utf8_make_valid(wanted != NULL ? wanted : "", -1);
  g_autofree char *line = gw_one_line(valid);

  return g_strdup(line[0] != '\0' ? line : puzzles->len == 1 ? _(first->name) : _("Puzzles"));
}

/* Fills each {{key}} of page.html in one pass, so that a user's text is never taken for one. */
static GBytes *
write_page(JsonArray *levels, const GPtrArray *puzzles, const char *wanted_title)
{
  g_autoptr(GString) form = append_file(g_string_new(NULL), "page.html");
  g_auto(GStrv) pieces = g_regex_split_simple("\\{\\{(\\w+)\\}\\}", form->str, 0, 0);
  g_autoptr(JsonObject) words = gw_web_words();
  g_autofree char *title = choose_title(wanted_title, puzzles);
  GString *page = g_string_new(pieces[0]);

  for (GStrv key = pieces + 1; *key != NULL; key += 2) {
    g_autofree char *code = g_str_equal(*key, "style")    ? write_style()
                            : g_str_equal(*key, "script") ? write_script(puzzles)
                            : g_str_equal(*key, "pack")   ? write_pack(levels, puzzles, words)
                                                          : NULL;
    if (code != NULL)
      g_string_append(page, code);
    else
      gw_markup_append_text(
          page, GW_MARKUP_HTML,
          g_str_equal(*key, "title") ? title : json_object_get_string_member(words, *key));
    g_string_append(page, key[1]);
  }
  return g_string_free_to_bytes(page);
}

GBytes *
gw_web_page_make(const GPtrArray *entries, const GwWebPageOptions *options, GwProgress *progress,
                 GCancellable *cancellable, GError **error)
{
  g_autoptr(JsonArray) levels = json_array_new();
  g_autoptr(GPtrArray) puzzles = g_ptr_array_new();

  if (entries->len > GW_MOST_WEB_PAGE_LEVELS) {
    g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                _("a web page holds at most %1$d levels, and these are %2$u"),
                GW_MOST_WEB_PAGE_LEVELS, entries->len);
    return NULL;
  }
  for (guint i = 0; i < entries->len; i++) {
    const GwEntry *entry = entries->pdata[i];
    g_autoptr(GError) fault = NULL;

    gw_progress_report(progress, (double)i / entries->len, _("Solving level %1$u of %2$u"), i + 1,
                       entries->len);
    gboolean added = add_level(levels, entry, options, cancellable, &fault);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;
    if (!added)
      options->on_fault(i, fault, options->data);
    else if (!g_ptr_array_find(puzzles, entry->level->puzzle, NULL))
      g_ptr_array_add(puzzles, (gpointer)entry->level->puzzle);
  }
  if (puzzles->len > 0)
    return write_page(levels, puzzles, options->title);
  g_set_error_literal(error, GW_ERROR, GW_ERROR_INPUT, _("no level is left for the page"));
  return NULL;
}
