#include "fullboard-agenda.h"

#include <stdlib.h>
#include <string.h>

static int
count_words(int bits)
{
  return bits / AGENDA_BITS + 1;
}

static void
append(FullboardAgenda *agenda, Literal literal)
{
  agenda->places[variable_of(literal)] = agenda->length;
  agenda->line[agenda->length++] = literal;
}

void
fullboard_agenda_init(FullboardAgenda *agenda, int n_variables, int first)
{
  *agenda = (FullboardAgenda){.n_variables = n_variables,
                              .places = g_new(int, n_variables),
                              .line = g_new(Literal, 2 * (gsize)n_variables),
                              .due = g_new0(guint64, count_words(2 * n_variables)),
                              .groups = g_new0(guint64, count_words(count_words(2 * n_variables)))};
  for (int i = n_variables - 1; i >= 0; i--) {
    Literal literal = negated(2 * ((first + i) % n_variables));
    if (literal != LITERAL_FALSE) {
      append(agenda, literal);
      fullboard_agenda_restore(agenda, literal);
    }
  }
}

void
fullboard_agenda_clear(FullboardAgenda *agenda)
{
  g_free(agenda->places);
  g_free(agenda->line);
  g_free(agenda->due);
  g_free(agenda->groups);
}

/* Drops the stale copies, which leaves room for every variable to move once more. All become due.
 */
static void
close_up(FullboardAgenda *agenda)
{
  int length = agenda->length;

  agenda->length = 0;
  memset(agenda->due, 0, count_words(length) * sizeof(guint64));
  memset(agenda->groups, 0, count_words(count_words(length)) * sizeof(guint64));
  for (int place = 0; place < length; place++) {
    Literal literal = agenda->line[place];
    if (agenda->places[variable_of(literal)] == place) {
      append(agenda, literal);
      fullboard_agenda_restore(agenda, literal);
    }
  }
}

static int
compare_ints(const void *a, const void *b)
{
  return *(const int *)a - *(const int *)b;
}

void
fullboard_agenda_promote(FullboardAgenda *agenda, int *variables, int count)
{
  if (agenda->length + count > 2 * agenda->n_variables)
    close_up(agenda);
  /* The array holds their places while it is sorted. */
  for (int i = 0; i < count; i++)
    variables[i] = agenda->places[variables[i]];
  qsort(variables, count, sizeof(int), compare_ints);
  for (int i = 0; i < count; i++) {
    Literal literal = agenda->line[variables[i]];
    append(agenda, literal);
    fullboard_agenda_restore(agenda, literal);
    variables[i] = variable_of(literal);
  }
}

static int
highest_bit(guint64 word)
{
  return AGENDA_BITS - 1 - __builtin_clzll(word);
}

Literal
fullboard_agenda_take(FullboardAgenda *agenda)
{
  for (; agenda->groups[agenda->top_group] == 0; agenda->top_group--)
    if (agenda->top_group == 0)
      return NO_LITERAL;

  guint64 *group = &agenda->groups[agenda->top_group];
  int word = agenda->top_group * AGENDA_BITS + highest_bit(*group);
  int bit = highest_bit(agenda->due[word]);
  agenda->due[word] ^= G_GUINT64_CONSTANT(1) << bit;
  if (agenda->due[word] == 0)
    *group ^= G_GUINT64_CONSTANT(1) << word % AGENDA_BITS;
  return agenda->line[word * AGENDA_BITS + bit];
}
