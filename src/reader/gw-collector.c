#include "gw-collector.h"

#include "gw-registry.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_EXCERPT_CHARACTERS = 120,
  MAX_CHARACTER_BYTES = 4,
};

/* Either a level or a problem. */
typedef struct {
  const char *place;
  GwEntry *entry;
  char *message;
} Find;

static void
clear_find(gpointer data)
{
  Find *find = data;
  g_clear_pointer(&find->entry, gw_entry_unref);
  g_free(find->message);
}

void
gw_collector_init(GwCollector *collector, const GwPuzzle *const *puzzles, GCancellable *cancellable)
{
  *collector = (GwCollector){
      .puzzles = puzzles != NULL ? puzzles : gw_registry_puzzles(),
      .cancellable = cancellable,
      .finds = g_array_new(FALSE, FALSE, sizeof(Find)),
  };
  g_array_set_clear_func(collector->finds, clear_find);
}

void
gw_collector_reset(GwCollector *collector)
{
  g_array_set_size(collector->finds, 0);
  collector->n_levels = 0;
  collector->n_problems = 0;
  collector->notations = 0;
}

gboolean
gw_collector_is_done(const GwCollector *collector)
{
  return collector->refused || collector->n_problems > GW_MAX_PROBLEMS ||
         g_cancellable_is_cancelled(collector->cancellable);
}

gboolean
gw_collector_is_empty(const GwCollector *collector)
{
  return collector->finds->len == 0;
}

void
gw_collector_add(GwCollector *collector, const char *place, GwLevel *level, const char *name,
                 const char *note)
{
  if (collector->n_levels == GW_MAX_INPUT_LEVELS)
    gw_collector_refuse(collector, place, _("The input is over the limit of 1,000,000 levels"));
  if (!collector->refused) {
    Find find = {.place = place, .entry = gw_entry_new(level, name, note)};
    g_array_append_val(collector->finds, find);
    collector->n_levels++;
  }
  gw_level_unref(level);
}

G_GNUC_PRINTF(3, 0)
static void
add_problem(GwCollector *collector, const char *place, const char *format, va_list arguments)
{
  if (collector->refused || collector->n_problems > GW_MAX_PROBLEMS)
    return;

  Find find = {.place = place};
  if (collector->n_problems++ < GW_MAX_PROBLEMS)
    find.message = g_strdup_vprintf(format, arguments);
  else
    find.message = g_strdup(_("There are too many problems, so reading stopped here"));
  g_array_append_val(collector->finds, find);
}

void
gw_collector_report(GwCollector *collector, const char *place, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  add_problem(collector, place, format, arguments);
  va_end(arguments);
}

void
gw_collector_refuse(GwCollector *collector, const char *place, const char *format, ...)
{
  va_list arguments;

  if (collector->refused)
    return;
  gw_collector_reset(collector);
  va_start(arguments, format);
  add_problem(collector, place, format, arguments);
  va_end(arguments);
  collector->refused = TRUE;
}

gboolean
gw_collector_check_size(GwCollector *collector, const char *place, const GwPuzzle *puzzle, int rows,
                        int cols)
{
  if (MIN(rows, cols) < 1)
    gw_collector_report(collector, place, _("A level needs at least one row and one column"));
  else if (MAX(rows, cols) <= puzzle->max_side)
    return TRUE;
  else if (puzzle->max_side <= GW_ORDINARY_SIDE)
    gw_collector_report(collector, place, _("A side of the level is over the limit of %d"),
                        puzzle->max_side);
  else
    /* Translators: "… over the limit of 2048, and only Full Board goes past 256". */
    gw_collector_report(
        collector, place,
        _("A side of the level is over the limit of %1$d, and only %2$s goes past %3$d"),
        puzzle->max_side, _(puzzle->name), GW_ORDINARY_SIDE);
  return FALSE;
}

char *
gw_excerpt(GwSpan text)
{
  gsize length =
      MIN(gw_span_length(text), (gsize)(MAX_EXCERPT_CHARACTERS + 1) * MAX_CHARACTER_BYTES);
  gsize line_length = 0;
  while (line_length < length && text.start[line_length] != '\n' && text.start[line_length] != '\r')
    line_length++;

  g_autofree char *line = g_utf8_make_valid(text.start, (gssize)line_length);
  GString *excerpt = g_string_new(NULL);
  const char *p = line;
  /* Control characters would act on the terminal that shows them. */
  for (int count = 0; *p != '\0' && count < MAX_EXCERPT_CHARACTERS; p = g_utf8_next_char(p)) {
    gunichar character = g_utf8_get_char(p);
    g_string_append_unichar(excerpt, g_unichar_iscntrl(character) && *p != '\t' ? ' ' : character);
    count++;
  }
  if (*p != '\0')
    g_string_append(excerpt, "…");
  return g_string_free(excerpt, FALSE);
}

GwReadProblem *
gw_problem_new(int line, char *message, GwSpan text)
{
  GwReadProblem *problem = g_new(GwReadProblem, 1);
  problem->line = line;
  problem->message = message;
  problem->excerpt = gw_excerpt(text);
  return problem;
}

static void
free_problem(gpointer data)
{
  GwReadProblem *problem = data;
  g_free(problem->message);
  g_free(problem->excerpt);
  g_free(problem);
}

GPtrArray *
gw_problem_array_new(void)
{
  return g_ptr_array_new_with_free_func(free_problem);
}

static int
compare_places(gconstpointer a, gconstpointer b)
{
  const Find *one = a;
  const Find *other = b;
  return (one->place > other->place) - (one->place < other->place);
}

/* Most texts use one notation and are in order already. */
static void
sort_finds(GArray *finds)
{
  for (guint i = 1; i < finds->len; i++) {
    if (g_array_index(finds, Find, i - 1).place > g_array_index(finds, Find, i).place) {
      g_array_sort(finds, compare_places);
      return;
    }
  }
}

/* Walks down a text and never back. */
typedef struct {
  GwSpan rest;
  int line;
} LineCursor;

/* Moves to the next line, unless `limit` comes first. */
static gboolean
next_line(LineCursor *cursor, const char *limit)
{
  const char *newline = memchr(cursor->rest.start, '\n', limit - cursor->rest.start);
  cursor->rest.start = newline != NULL ? newline + 1 : limit;
  cursor->line += newline != NULL;
  return newline != NULL;
}

GwReading *
gw_collector_finish(GwCollector *collector, GwSpan searched, GwSpan shown)
{
  g_autoptr(GArray) finds = g_steal_pointer(&collector->finds);
  LineCursor place = {searched, 1};
  LineCursor excerpt = {shown, 1};
  GwReading *reading = g_new0(GwReading, 1);

  reading->notations = collector->notations;
  reading->is_cut_short = gw_collector_is_done(collector);
  reading->entries = gw_entry_array_new();
  reading->lines = g_array_sized_new(FALSE, FALSE, sizeof(int), collector->n_levels);
  reading->problems = gw_problem_array_new();

  sort_finds(finds);
  for (guint i = 0; i < finds->len; i++) {
    Find *find = &g_array_index(finds, Find, i);
    /* The end of the text belongs to its last line. */
    const char *limit = MAX(searched.start, MIN(find->place, searched.end - 1));
    while (next_line(&place, limit))
      continue;

    if (find->entry != NULL) {
      g_ptr_array_add(reading->entries, g_steal_pointer(&find->entry));
      g_array_append_val(reading->lines, place.line);
      continue;
    }
    while (excerpt.line < place.line && next_line(&excerpt, shown.end))
      continue;
    g_ptr_array_add(reading->problems,
                    gw_problem_new(place.line, g_steal_pointer(&find->message), excerpt.rest));
  }
  return reading;
}
