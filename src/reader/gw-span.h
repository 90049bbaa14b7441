/* Borrowed stretches of text, which need no terminator. Private to reader. */
#pragma once

#include <glib.h>
#include <string.h>

enum {
  GW_HUGE_NUMBER = 1000000000, /* past every limit, yet safe to add to or double */
};

/* From `start` up to but not including `end`. */
typedef struct {
  const char *start;
  const char *end;
} GwSpan;

/* Never a NULL pointer, even for no bytes. */
static inline GwSpan
gw_span_of_bytes(GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);

  data = data != NULL ? data : "";
  return (GwSpan){data, data + size};
}

static inline GwSpan
gw_span_of_string(const char *string)
{
  return (GwSpan){string, string + strlen(string)};
}

static inline gsize
gw_span_length(GwSpan span)
{
  return (gsize)(span.end - span.start);
}

static inline gboolean
gw_span_is_empty(GwSpan span)
{
  return span.start == span.end;
}

/* NUL for an empty span. */
static inline char
gw_span_first(GwSpan span)
{
  return (char)(gw_span_is_empty(span) ? '\0' : *span.start);
}

static inline gboolean
gw_span_has_prefix(GwSpan span, const char *prefix)
{
  gsize length = strlen(prefix);
  return gw_span_length(span) >= length && memcmp(span.start, prefix, length) == 0;
}

static inline gboolean
gw_span_has_suffix(GwSpan span, const char *suffix)
{
  gsize length = strlen(suffix);
  return gw_span_length(span) >= length && memcmp(span.end - length, suffix, length) == 0;
}

/* In either case. */
static inline gboolean
gw_span_is_word(GwSpan span, const char *word)
{
  gsize length = strlen(word);
  return gw_span_length(span) == length && g_ascii_strncasecmp(span.start, word, length) == 0;
}

static inline const char *
gw_span_find(GwSpan span, const char *needle)
{
  return memmem(span.start, gw_span_length(span), needle, strlen(needle));
}

/* Unlike strchr(), FALSE for NUL. */
static inline gboolean
gw_is_one_of(char character, const char *set)
{
  gboolean found = FALSE;

  /* Sets are literals, so once unrolled this is a few comparisons. */
#pragma GCC unroll 16
  for (gsize i = 0; i < strlen(set); i++)
    found |= set[i] == character;
  return found;
}

/* Without any of `set` at its end. */
static inline GwSpan
gw_span_chomp(GwSpan span, const char *set)
{
  while (!gw_span_is_empty(span) && gw_is_one_of(span.end[-1], set))
    span.end--;
  return span;
}

/* The functions below take something off the front of a span, if it is there. */

static inline gboolean
gw_span_take(GwSpan *span, const char *prefix)
{
  gboolean found = gw_span_has_prefix(*span, prefix);
  if (found)
    span->start += strlen(prefix);
  return found;
}

static inline void
gw_span_skip(GwSpan *span, const char *set)
{
  while (gw_is_one_of(gw_span_first(*span), set))
    span->start++;
}

/* Decimal digits, or -1 without any. The value stops growing at GW_HUGE_NUMBER. */
static inline int
gw_span_take_number(GwSpan *span)
{
  gint64 value = g_ascii_isdigit(gw_span_first(*span)) ? 0 : -1;
  for (; g_ascii_isdigit(gw_span_first(*span)); span->start++)
    value = MIN(value * 10 + (*span->start - '0'), GW_HUGE_NUMBER);
  return (int)value;
}

/* Takes the line end too, but returns the line without it. */
static inline GwSpan
gw_span_take_line(GwSpan *span)
{
  const char *newline = memchr(span->start, '\n', gw_span_length(*span));
  GwSpan line = {span->start, newline != NULL ? newline : span->end};

  span->start = newline != NULL ? newline + 1 : span->end;
  return line;
}
