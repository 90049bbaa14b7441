/* The document format. */
#include "reading.h"

#include "gw-save.h"

#include <json-glib/json-glib.h>
#include <string.h>

#define HEAD "{\"format\": \"gridwright\",\n\"version\": 1,\n\"levels\": [\n"
#define SOUND "{\"puzzle\": \"fullboard\", \"rows\": [\".*\"]}"
/* A sound level on line 4, then one with these members from line 5 on. */
#define WITH(members) HEAD SOUND ",\n{" members "}]}"
#define MARBLE "\"puzzle\": \"marble\", "

static const Form forms[] = {
    {"empty", HEAD "]}", ""},
    {"any-order",
     "{\"levels\":[{\"rows\":[\".*\"],\"puzzle\":\"fullboard\"}],\"version\":1,\"format\":"
     "\"gridwright\"}",
     ".*"},
    {"saved-on-windows",
     "\xef\xbb\xbf{\"format\": \"gridwright\",\r\n\"version\": 1, \"levels\": [" SOUND "]}\r\n",
     ".*"},
    {"in-a-code-fence", "```json\n" HEAD SOUND "]}\n```\n", ".*"},
    {"newer", "{\"format\": \"gridwright\", \"levels\": [" SOUND "], \"new\": 1,\n\"version\": 2}",
     "!2 This document is in version 2 ~newer Gridwright"},
    {"no-version", "{\"format\": \"gridwright\", \"levels\": [" SOUND "]}",
     ".* !1 “version” is missing"},
    {"odd-version", "{\"format\": \"gridwright\", \"version\": 1.5}", "!1 The version must be~"},
    {"no-list", "{\"format\": \"gridwright\", \"version\": 1,\n\"levels\": 3}", "!2 A list~"},
    {"cut-short", HEAD SOUND ",\n{\"puzzle\": \"mar", ".* !5 The document is cut short"},
    {"missing-comma", HEAD SOUND "\n" SOUND "]}", ".* !4 A comma~"},
    {"merge-conflict", HEAD SOUND ",\n<<<<<<< HEAD\n" SOUND "]}", ".* !5 This is not valid JSON"},
    {"text-after", HEAD "]}\n" HEAD "]}", "!5 There is more text~"},
    {"short-row", WITH(MARBLE "\"rows\": [\n\"###\",\n\"##\"]"), ".* !7 This row is 1 cell short~"},
    {"stray", WITH(MARBLE "\"rows\": [\n\"#한#\"]"), ".* !6 This row has a stray “한”"},
    {"two-reds", WITH(MARBLE "\"rows\": [\"R\"],\n\"pieces\": {\"red\": [0, 0]}"),
     ".* !6 There is a second red marble"},
    {"piece-outside", WITH(MARBLE "\"rows\": [\".\"], \"pieces\": {\"red\": [0, 1]}"),
     ".* !5 “red” needs~"},
    {"unknown-piece", WITH(MARBLE "\"rows\": [\".\"], \"pieces\": {\"green\": [0, 0]}"),
     ".* !5 ~“green”"},
    {"unknown-puzzle", WITH("\"puzzle\": \"chess\", \"rows\": [\".\"]"), ".* !5 ~“chess”"},
    {"unknown-member", WITH(MARBLE "\"rows\": [\".\"],\n\"notes\": \"\""),
     ".* !6 “notes” is unknown~"},
    {"member-twice", WITH(MARBLE "\"rows\": [\".\"], \"rows\": [\"#\"]"), ".* !5 “rows” ~twice"},
    {"no-rows", WITH(MARBLE "\"rows\": []"), ".* !5 A level needs~"},
    {"wrong-type", WITH(MARBLE "\"rows\": [\".\"], \"name\": 7"), ".* !5 Text in double quotes~"},
    {"half-a-pair", WITH(MARBLE "\"rows\": [\".\"], \"name\": \"\\ud83d!\""), ".* !5 A backslash~"},
    {"nul", WITH(MARBLE "\"rows\": [\".\"], \"name\": \"a\\u0000b\""), ".* !5 A backslash~"},
    {"octal-escape", WITH(MARBLE "\"rows\": [\".\"], \"name\": \"\\377\""), ".* !5 A backslash~"},
    {"short-escape", WITH(MARBLE "\"rows\": [\".\"], \"name\": \"\\u41\""), ".* !5 A backslash~"},
    {"octal-number", WITH(MARBLE "\"rows\": [\".\"], \"pieces\": {\"red\": [00, 0]}"),
     ".* !5 ~not valid JSON"},
    {"comment", HEAD SOUND "\n// mine\n]}", ".* !5 ~not valid JSON"},
    {"single-quotes", WITH("'puzzle': 'marble'"), ".* !5 ~not valid JSON"},
    {"trailing-comma", HEAD SOUND ",\n]}", ".* !4 There is a comma after~"},
    {"two-faults", HEAD SOUND "\n" SOUND ",\n\"\\x\"]}", ".* !4 A comma~"},
    {"piece-twice",
     WITH(MARBLE "\"rows\": [\"..\"], \"pieces\": {\"red\": [0, 0], \"red\": [0, 1]}"),
     ".* !5 “red” ~twice"},
    {"levels-twice", HEAD SOUND "],\n\"levels\": []}", ".* !5 “levels” ~twice"},
    {"not-a-level", HEAD SOUND ",\n3]}", ".* !5 An object~"},
    {"format-mistyped", "{\"format\": \"Gridwright\", \"version\": 1, \"levels\": [" SOUND "]}",
     ".* !1 The format of a document must be “gridwright”"},
    {"format-misspelt", "{\"fromat\": \"gridwright\", \"version\": 1, \"levels\": [" SOUND "]}",
     ".* !1 “fromat” is unknown~!1 “format” is missing"},
    {"too-wide", WITH("\"puzzle\": \"platforms\", \"rows\": [\"11111111111111111\"]"),
     ".* !5 ~limit of 16"},
};

/* Documents in the first version must be read like this for ever. */
static void
test_version_1(void)
{
  g_autoptr(GFile) file = g_file_new_for_path(
      g_test_get_filename(G_TEST_DIST, "document", "version-1.gridwright", NULL));
  g_autoptr(GwReading) reading = gw_load_file(file, NULL, NULL);
  assert_summary(reading, "#####/#R.B#/#.O.#/##### R./.B 1@0 ../*.");

  const GwEntry *first = reading->entries->pdata[0];
  g_assert_true(reading->is_document);
  g_assert_cmpstr(first->name, ==, "<b>구슬</b> & \"co\"");
  g_assert_cmpstr(first->note, ==, "Two lines,\nthe second with a \\");
  g_assert_cmpint(level_at(reading, 1)->tiles[0], ==, GW_TILE_BLOCKED);

  g_autoptr(GBytes) written = gw_save_to_bytes(reading->entries);
  g_autoptr(GwReading) again = gw_load_bytes(written, NULL, NULL);
  assert_summary(again, "#####/#R.B#/#.O.#/##### R./.B 1@0 ../*.");

  /* A level that hides no piece keeps its lines, a row on each. */
  g_autoptr(GBytes) original = g_file_load_bytes(file, NULL, NULL, NULL);
  GwSpan kept = gw_span_of_bytes(original);
  kept.end = gw_span_find(kept, "\"pieces\"");
  g_assert_cmpmem(g_bytes_get_data(written, NULL), gw_span_length(kept), kept.start,
                  gw_span_length(kept));
}

static void
test_invalid_byte(void)
{
  g_autoptr(GwReading) reading =
      read_string(HEAD "{" MARBLE "\"rows\": [\".\"], \"name\": \"Задача café\"},\n"
                       "{" MARBLE "\"rows\": [\"#\"], \"name\": \"caf\xe9\"}]}");

  assert_summary(reading, ". # !5 A document must be UTF-8~");
  g_assert_false(reading->is_document);
  g_assert_cmpstr(((const GwEntry *)reading->entries->pdata[0])->name, ==, "Задача café");
}

static void
test_utf16(void)
{
  gsize size;
  char *data = g_convert(HEAD SOUND "]}", -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
  g_autoptr(GwReading) reading = gw_load_bytes(bytes, NULL, NULL);

  assert_summary(reading, ".* !1 A document must be UTF-8~");
}

static void
test_many_rows(void)
{
  g_autoptr(GString) text = g_string_new(HEAD "{\"rows\": [\".\"");
  for (int i = 0; i < 5 * GW_MAX_SIDE; i++)
    g_string_append(text, ", \".\"");
  g_string_append(text, "], \"puzzle\": \"fullboard\"},\n" SOUND "]}");

  g_autoptr(GwReading) reading = read_string(text->str);
  assert_summary(reading, ".* !4 ~limit of 2048~");
}

static void
test_damaged_is_not_replaced(void)
{
  g_autoptr(GwReading) damaged = read_string(WITH(MARBLE "\"rows\": []"));
  g_autoptr(GwReading) newer = read_string("{\"format\": \"gridwright\", \"version\": 2}");
  g_autoptr(GwReading) empty = read_string(HEAD "]}");

  g_assert_false(damaged->is_document);
  g_assert_false(newer->is_document);
  g_assert_true(empty->is_document);
}

static void
test_deep(void)
{
  g_autofree char *brackets = g_strnfill(1000000, '[');
  g_autofree char *text = g_strconcat(HEAD, brackets, NULL);
  g_autoptr(GwReading) reading = read_string(text);
  assert_summary(reading, "!4 ~limit of 64");
}

static void
test_escapes(void)
{
  g_autoptr(GwReading) reading =
      read_string(WITH(MARBLE "\"rows\": [\"\\u002e\"], \"name\": \"\\ud83d\\ude00\\uac00\\/\""));
  g_assert_cmpstr(((const GwEntry *)reading->entries->pdata[1])->name, ==, "😀가/");
}

static void
test_name_that_is_not_utf8(void)
{
  g_autoptr(GwLevel) level = support_level("fullboard", ".");
  g_autoptr(GPtrArray) entries = gw_entry_array_new();
  g_ptr_array_add(entries, gw_entry_new(level, "\xb0\xa1", "é"));

  g_autoptr(GBytes) bytes = gw_save_to_bytes(entries);
  g_autoptr(GwReading) reading = gw_load_bytes(bytes, NULL, NULL);
  g_assert_cmpstr(((const GwEntry *)reading->entries->pdata[0])->note, ==, "é");
}

static char *
random_text(GRand *rand)
{
  GString *text = g_string_new(NULL);

  for (int n = g_rand_int_range(rand, 0, 12); n > 0; n--)
    g_string_append_unichar(text, g_rand_int_range(rand, 1, g_rand_boolean(rand) ? 0x80 : 0xd800));
  return g_string_free(text, FALSE);
}

/* Pieces may be missing, on blocked tiles or on one another. */
static GwEntry *
random_entry(const GwPuzzle *puzzle, GRand *rand)
{
  g_autoptr(GwLevel) finished = support_random_level(puzzle, rand, 3);
  g_autoptr(GwLevel) level = gw_level_copy(finished);
  g_autofree char *name = random_text(rand);
  g_autofree char *note = random_text(rand);

  for (int piece = 0; piece < gw_puzzle_n_level_pieces(puzzle); piece++)
    level->pieces[piece] = g_rand_int_range(rand, GW_NOWHERE, gw_level_area(level));
  return gw_entry_new(level, name, note);
}

static void
test_round_trip(gconstpointer puzzle)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(GPtrArray) entries = gw_entry_array_new();
  while (entries->len < 1000)
    g_ptr_array_add(entries, random_entry(puzzle, rand));

  g_autoptr(GBytes) bytes = gw_save_to_bytes(entries);
  g_autoptr(GwReading) reading = gw_load_bytes(bytes, NULL, NULL);
  g_autoptr(JsonParser) oracle = json_parser_new();
  g_assert_true(json_parser_load_from_data(oracle, g_bytes_get_data(bytes, NULL),
                                           (gssize)g_bytes_get_size(bytes), NULL));
  JsonArray *levels =
      json_object_get_array_member(json_node_get_object(json_parser_get_root(oracle)), "levels");

  g_assert_true(reading->is_document);
  g_assert_cmpuint(reading->entries->len, ==, entries->len);
  for (guint i = 0; i < entries->len; i++) {
    const GwEntry *entry = entries->pdata[i];
    const GwEntry *copy = reading->entries->pdata[i];
    JsonObject *object = json_array_get_object_element(levels, i);
    g_assert_true(gw_level_equal(copy->level, entry->level));
    g_assert_cmpstr(copy->name, ==, entry->name);
    g_assert_cmpstr(copy->note, ==, entry->note);
    g_assert_cmpstr(json_object_get_string_member_with_default(object, "name", ""), ==,
                    entry->name);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_forms("/document/forms", forms, G_N_ELEMENTS(forms));
  g_test_add_func("/document/version-1", test_version_1);
  g_test_add_func("/document/damaged-is-not-replaced", test_damaged_is_not_replaced);
  g_test_add_func("/document/invalid-byte", test_invalid_byte);
  g_test_add_func("/document/utf-16", test_utf16);
  g_test_add_func("/document/many-rows", test_many_rows);
  g_test_add_func("/document/deep", test_deep);
  g_test_add_func("/document/escapes", test_escapes);
  g_test_add_func("/document/name-that-is-not-utf8", test_name_that_is_not_utf8);
  support_add_for_each_puzzle("/document/round-trip", test_round_trip);
  return g_test_run();
}
