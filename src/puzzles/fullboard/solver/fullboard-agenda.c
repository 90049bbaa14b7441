#include "fullboard-agenda.h"

#define FADING 0.9
#define FIRST_ACTIVITY 1e-9
#define LARGEST_REWARD 1e100

static void
put(FullboardAgenda *agenda, int place, int variable)
{
  agenda->heap[place] = variable;
  agenda->places[variable] = place;
}

void
fullboard_agenda_init(FullboardAgenda *agenda, int n_variables, int first)
{
  *agenda = (FullboardAgenda){.n_variables = n_variables,
                              .length = n_variables,
                              .heap = g_new(int, n_variables),
                              .places = g_new(int, n_variables),
                              .activity = g_new(double, n_variables),
                              .reward = 1};
  for (int place = 0; place < n_variables; place++) {
    int variable = (first + place) % n_variables;
    put(agenda, place, variable);
    agenda->activity[variable] = FIRST_ACTIVITY * (n_variables - place);
  }
}

void
fullboard_agenda_clear(FullboardAgenda *agenda)
{
  g_free(agenda->heap);
  g_free(agenda->places);
  g_free(agenda->activity);
}

static double
activity_at(const FullboardAgenda *agenda, int place)
{
  return agenda->activity[agenda->heap[place]];
}

static void
rise(FullboardAgenda *agenda, int place, int variable)
{
  for (; place > 0 && activity_at(agenda, (place - 1) / 2) < agenda->activity[variable];
       place = (place - 1) / 2)
    put(agenda, place, agenda->heap[(place - 1) / 2]);
  put(agenda, place, variable);
}

int
fullboard_agenda_take(FullboardAgenda *agenda)
{
  if (agenda->length == 0)
    return -1;

  int top = agenda->heap[0];
  int last = agenda->heap[--agenda->length];
  int place = 0;
  for (int child = 1; child < agenda->length; place = child, child = 2 * child + 1) {
    child += activity_at(agenda, child + 1) > activity_at(agenda, child);
    if (activity_at(agenda, child) <= agenda->activity[last])
      break;
    put(agenda, place, agenda->heap[child]);
  }
  put(agenda, place, last);
  agenda->places[top] = -1;
  return top;
}

void
fullboard_agenda_restore(FullboardAgenda *agenda, int variable)
{
  if (agenda->places[variable] < 0)
    rise(agenda, agenda->length++, variable);
}

void
fullboard_agenda_reward(FullboardAgenda *agenda, int variable)
{
  agenda->activity[variable] += agenda->reward;
  if (agenda->places[variable] >= 0)
    rise(agenda, agenda->places[variable], variable);
}

/* Raising the reward is the same as lowering every activity, until it nears overflow. */
void
fullboard_agenda_fade(FullboardAgenda *agenda)
{
  agenda->reward /= FADING;
  if (agenda->reward < LARGEST_REWARD)
    return;
  for (int variable = 0; variable < agenda->n_variables; variable++)
    agenda->activity[variable] /= agenda->reward;
  agenda->reward = 1;
}
