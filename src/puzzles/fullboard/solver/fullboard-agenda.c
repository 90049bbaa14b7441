#include "fullboard-agenda.h"

static void
put_first(AgendaItem *items, int variable)
{
  int second = items[0].later;

  items[variable] = (AgendaItem){0, second, items[second].urgency + 1};
  items[second].earlier = variable;
  items[0].later = variable;
}

void
fullboard_agenda_init(FullboardAgenda *agenda, int n_variables, int first)
{
  agenda->items = g_new0(AgendaItem, n_variables);
  for (int i = n_variables - 1; i >= 0; i--)
    if ((first + i) % n_variables != 0)
      put_first(agenda->items, (first + i) % n_variables);
  agenda->next = agenda->items[0].later;
}

void
fullboard_agenda_clear(FullboardAgenda *agenda)
{
  g_free(agenda->items);
}

static int
compare_urgency(gconstpointer a, gconstpointer b, gpointer data)
{
  const AgendaItem *items = data;
  gint64 difference = items[*(const int *)a].urgency - items[*(const int *)b].urgency;

  return (difference > 0) - (difference < 0);
}

void
fullboard_agenda_promote(FullboardAgenda *agenda, int *variables, int count)
{
  AgendaItem *items = agenda->items;

  g_qsort_with_data(variables, count, sizeof(int), compare_urgency, items);
  for (int i = 0; i < count; i++) {
    AgendaItem item = items[variables[i]];
    if (agenda->next == variables[i])
      agenda->next = item.later;
    items[item.earlier].later = item.later;
    items[item.later].earlier = item.earlier;
    put_first(items, variables[i]);
  }
}
