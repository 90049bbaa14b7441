#include "gw-puzzle-choice.h"

#include "gw-registry.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

GListModel *
gw_puzzle_names(void)
{
  GtkStringList *names = gtk_string_list_new(NULL);

  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++)
    gtk_string_list_append(names, _((*puzzle)->name));
  return G_LIST_MODEL(names);
}

guint
gw_puzzle_position(const GwPuzzle *puzzle)
{
  for (guint position = 0; gw_registry_puzzles()[position] != NULL; position++)
    if (gw_registry_puzzles()[position] == puzzle)
      return position;
  return 0;
}
