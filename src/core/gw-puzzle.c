#include "gw-puzzle.h"

#include "gw-error.h"

#include <glib/gi18n.h>

static GwFinding *
check_piece(const GwLevel *level, int piece)
{
  const GwPieceKind *kind = &level->puzzle->pieces[piece];
  GwCell cell = level->pieces[piece];
  GwFinding *finding = NULL;

  if (cell == GW_NOWHERE) {
    finding = gw_finding_new("%s", _(kind->missing));
    finding->missing_piece = piece;
    return finding;
  }

  if (!gw_level_is_open(level, cell))
    finding = gw_finding_new("%s", _(kind->stranded));
  else if (!level->puzzle->pieces_share && gw_level_piece_at(level, cell) != piece)
    finding = gw_finding_new("%s", _("Two pieces are on one cell"));
  if (finding != NULL)
    gw_finding_mark(finding, cell);
  return finding;
}

GwFinding *
gw_level_check(const GwLevel *level)
{
  GwFinding *finding = NULL;

  for (int piece = 0; finding == NULL && piece < gw_puzzle_n_level_pieces(level->puzzle); piece++)
    finding = check_piece(level, piece);
  return finding;
}

gboolean
gw_level_is_finished(const GwLevel *level, GError **error)
{
  g_autoptr(GwFinding) finding = gw_level_check(level);

  if (finding != NULL)
    g_set_error_literal(error, GW_ERROR, GW_ERROR_UNFINISHED, finding->message);
  return finding == NULL;
}

gboolean
gw_level_is_ordinary(const GwLevel *level, GError **error)
{
  if (!gw_level_is_huge(level))
    return TRUE;
  g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE,
              _("This works on sides of up to %1$d, and the level is %2$d×%3$d"), GW_ORDINARY_SIDE,
              level->rows, level->cols);
  return FALSE;
}
