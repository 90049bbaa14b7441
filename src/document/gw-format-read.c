/* Reads the documents that gw-save.c writes. Members may come in any order, so each object is
 * passed once to note where they are and then read in the order that makes sense of them. */
#include "gw-finders.h"
#include "gw-json.h"
#include "gw-save.h"
#include "gw-symbols.h"

#include <glib/gi18n.h>

enum {
  MAX_QUOTED_CHARACTERS = 40,
};

typedef struct {
  GwCollector *collector;
  GString *text; /* the string read last */
  GString *name;
  GString *note;
} Reader;

typedef struct {
  const char *name;
  gboolean required;
  gboolean present;
  GwJson value;
} Member;

gboolean
gw_is_document(GwSpan text)
{
  static const char key[] = "\"format\"";

  while (memchr(text.start, '"', gw_span_length(text)) != NULL &&
         (text.start = gw_span_find(text, key)) != NULL) {
    text.start += strlen(key);
    gw_span_skip(&text, " \t\n:");
    if (gw_span_has_prefix(text, "\"" GW_FORMAT_NAME "\""))
      return TRUE;
  }
  return FALSE;
}

/* Reports the cursor's fault, if it has one. */
static gboolean
check(Reader *reader, const GwJson *json)
{
  if (json->fault != NULL)
    gw_collector_report(reader->collector, json->rest.start, "%s", json->fault);
  return json->fault == NULL;
}

/* Reports a problem whose `format` quotes the string read last. */
static void
report_text(Reader *reader, const char *place, const char *format)
{
  g_autoptr(GString) quoted = g_string_new(NULL);
  const char *p = reader->text->str;

  for (int count = 0; *p != '\0' && count < MAX_QUOTED_CHARACTERS; p = g_utf8_next_char(p)) {
    g_autofree char *character = gw_symbols_quote(g_utf8_get_char(p));
    g_string_append(quoted, character);
    count++;
  }
  gw_collector_report(reader->collector, place, format, quoted->str);
}

/* Passes an object and notes where its members are. If one is unknown or repeated, `stranger` is
 * its place and its name is the string read last. */
static void
locate_members(Reader *reader, GwJson *json, Member *members, int n_members, const char **stranger)
{
  g_autoptr(GString) name = g_string_new(NULL);

  *stranger = NULL;
  for (int i = 0; gw_json_next_member(json, i, name); i++) {
    Member *member = members;
    while (member < members + n_members && !g_str_equal(member->name, name->str))
      member++;

    if (member < members + n_members && !member->present) {
      member->present = TRUE;
      member->value = *json;
    } else if (*stranger == NULL) {
      *stranger = json->rest.start;
      g_string_assign(reader->text, name->str);
    }
    gw_json_skip(json);
  }
}

/* A member that was passed over would be lost on saving, so it is a problem. */
static gboolean
check_members(Reader *reader, const char *place, const Member *members, int n_members,
              const char *stranger)
{
  if (stranger != NULL) {
    report_text(reader, stranger, _("“%s” is unknown here, or is given twice"));
    return FALSE;
  }
  for (int i = 0; i < n_members; i++) {
    if (members[i].required && !members[i].present) {
      gw_collector_report(reader->collector, place, _("“%s” is missing"), members[i].name);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
read_text(Reader *reader, Member *member, GString *text)
{
  g_string_truncate(text, 0);
  if (member->present)
    gw_json_read_string(&member->value, text);
  return check(reader, &member->value);
}

static const GwPuzzle *
read_puzzle(Reader *reader, Member *member)
{
  const char *place = member->value.rest.start;
  if (!read_text(reader, member, reader->text))
    return NULL;

  for (const GwPuzzle *const *puzzle = reader->collector->puzzles; *puzzle != NULL; puzzle++)
    if (g_str_equal((*puzzle)->id, reader->text->str))
      return *puzzle;
  report_text(reader, place, _("There is no puzzle called “%s”"));
  return NULL;
}

static gboolean
read_row(Reader *reader, GwJson *json, GwLevel *level, int row)
{
  const char *place = json->rest.start;
  gw_json_read_string(json, reader->text);

  int length = (int)g_utf8_strlen(reader->text->str, -1);
  int sound = length == level->cols ? gw_symbols_fill_row(level, row, reader->text->str) : 0;
  if (sound == level->cols)
    return TRUE;

  g_autofree char *message =
      length == level->cols
          ? gw_symbols_explain(level->puzzle, g_utf8_get_char(reader->text->str + sound))
          : gw_symbols_explain_length(length, level->cols);
  gw_collector_report(reader->collector, place, "%s", message);
  return FALSE;
}

static GwLevel *
read_rows(Reader *reader, GwJson json, const GwPuzzle *puzzle)
{
  GwJson ahead = json;
  int rows = 0;
  int cols = 0;

  for (; gw_json_next_element(&ahead, rows); rows++)
    if (gw_json_read_string(&ahead, rows == 0 ? reader->text : NULL) && rows == 0)
      cols = (int)g_utf8_strlen(reader->text->str, -1);
  if (!check(reader, &ahead) ||
      !gw_collector_check_size(reader->collector, json.rest.start, puzzle, rows, cols))
    return NULL;

  g_autoptr(GwLevel) level = gw_level_new(puzzle, rows, cols);
  for (int row = 0; gw_json_next_element(&json, row); row++)
    if (!read_row(reader, &json, level, row))
      return NULL;
  return g_steal_pointer(&level);
}

/* Places the piece whose id is the string read last. */
static gboolean
read_piece(Reader *reader, GwJson *json, GwLevel *level)
{
  const GwPuzzle *puzzle = level->puzzle;
  const char *place = json->rest.start;
  int numbers[2] = {0};
  int count = 0;
  int piece = 0;

  for (; gw_json_next_element(json, count); count++)
    numbers[count % 2] = gw_json_read_count(json);
  while (piece < gw_puzzle_n_level_pieces(puzzle) &&
         !g_str_equal(puzzle->pieces[piece].id, reader->text->str))
    piece++;
  if (!check(reader, json))
    return FALSE;

  GwCell cell = count == 2 ? gw_level_cell(level, numbers[0], numbers[1]) : GW_NOWHERE;
  if (piece == gw_puzzle_n_level_pieces(puzzle)) {
    report_text(reader, place, _("This puzzle has no piece called “%s”"));
  } else if (level->pieces[piece] != GW_NOWHERE) {
    gw_collector_report(reader->collector, place, "%s", _(puzzle->pieces[piece].repeated));
  } else if (cell == GW_NOWHERE) {
    report_text(reader, place, _("“%s” needs a row and a column inside the board"));
  } else {
    level->pieces[piece] = cell;
    return TRUE;
  }
  return FALSE;
}

static gboolean
read_pieces(Reader *reader, Member *member, GwLevel *level)
{
  for (int i = 0; member->present && gw_json_next_member(&member->value, i, reader->text); i++)
    if (!read_piece(reader, &member->value, level))
      return FALSE;
  return check(reader, &member->value);
}

/* A fault in `json` is left for the caller to report. */
static void
read_level(Reader *reader, GwJson *json)
{
  enum {
    PUZZLE,
    ROWS,
    PIECES,
    NAME,
    NOTE,
    N_MEMBERS
  };
  Member members[] = {{"puzzle", TRUE}, {"rows", TRUE}, {"pieces"}, {"name"}, {"note"}};
  const char *place = json->rest.start;
  const char *stranger;

  locate_members(reader, json, members, N_MEMBERS, &stranger);
  if (json->fault != NULL || !check_members(reader, place, members, N_MEMBERS, stranger))
    return;

  const GwPuzzle *puzzle = read_puzzle(reader, &members[PUZZLE]);
  g_autoptr(GwLevel) level = puzzle != NULL ? read_rows(reader, members[ROWS].value, puzzle) : NULL;
  if (level != NULL && read_pieces(reader, &members[PIECES], level) &&
      read_text(reader, &members[NAME], reader->name) &&
      read_text(reader, &members[NOTE], reader->note))
    gw_collector_add(reader->collector, place, g_steal_pointer(&level), reader->name->str,
                     reader->note->str);
}

static gboolean
check_version(Reader *reader, Member *member)
{
  const char *place = member->value.rest.start;
  int version = gw_json_read_count(&member->value);

  if (version > GW_FORMAT_VERSION)
    gw_collector_refuse(reader->collector, place,
                        _("This document is in version %1$d of the format, and this Gridwright "
                          "reads up to version %2$d; open it in a newer Gridwright"),
                        version, GW_FORMAT_VERSION);
  else if (version < 1)
    gw_collector_refuse(reader->collector, place, _("The version must be a whole number from 1"));
  return version >= 1 && version <= GW_FORMAT_VERSION;
}

static void
read_document(Reader *reader, GwSpan text)
{
  enum {
    FORMAT,
    VERSION,
    LEVELS,
    N_MEMBERS
  };
  Member members[] = {{"format", TRUE}, {"version", TRUE}, {"levels", TRUE}};
  GwJson json = gw_json_begin(text);
  const char *stranger;

  locate_members(reader, &json, members, N_MEMBERS, &stranger);
  gw_json_end(&json);
  /* The version comes first: nothing else about a later one is known. */
  if (members[VERSION].present && !check_version(reader, &members[VERSION]))
    return;
  if (check(reader, &json))
    check_members(reader, text.start, members, N_MEMBERS, stranger);
  if (!members[VERSION].present || !members[LEVELS].present)
    return;

  /* Even after a fault, for the sake of the levels in front of it. */
  GwJson *levels = &members[LEVELS].value;
  for (int i = 0; !gw_collector_is_done(reader->collector) && gw_json_next_element(levels, i); i++)
    read_level(reader, levels);
  if (json.fault == NULL)
    check(reader, levels);
}

void
gw_find_in_document(GwCollector *collector, GwSpan text)
{
  g_autoptr(GString) last_text = g_string_new(NULL);
  g_autoptr(GString) name = g_string_new(NULL);
  g_autoptr(GString) note = g_string_new(NULL);

  read_document(&(Reader){collector, last_text, name, note}, text);
}
