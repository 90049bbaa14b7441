#include "gw-ending.h"

#include <glib/gi18n.h>

static GwFinding *
blame_loser(const GwPosition *position)
{
  int loser = gw_position_mover(position);
  char symbol = position->level->puzzle->pieces[loser].symbol;
  GwFinding *finding = gw_position_is_free(position, position->pieces[loser])
                           /* Translators: %c is a player, A or B. Keep these short. */
                           ? gw_finding_new(_("%c has no move"), symbol)
                           : gw_finding_new(_("%c falls"), symbol);

  gw_finding_mark(finding, position->pieces[loser]);
  return finding;
}

/* Gives `label` to the free cells that are joined to `from`, and returns how many they are. */
static int
flood(const GwPosition *position, GwCell from, guint8 label, guint8 *labels, GwCell *queue)
{
  int length = 0;

  if (!gw_position_is_free(position, from) || labels[from] != 0)
    return 0;
  labels[from] = label;
  queue[length++] = from;
  for (int i = 0; i < length; i++) {
    for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
      GwCell next = gw_level_neighbour(position->level, queue[i], direction);

      if (gw_position_is_free(position, next) && labels[next] == 0) {
        labels[next] = label;
        queue[length++] = next;
      }
    }
  }
  return length;
}

/* The piece never comes back to its cell, so it can enter only one of the regions beside it. This
 * marks all but the largest. */
static void
mark_cut_off(GwFinding *finding, const GwPosition *position)
{
  int area = gw_level_area(position->level);
  g_autofree guint8 *labels = g_new0(guint8, area);
  g_autofree GwCell *queue = g_new(GwCell, area);
  int largest = -1;
  int largest_size = 0;

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    GwCell beside = gw_level_neighbour(position->level, position->pieces[0], direction);
    int size = flood(position, beside, direction + 1, labels, queue);

    if (size > largest_size) {
      largest = direction + 1;
      largest_size = size;
    }
  }
  for (GwCell cell = 0; cell < area; cell++)
    if (gw_position_is_free(position, cell) && labels[cell] != largest)
      gw_finding_mark(finding, cell);
}

static void
mark_meetings(GwFinding *finding, const GwPosition *position)
{
  for (int piece = 1; piece < position->level->puzzle->n_pieces; piece++)
    for (int other = 0; other < piece; other++)
      if (position->pieces[piece] == position->pieces[other] && finding->cells->len == 0)
        gw_finding_mark(finding, position->pieces[piece]);
}

GwFinding *
gw_position_explain_ending(const GwPosition *position)
{
  const GwPuzzle *puzzle = position->level->puzzle;
  GwOutcome outcome = gw_position_outcome(position);

  if (outcome == GW_OUTCOME_FINISHED)
    return puzzle->n_players > 1 ? blame_loser(position) : NULL;
  if (gw_position_needs_start(position))
    return NULL;

  g_autoptr(GwFinding) finding =
      gw_finding_new("%s", outcome == GW_OUTCOME_FAILED ? _(puzzle->failure) : _("cells cut off"));
  /* A start is chosen in a puzzle whose aim is to visit every cell. */
  if (puzzle->chooses_start)
    mark_cut_off(finding, position);
  else if (outcome == GW_OUTCOME_FAILED)
    mark_meetings(finding, position);
  return outcome == GW_OUTCOME_FAILED || finding->cells->len > 0 ? g_steal_pointer(&finding) : NULL;
}
