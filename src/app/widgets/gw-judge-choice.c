#include "gw-judge-choice.h"

#include "gw-registry.h"

#include <gtk/gtk.h>

const GwJudge *
gw_judge_at(const GwPuzzle *puzzle, guint position)
{
  const GwPuzzle *const one[] = {puzzle, NULL};

  for (const GwPuzzle *const *each = puzzle != NULL ? one : gw_registry_puzzles(); *each; each++)
    for (const GwJudge *const *judge = (*each)->judges; *judge != NULL; judge++)
      if (position-- == 0)
        return *judge;
  return NULL;
}

guint
gw_judge_position(const GwPuzzle *puzzle, const GwJudge *judge)
{
  for (guint position = 0; gw_judge_at(puzzle, position) != NULL; position++)
    if (gw_judge_at(puzzle, position) == judge)
      return position;
  return 0;
}

GListModel *
gw_judge_names(const GwPuzzle *puzzle)
{
  GtkStringList *names = gtk_string_list_new(NULL);
  const GwJudge *judge;

  for (guint position = 0; (judge = gw_judge_at(puzzle, position)) != NULL; position++)
    gtk_string_list_append(names, judge->name);
  return G_LIST_MODEL(names);
}
