#include "gw-list.h"

enum {
  MAX_TYPE_BYTES = 48,
};

static const char line_prefixes[] = "/#*>;%";

gboolean
gw_list_starts_comment_line(GwSpan line)
{
  gw_span_skip(&line, " \t");
  return gw_is_one_of(gw_span_first(line), line_prefixes) || gw_span_has_prefix(line, "--");
}

static void
skip_comment(GwSpan *rest)
{
  gboolean block = gw_span_has_prefix(*rest, "/*");
  while (!gw_span_is_empty(*rest) && !gw_is_one_of(*rest->start, "\r\n") &&
         !(block && gw_span_take(rest, "*/")))
    rest->start++;
}

/* There is always an opening bracket before `rest`. */
static gboolean
starts_comment(GwSpan rest)
{
  if (gw_span_take(&rest, "/"))
    return gw_is_one_of(gw_span_first(rest), "/*");
  /* As opposed to a stray "#" among the values. */
  return gw_span_take(&rest, "#") && gw_is_one_of(rest.start[-2], " \t\r\n") &&
         !gw_is_one_of(gw_span_first(rest), "," GW_CLOSERS);
}

static void
skip_space(GwListCursor *cursor)
{
  GwSpan *rest = &cursor->rest;

  for (;;) {
    gw_span_skip(rest, " \t\"'`");
    char next = gw_span_first(*rest);
    if (next == '\n' || next == '\r') {
      rest->start++;
      while (cursor->commented && gw_list_starts_comment_line(*rest))
        gw_span_skip(rest, " \t-/#*>;%");
    } else if (!cursor->in_remark && starts_comment(*rest)) {
      skip_comment(rest);
    } else {
      return;
    }
  }
}

/* The "[]" or "[2]" of an array type. Only a type or a brace can follow it. */
static gboolean
take_dimension(GwSpan *rest)
{
  GwSpan ahead = *rest;
  if (!gw_span_take(&ahead, "["))
    return FALSE;
  gw_span_take_number(&ahead);
  if (!gw_span_take(&ahead, "]"))
    return FALSE;

  GwSpan after = ahead;
  gw_span_take(&after, " ");
  if (gw_span_first(after) != '{' && !g_ascii_isalpha(gw_span_first(ahead)))
    return FALSE;
  *rest = ahead;
  return TRUE;
}

char
gw_list_open(GwListCursor *cursor)
{
  GwSpan type = {cursor->rest.start,
                 cursor->rest.start + MIN(gw_span_length(cursor->rest), MAX_TYPE_BYTES)};

  if (g_ascii_isdigit(gw_span_first(type)))
    return '\0';
  for (;;) {
    if (g_ascii_isalnum(gw_span_first(type)) || gw_is_one_of(gw_span_first(type), "_.<>!&@ "))
      type.start++;
    else if (!gw_span_take(&type, "::") && !take_dimension(&type))
      break;
  }

  char opener = gw_span_first(type);
  gboolean is_index =
      opener == '[' && type.start > cursor->rest.start && g_ascii_isalnum(type.start[-1]);
  if (!gw_is_one_of(opener, GW_OPENERS) || is_index)
    return '\0';
  cursor->rest.start = type.start + 1;
  return GW_CLOSERS[strchr(GW_OPENERS, opener) - GW_OPENERS];
}

GwListStep
gw_list_step(GwListCursor *cursor, char closer)
{
  skip_space(cursor);
  if (gw_span_take(&cursor->rest, ",") || gw_span_take(&cursor->rest, ";"))
    skip_space(cursor);

  char next = gw_span_first(cursor->rest);
  if (next != closer)
    return next == '\0' || gw_is_one_of(next, GW_CLOSERS) ? GW_LIST_BROKEN : GW_LIST_ITEM;
  cursor->rest.start++;
  return GW_LIST_END;
}

GwListStep
gw_list_take_value(GwListCursor *cursor, char closer, GwSpan *value)
{
  GwListStep step = gw_list_step(cursor, closer);
  if (step != GW_LIST_ITEM)
    return step;
  if (gw_is_one_of(*cursor->rest.start, GW_OPENERS))
    return GW_LIST_BROKEN;

  value->start = cursor->rest.start;
  while (!gw_span_is_empty(cursor->rest) &&
         !gw_is_one_of(*cursor->rest.start, ", ;\t\r\n\"'`" GW_OPENERS GW_CLOSERS))
    cursor->rest.start++;
  value->end = cursor->rest.start;
  return GW_LIST_ITEM;
}
