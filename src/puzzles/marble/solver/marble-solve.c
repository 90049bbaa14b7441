/* Breadth-first search over the places of the two marbles. */
#include "marble/marble.h"

typedef struct {
  GwCell red;
  GwCell blue;
  guint parent;
  char letter;
} Node;

GwSolution
marble_solve(const GwPosition *position, GwBudget *budget)
{
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Node));
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GwPosition) now = gw_position_copy(position);
  Node root = {position->pieces[MARBLE_RED], position->pieces[MARBLE_BLUE]};

  g_array_append_val(queue, root);
  for (guint head = 0; head < queue->len; head++) {
    if (!gw_budget_spend(budget, 1))
      return gw_solution_gave_up(budget, GW_NOWHERE, NULL);
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      now->pieces[MARBLE_RED] = g_array_index(queue, Node, head).red;
      now->pieces[MARBLE_BLUE] = g_array_index(queue, Node, head).blue;
      if (!gw_position_play(now, direction, NULL) || gw_position_outcome(now) == GW_OUTCOME_FAILED)
        continue;
      Node node = {now->pieces[MARBLE_RED], now->pieces[MARBLE_BLUE], head,
                   gw_direction_letter(direction)};
      if (gw_position_outcome(now) == GW_OUTCOME_FINISHED) {
        GString *line = g_string_new(NULL);
        for (; node.letter != '\0'; node = g_array_index(queue, Node, node.parent))
          g_string_prepend_c(line, node.letter);
        return gw_solution_solved(GW_NOWHERE, g_string_free(line, FALSE));
      }
      if (g_hash_table_add(seen, GUINT_TO_POINTER((guint)node.red << 16 | node.blue)))
        g_array_append_val(queue, node);
    }
  }
  return gw_solution_unsolvable();
}

GwFinding *
marble_explain(const GwLevel *level, GwBudget *budget)
{
  return NULL;
}
