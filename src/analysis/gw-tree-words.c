#include "gw-tree-words.h"

#include "gw-moves.h"

#include <glib/gi18n.h>

static const GwPuzzle *
puzzle_of(const GwNode *node)
{
  return gw_tree_level(node->tree)->puzzle;
}

static char
name_winner(const GwNode *node, GwValue value)
{
  return puzzle_of(node)->pieces[gw_winner_after(node->step + (int)value.moves)].symbol;
}

static char *
describe_fold(GwFold fold, guint count)
{
  switch (fold) {
  case GW_FOLD_BEST:
    return g_strdup_printf(ngettext("%u more as good", "%u more as good", count), count);
  case GW_FOLD_SLOWER:
    return g_strdup_printf(ngettext("%u slower start", "%u slower starts", count), count);
  case GW_FOLD_DEAD_END:
    return g_strdup_printf(ngettext("%u dead end", "%u dead ends", count), count);
  default:
    return g_strdup_printf(ngettext("%u not proved", "%u not proved", count), count);
  }
}

static char *
describe_prospect(const GwNode *node, GwValue value)
{
  return gw_move_value_describe(gw_move_value(puzzle_of(node), node->move, node->outcome, value),
                                puzzle_of(node));
}

static char *
describe_position(const GwNode *node, GwValue value)
{
  int left = value.moves;

  if (value.status != GW_VALUE_SOLVED)
    return value.status == GW_VALUE_UNSOLVABLE ? g_strdup(_("No solution"))
                                               : describe_prospect(node, value);
  if (puzzle_of(node)->n_players > 1)
    /* Translators: %1$c is a player, A or B, and %2$d a number of moves. Keep these short. */
    return g_strdup_printf(_("%1$c wins in %2$d"), name_winner(node, value), left);
  return g_strdup_printf(_("%d to go"), left);
}

static char *
name_node(const GwNode *node, GwValue value)
{
  const GwFinding *ending = node->outcome != GW_OUTCOME_FAILED ? gw_node_ending(node) : NULL;
  gboolean is_move = node->parent != NULL;
  g_autofree char *move = is_move
                              ? gw_move_name(gw_tree_level(node->tree), node->step - 1, node->move)
                              : g_strdup(_("Beginning"));
  g_autofree char *worth = (is_move ? describe_prospect : describe_position)(node, value);

  /* Translators: a move, its value and why, as in "B Up: wins in 1, A has no move". */
  return ending != NULL ? g_strdup_printf(_("%1$s: %2$s, %3$s"), move, worth, ending->message)
                        : g_strdup_printf(_("%1$s: %2$s"), move, worth);
}

char *
gw_node_tell(const GwNode *node)
{
  GwValue value = gw_node_value(node);
  g_autofree char *name = name_node(node, value);

  if (node->parent == NULL)
    return g_steal_pointer(&name);

  g_autofree char *fault =
      gw_move_criticise(puzzle_of(node), node->move, gw_node_value(node->parent), value);
  return g_strjoin("\n", name, gw_node_is_best(node) ? _("No move is better") : fault, NULL);
}

char *
gw_diagram_item_caption(const GwDiagramItem *item)
{
  const GwNode *node = item->node;

  if (item->fold != GW_FOLD_NONE)
    return describe_fold(item->fold, item->count);
  if (item->original != NULL)
    /* Translators: %d is the number on another small board. Keep these short. */
    return g_strdup_printf(_("same as #%d"), item->tag);
  if (gw_node_ending(node) != NULL)
    return g_strdup(gw_node_ending(node)->message);
  if (node->outcome == GW_OUTCOME_FINISHED)
    return g_strdup(_("Solved"));
  if (node->parent == NULL)
    return describe_position(node, item->value);
  if (item->value.status != GW_VALUE_SOLVED)
    return describe_prospect(node, item->value);
  if (puzzle_of(node)->n_players > 1)
    return g_strdup_printf(_("%c wins"), name_winner(node, item->value));
  if (!gw_value_is_proved(gw_node_value(node->parent)))
    return g_strdup(C_("move", "solvable"));
  return g_strdup(gw_node_is_best(node) ? C_("move", "shortest") : C_("move", "slower"));
}

char *
gw_diagram_item_name(const GwDiagramItem *item)
{
  if (item->fold != GW_FOLD_NONE)
    return describe_fold(item->fold, item->count);

  g_autofree char *name = name_node(item->node, item->value);
  /* Translators: %s is a move and its value. */
  return item->original != NULL ? g_strdup_printf(_("%s, met before"), name)
                                : g_steal_pointer(&name);
}

char *
gw_diagram_item_tell(const GwDiagramItem *item, gboolean of_button)
{
  if (item->fold != GW_FOLD_NONE)
    return g_strdup(_("Show More of These Starts"));
  if (of_button && item->original != NULL)
    return g_strdup_printf(_("Go to Board #%d, Which Has the Same Position"), item->tag);
  if (of_button)
    return g_strdup(item->n_children > 0 ? _("Hide the Moves From Here")
                                         : _("Show the Moves From Here"));
  return gw_node_tell(item->node);
}

char *
gw_proof_title(GwTree *tree)
{
  const GwNode *root = gw_tree_root(tree);
  GwValue value = gw_node_value(root);

  if (value.status == GW_VALUE_UNSOLVABLE)
    return g_strdup(_("Why There Is No Solution"));
  if (value.status != GW_VALUE_SOLVED)
    return g_strdup(_("Why"));
  /* Translators: %c is a player, A or B. */
  return puzzle_of(root)->n_players > 1
             ? g_strdup_printf(_("Why %c Wins"), name_winner(root, value))
             : g_strdup(_("Why It Is Shortest"));
}
