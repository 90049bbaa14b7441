#include "cli-position.h"

#include "gw-error.h"

#include <glib/gi18n.h>

gboolean
cli_pick_level(const CliInput *input, const CliOptions *options, guint *index, GError **error)
{
  guint count = input->entries->len;

  if (options->level > count || (options->level == 0 && count > 1)) {
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                ngettext("there is %u level, so --level can only be 1",
                         "there are %u levels; choose one of them with --level", count),
                count);
    return FALSE;
  }
  *index = MAX(options->level, 1) - 1;
  return TRUE;
}

static gboolean
choose_start(GwPosition *position, const CliOptions *options, GError **error)
{
  const GwLevel *level = position->level;
  GwCell cell = gw_level_cell(level, options->start_row, options->start_col);

  if (!gw_position_needs_start(position)) {
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE, _("--start does not apply to %s"),
                _(level->puzzle->name));
    return FALSE;
  }
  if (cell == GW_NOWHERE) {
    g_set_error(error, GW_ERROR, GW_ERROR_ILLEGAL_MOVE,
                _("the start is outside the board, which runs from 0,0 to %1$d,%2$d"),
                level->rows - 1, level->cols - 1);
    return FALSE;
  }
  return gw_position_play(position, gw_move_start_at(cell), error);
}

GwPosition *
cli_position_begin(const GwLevel *level, const CliOptions *options, GError **error)
{
  if (!gw_level_is_finished(level, error))
    return NULL;

  g_autoptr(GwPosition) position = gw_position_new(level);
  if (options->has_start && !choose_start(position, options, error))
    return NULL;
  if (options->moves != NULL && gw_position_needs_start(position)) {
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE, _("--moves needs --start ROW,COL in %s"),
                _(level->puzzle->name));
    return NULL;
  }
  return g_steal_pointer(&position);
}

GwPosition *
cli_position_reach(const GwLevel *level, const CliOptions *options, GError **error)
{
  g_autoptr(GwPosition) position = cli_position_begin(level, options, error);

  if (position == NULL || (options->moves != NULL &&
                           !gw_position_play_line(position, GW_NOWHERE, options->moves, error)))
    return NULL;
  return g_steal_pointer(&position);
}
