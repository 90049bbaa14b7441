/* Random levels survive random decoration, and damage to a row is never misread or passed over. */
#include "reading.h"

#include <string.h>

#define PICK(rand, array) ((array)[g_rand_int_range(rand, 0, G_N_ELEMENTS(array))])

enum {
  N_LEVELS = 3,
  MAX_SIDE = 7,
};

typedef struct {
  const char *before;
  const char *after;
} Wrap;

/* One way to write levels down. */
typedef struct {
  gboolean sized;
  const char *separator; /* between cells */
  Wrap cell;
  Wrap row;
  Wrap block; /* whole lines around a level */
  const char *prefix;
  const char *line_end;
  const char *encoding;
  Wrap list;
  gboolean named;
  gboolean row_a_line;
  gboolean lower_case;
  gboolean ellipses;
} Style;

static gboolean
chance(GRand *rand, int one_in)
{
  return g_rand_int_range(rand, 0, one_in) == 0;
}

static Style
random_style(GRand *rand)
{
  static const char *const separators[] = {"", "", "", " ", "\t", ",", ", "};
  static const Wrap rows[] = {{"", ""},     {"", ""},          {"", "  "},         {"\"", "\","},
                              {"'", "'"},   {"\"", "\\n\" +"}, {"add(\"", "\");"}, {"“", "”"},
                              {"", "<br>"}, {"", "\u00a0"},    {"\u200b", ""},     {"", "\n"}};
  static const Wrap blocks[] = {{"", "\n"},
                                {"Example\n", "Answer\n12\n\n"},
                                {"예제 입력\n", "예제 출력\n-1\n"},
                                {"```text\n", "```\n"},
                                {"## Input\n\n", "\nSo it goes...\n\n---\n"},
                                {"\n\n", "Case 1: 4\n"}};
  static const char *const prefixes[] = {"",   "",   "",    "  ",   "\t",  "//", "// ",
                                         "# ", "> ", " * ", "> > ", "-- ", "#",  "; "};
  static const char *const line_ends[] = {"\n", "\n", "\r\n", "\r"};
  static const char *const encodings[] = {"UTF-8", "UTF-8", "UTF-16", "UTF-32", "CP949"};
  static const Wrap lists[] = {
      {"[", "]"}, {"{", "}"}, {"(", ")"}, {"listOf(", ")"}, {"vec![", "]"}};

  Style style = {
      .sized = !chance(rand, 3),
      .separator = PICK(rand, separators),
      .cell = {"", ""},
      .row = PICK(rand, rows),
      .block = PICK(rand, blocks),
      .prefix = PICK(rand, prefixes),
      .line_end = PICK(rand, line_ends),
      .encoding = PICK(rand, encodings),
      .list = PICK(rand, lists),
      .named = chance(rand, 2),
      .row_a_line = chance(rand, 2),
      .lower_case = chance(rand, 5),
      .ellipses = chance(rand, 5),
  };
  if (chance(rand, 6)) {
    style.separator = ", ";
    style.cell = (Wrap){"'", "'"};
    style.row = (Wrap){"[", "],"};
  }
  /* Without a mark, only ASCII survives in a row. */
  if (g_str_equal(style.encoding, "CP949")) {
    style.ellipses = FALSE;
    style.row = g_str_is_ascii(style.row.before) ? style.row : rows[0];
  }
  /* A comment mark that could be a cell takes a size line to tell, unless a space sets it off. */
  if (strpbrk(style.prefix, "#*") != NULL && (*style.separator != '\0' || style.prefix[1] == '\0'))
    style.sized = TRUE;
  return style;
}

static gboolean
is_grid(const GwLevel *level)
{
  return level->puzzle->judges[0]->notation == GW_NOTATION_GRID;
}

/* Whether its rows show that they are a level even after one of them has been damaged. */
static gboolean
speaks_for_itself(const GwLevel *level)
{
  int n_mixed_rows = 0;

  for (int row = 0; row < level->rows; row++) {
    const guint8 *tiles = level->tiles + (gsize)row * level->cols;
    gboolean has_floor = FALSE;
    for (int col = 0; col < level->cols; col++)
      has_floor |= !tiles[col] && gw_level_piece_at(level, row * level->cols + col) < 0;
    n_mixed_rows += has_floor && memchr(tiles, GW_TILE_BLOCKED, level->cols) != NULL;
  }
  return level->cols >= 3 && n_mixed_rows >= 2;
}

/* A row is a string with a character for each cell. */
static GStrv
rows_of(const GwLevel *level)
{
  g_autoptr(GwLevel) shown = gw_level_copy(level);
  for (int piece = 0; !is_grid(level) && piece < GW_MAX_PIECES; piece++)
    shown->pieces[piece] = GW_NOWHERE;

  g_autofree char *sketch = gw_level_to_sketch(shown);
  return g_strsplit(sketch, "/", -1);
}

static void
write_grid(GString *out, const Style *style, const GwLevel *level, GStrv rows)
{
  if (style->sized)
    g_string_append_printf(out, "%d %d\n", level->rows, level->cols);
  for (; *rows != NULL; rows++) {
    g_string_append(out, style->row.before);
    for (const char *cell = *rows; *cell != '\0'; cell++)
      g_string_append_printf(out, "%s%s%c%s", cell > *rows ? style->separator : "",
                             style->cell.before, style->lower_case ? g_ascii_tolower(*cell) : *cell,
                             style->cell.after);
    g_string_append_printf(out, "%s\n", style->row.after);
  }
}

static void
write_arguments(GString *out, const Style *style, const GwLevel *level, GStrv rows)
{
  g_string_append_printf(out, "%s%s", style->named ? "board = " : "solution(", style->list.before);
  for (; *rows != NULL; rows++) {
    g_string_append_printf(out, "%s%s", style->row_a_line ? "\n  " : "", style->list.before);
    for (const char *cell = *rows; *cell != '\0'; cell++)
      g_string_append_printf(out, "%s%c", cell > *rows ? ", " : "", *cell);
    g_string_append_printf(out, "%s,", style->list.after);
  }
  g_string_append(out, style->list.after);

  for (int i = 0, n = gw_puzzle_n_level_pieces(level->puzzle); i < n; i++) {
    int piece = style->named ? n - 1 - i : i;
    if (style->named)
      g_string_append_printf(out, "\n%s = ", level->puzzle->pieces[piece].argument);
    else
      g_string_append(out, ", ");
    g_string_append_printf(out, "%s%d, %d%s", style->list.before,
                           gw_level_row(level, level->pieces[piece]),
                           gw_level_col(level, level->pieces[piece]), style->list.after);
  }
  g_string_append(out, style->named ? "\n" : ")\n");
}

static void
write_level(GString *out, const Style *style, const GwLevel *level, GStrv rows)
{
  g_string_append(out, style->block.before);
  (is_grid(level) ? write_grid : write_arguments)(out, style, level, rows);
  g_string_append(out, style->block.after);
}

/* Applies what the style does to every line, and reads the result. */
static GwReading *
read_in_style(GString *text, const Style *style)
{
  g_autofree char *line_break = g_strconcat(style->line_end, style->prefix, NULL);

  g_string_truncate(text, text->len - 1);
  g_string_replace(text, "\n", line_break, 0);
  g_string_prepend(text, style->prefix);
  if (style->ellipses)
    g_string_replace(text, "...", "…", 0);

  gsize size;
  char *encoded = g_convert(text->str, -1, style->encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr(GBytes) bytes =
      encoded != NULL ? g_bytes_new_take(encoded, size) : g_bytes_new(text->str, text->len);
  return gw_load_bytes(bytes, NULL, NULL);
}

static GPtrArray *
random_levels(GRand *rand, const Style *style)
{
  const GwPuzzle *const *puzzles = gw_registry_puzzles();
  int n_puzzles = (int)g_strv_length((GStrv)puzzles);
  GPtrArray *levels = g_ptr_array_new_with_free_func((GDestroyNotify)gw_level_unref);

  while (levels->len < N_LEVELS) {
    g_autoptr(GwLevel) level =
        support_random_level(puzzles[g_rand_int_range(rand, 0, n_puzzles)], rand, MAX_SIDE);
    if (style->sized || !is_grid(level) || speaks_for_itself(level))
      g_ptr_array_add(levels, g_steal_pointer(&level));
  }
  return levels;
}

static void
fail_on(const GString *text, const GwReading *reading, int seed)
{
  g_autofree char *summary = summarise(reading);
  g_autofree char *lines = g_strdelimit(g_strdup(text->str), "\r", '\n');

  g_printerr("--- seed %d\n%s\n=== %s\n", seed, lines, summary);
  g_test_fail();
}

static int
n_trials(void)
{
  return g_test_thorough() ? 100000 : 5000;
}

static void
test_decorated(void)
{
  for (int seed = 0; seed < n_trials() && !g_test_failed(); seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Style style = random_style(rand);
    g_autoptr(GPtrArray) levels = random_levels(rand, &style);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < levels->len; i++) {
      g_auto(GStrv) rows = rows_of(levels->pdata[i]);
      write_level(text, &style, levels->pdata[i], rows);
    }

    g_autoptr(GwReading) reading = read_in_style(text, &style);
    gboolean same = reading->problems->len == 0 && reading->entries->len == levels->len;
    for (guint i = 0; same && i < levels->len; i++)
      same = gw_level_equal(level_at(reading, i), levels->pdata[i]);
    if (!same)
      fail_on(text, reading, seed);
  }
}

/* Drops, adds or changes one character. */
static void
damage(GRand *rand, char **row)
{
  GString *text = g_string_new(*row);
  /* A line of nothing but a dash or a digit is no row, damaged or not. */
  const char *typos = text->len > 1 ? "#.*RBO0126x?-=" : "#.*RBOx?";
  int kind = g_rand_int_range(rand, 0, text->len > 1 ? 3 : 2);
  int at = g_rand_int_range(rand, 0, (int)text->len + (kind == 0));

  if (kind != 0)
    g_string_erase(text, at, 1);
  if (kind != 2)
    g_string_insert_c(text, at, typos[g_rand_int_range(rand, 0, (int)strlen(typos))]);
  g_free(*row);
  *row = g_string_free(text, FALSE);
}

static gboolean
has_rows(const GwLevel *level, GStrv rows)
{
  g_auto(GStrv) actual = rows_of(level);
  return g_strv_equal((const char *const *)actual, (const char *const *)rows);
}

static void
test_damaged(void)
{
  for (int seed = 0; seed < n_trials() && !g_test_failed(); seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Style style = random_style(rand);
    g_autoptr(GPtrArray) levels = random_levels(rand, &style);
    g_autoptr(GString) text = g_string_new(NULL);
    guint victim = g_rand_int_range(rand, 0, N_LEVELS);
    g_auto(GStrv) damaged = rows_of(levels->pdata[victim]);

    damage(rand, &damaged[g_rand_int_range(rand, 0, (int)g_strv_length(damaged))]);
    for (guint i = 0; i < levels->len; i++) {
      g_auto(GStrv) rows = rows_of(levels->pdata[i]);
      write_level(text, &style, levels->pdata[i], i == victim ? damaged : rows);
    }

    g_autoptr(GwReading) reading = read_in_style(text, &style);
    gboolean reported = reading->problems->len > 0;
    gboolean right = reading->entries->len == levels->len - reported;
    for (guint i = 0, next = 0; right && i < levels->len; i++) {
      if (i == victim && reported)
        continue;
      /* A stray character at the end of a row may pass for decoration, which does no harm. */
      const GwLevel *level = level_at(reading, next++);
      right = gw_level_equal(level, levels->pdata[i]) || (i == victim && has_rows(level, damaged));
    }
    if (!right)
      fail_on(text, reading, seed);
  }
}

/* In a judge's own input, no single change to any character may lose a level without a word. */
static void
test_every_typo(gconstpointer data)
{
  const GwPuzzle *puzzle = data;
  g_autoptr(GwLevel) level = gw_level_new_from_sketch(puzzle, puzzle->example);

  for (const GwJudge *const *judge = puzzle->judges; *judge != NULL; judge++) {
    g_autoptr(GString) input = g_string_new(NULL);
    gw_judge_write_input(*judge, input, level);

    for (gsize at = 0; at < input->len; at++) {
      for (const char *typo = "\n \"#*,./01[]x|"; *typo != '\0'; typo++) {
        for (int kind = 0; kind < 3; kind++) {
          g_autoptr(GString) text = g_string_new(input->str);
          g_string_erase(text, (gssize)at, kind != 0);
          g_string_insert_len(text, (gssize)at, typo, kind != 1);
          g_string_append_printf(text, "\nNext\n%s", input->str);

          g_autoptr(GwReading) reading = read_string(text->str);
          gboolean whole = reading->entries->len == 2 &&
                           level_at(reading, 0)->rows == level->rows &&
                           level_at(reading, 0)->cols == level->cols;
          if (!whole && reading->problems->len == 0)
            fail_on(text, reading, 0);
        }
      }
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/decorations/decorated", test_decorated);
  g_test_add_func("/decorations/damaged", test_damaged);
  support_add_for_each_puzzle("/decorations/every-typo", test_every_typo);
  return g_test_run();
}
