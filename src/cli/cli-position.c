#include "cli-position.h"

#include "cli-output.h"
#include "gw-error.h"

#include <glib/gi18n.h>

CliExit
cli_run_on_one_level(CliLevelFunc func, const CliOptions *options)
{
  g_autoptr(CliInput) input = cli_input_read(options);
  if (input == NULL)
    return CLI_EXIT_ERROR;

  guint count = input->entries->len;
  if (options->level > count)
    return cli_fail_usage(ngettext("there is only %u level", "there are only %u levels", count),
                          count);
  if (options->level == 0 && count > 1)
    return cli_fail_usage(_("there are several levels; choose one with --level, from 1 to %u"),
                          count);
  return func(input, MAX(options->level, 1) - 1, options);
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
