#include "gw-list.h"

#include "gw-plain.h"

enum {
  MAX_TYPE_BYTES = 48,
};

gboolean
gw_list_starts_comment_line(GwSpan line)
{
  gw_span_skip(&line, " \t");
  return gw_is_one_of(gw_span_first(line), "/#*>;%") || gw_span_has_prefix(line, "--");
}

/* There is always an opening bracket before `p`. A "#" with no space in front is a stray value. */
static gboolean
starts_comment(const char *p)
{
  return *p == '/'
             ? gw_is_one_of(p[1], "/*")
             : *p == '#' && gw_is_one_of(p[-1], " \t\r\n") && !gw_is_one_of(p[1], "," GW_CLOSERS);
}

static void
skip_space(GwListCursor *cursor)
{
  GwSpan *rest = &cursor->rest;

  for (;;) {
    gw_span_skip(rest, " \t\"'`");
    if (*rest->start == '\n' || *rest->start == GW_SOFT_BREAK) {
      /* A notebook keeps each line as a string in a list. */
      if (!gw_span_take(rest, "\r\",") && !gw_span_take(rest, "\r\" +"))
        rest->start++;
      while (cursor->commented && gw_list_starts_comment_line(*rest))
        gw_span_skip(rest, " \t-/#*>;%");
    } else if (starts_comment(rest->start) && rest->start >= cursor->comment_end) {
      gboolean block = rest->start[1] == '*';
      while (!gw_span_is_empty(*rest) && !gw_is_one_of(*rest->start, "\r\n") &&
             !(block && gw_span_take(rest, "*/")))
        rest->start++;
      cursor->comment_end = rest->start;
    } else {
      return;
    }
  }
}

gboolean
gw_list_is_maker(GwSpan name)
{
  static const char *const endings[] = {"of", "array", "list", "tuple", "pair", "point", "vec!"};

  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
    gsize length = strlen(endings[i]);
    if (gw_span_length(name) >= length &&
        g_ascii_strncasecmp(name.end - length, endings[i], length) == 0)
      return TRUE;
  }
  return FALSE;
}

/* The "[]" or "[2]" of an array type. Only a type or a brace can follow it. */
static gboolean
take_dimension(GwSpan *rest)
{
  GwSpan ahead = *rest;
  if (!gw_span_take(&ahead, "["))
    return FALSE;
  gw_span_take_number(&ahead);
  if (!gw_span_take(&ahead, "]") ||
      (ahead.start[*ahead.start == ' '] != '{' && !g_ascii_isalpha(*ahead.start)))
    return FALSE;
  *rest = ahead;
  return TRUE;
}

char
gw_list_open(GwListCursor *cursor)
{
  const char *start = cursor->rest.start;
  GwSpan type = {start, start + MIN(gw_span_length(cursor->rest), MAX_TYPE_BYTES)};

  while (!g_ascii_isdigit(*start)) {
    if (g_ascii_isalnum(gw_span_first(type)) || gw_is_one_of(gw_span_first(type), "_.<>!&@ "))
      type.start++;
    else if (!gw_span_take(&type, "::") && !take_dimension(&type))
      break;
  }

  /* After a name, a square bracket is an index, and a round one most often a call. */
  char opener = gw_span_first(type);
  GwSpan name = gw_span_chomp((GwSpan){start, type.start}, " ");
  if (!gw_is_one_of(opener, GW_OPENERS) ||
      (!gw_span_is_empty(name) && (opener == '[' ? !gw_is_one_of(name.end[-1], "!&@")
                                                 : opener == '(' && !gw_list_is_maker(name))))
    return '\0';
  cursor->rest.start = type.start + 1;
  return (char)(opener == '(' ? ')' : opener == '[' ? ']' : '}');
}

gboolean
gw_list_step(GwListCursor *cursor)
{
  skip_space(cursor);
  if (gw_span_take(&cursor->rest, ","))
    skip_space(cursor);
  return !gw_span_is_empty(cursor->rest) && !gw_is_one_of(*cursor->rest.start, GW_CLOSERS);
}

gboolean
gw_list_take_value(GwListCursor *cursor, GwSpan *value)
{
  if (!gw_list_step(cursor) || gw_is_one_of(*cursor->rest.start, GW_OPENERS ";"))
    return FALSE;

  value->start = cursor->rest.start;
  while (!gw_span_is_empty(cursor->rest) &&
         !gw_is_one_of(*cursor->rest.start, ", ;\t\r\n\"'`" GW_OPENERS GW_CLOSERS))
    cursor->rest.start++;
  value->end = cursor->rest.start;
  return TRUE;
}

gboolean
gw_list_parse_number(GwSpan value, int *number)
{
  int sign = gw_span_take(&value, "-") ? -1 : 1;
  gw_span_take(&value, "+");
  int size = gw_span_take_number(&value);

  *number = sign * size;
  return size >= 0 && gw_span_is_empty(value);
}

static void
close_list(GwList *list, char closer)
{
  list->closed = closer != '\0' && *list->end.rest.start == closer;
  list->end.rest.start += list->closed;
}

GwList
gw_list_measure(GwListCursor cursor, const GwAlphabet *alphabet)
{
  GwList list = {cursor, cursor};
  char closer = gw_list_open(&list.end);

  for (GwSpan value; closer != '\0' && gw_list_take_value(&list.end, &value); list.n_values++) {
    int number = 0;
    gboolean is_number = gw_list_parse_number(value, &number);
    list.n_numbers += is_number;
    list.n_negative += is_number && number < 0;
    list.n_tiles +=
        gw_span_length(value) == 1 && gw_alphabet_kind(alphabet, *value.start) == GW_CHARACTER_TILE;
  }
  close_list(&list, closer);
  return list;
}

GwList
gw_list_measure_matrix(GwListCursor cursor, const GwAlphabet *alphabet)
{
  GwList matrix = {cursor, cursor};
  char closer = gw_list_open(&matrix.end);

  while (closer != '\0' && gw_list_step(&matrix.end)) {
    GwList row = gw_list_measure(matrix.end, alphabet);
    /* What opens deeper than a row may be the next board, and is not taken. */
    if (row.n_values == 0 && gw_is_one_of(*row.end.rest.start, GW_OPENERS))
      return matrix;
    matrix.end = row.end;
    matrix.n_rows += row.closed;
    matrix.n_values += row.n_values;
    matrix.n_numbers += row.n_numbers;
    matrix.n_negative += row.n_negative;
    matrix.n_tiles += row.n_tiles;
    if (!row.closed)
      return matrix;
    /* In array([1, 0]) the parentheses are a call's, and what they hold is a plain list. */
    if (closer == ')' && row.end.rest.start[-1] != ')')
      return (GwList){cursor, row.end};
  }
  close_list(&matrix, (char)(matrix.n_rows > 0 ? closer : '\0'));
  return matrix;
}
