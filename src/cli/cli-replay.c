#include "cli-output.h"
#include "cli-position.h"
#include "gw-error.h"

#include <glib/gi18n.h>

enum {
  TRAIL_SYMBOL = 'o',
  SHARED_SYMBOL = '@',
};

static char
symbol_of_tile(const GwPosition *position, GwCell cell)
{
  const GwPuzzle *puzzle = position->level->puzzle;

  if (!position->used[cell])
    return puzzle->tiles[position->level->tiles[cell]].symbol;
  if (puzzle->look == GW_BOARD_LOOK_PLATFORMS)
    return puzzle->tiles[GW_TILE_BLOCKED].symbol;
  return TRAIL_SYMBOL;
}

static char
symbol_of_cell(const GwPosition *position, GwCell cell)
{
  const GwPuzzle *puzzle = position->level->puzzle;
  char symbol = symbol_of_tile(position, cell);
  int n_here = 0;

  for (int piece = 0; piece < puzzle->n_pieces; piece++) {
    const GwPieceKind *kind = &puzzle->pieces[piece];
    if (position->pieces[piece] != cell)
      continue;
    if (kind->look == GW_PIECE_LOOK_HOLE)
      return kind->symbol;
    symbol = (char)(n_here++ > 0 ? SHARED_SYMBOL : kind->symbol);
  }
  return symbol;
}

static void
print_board(const char *heading, const GwPosition *position)
{
  const GwLevel *level = position->level;
  g_autoptr(GString) board = g_string_new(NULL);

  for (GwCell cell = 0; cell < gw_level_area(level); cell++) {
    g_string_append_c(board, symbol_of_cell(position, cell));
    if (gw_level_col(level, cell) == level->cols - 1)
      g_string_append_c(board, '\n');
  }
  cli_print("%s\n%s\n", heading, board->str);
}

static void
print_move(const GwPosition *position, GwDirection direction)
{
  const GwPuzzle *puzzle = position->level->puzzle;
  g_autofree char *name = gw_move_describe(position->level, direction);
  g_autofree char *heading =
      puzzle->n_players > 1
          ? g_strdup_printf("%d. %c: %s", position->moves,
                            puzzle->pieces[gw_puzzle_mover(puzzle, position->moves - 1)].symbol,
                            name)
          : g_strdup_printf("%d. %s", position->moves, name);

  print_board(heading, position);
}

/* Prints the board after each move, unless it is huge. Fails at an illegal move. */
static gboolean
replay(GwPosition *position, const CliOptions *options, GError **error)
{
  if (gw_level_is_huge(position->level))
    return gw_position_play_line(position, GW_NOWHERE, options->moves, error);

  /* Playing the whole line first words the error for an illegal move, with its number. */
  g_autoptr(GwPosition) whole = gw_position_copy(position);
  gboolean legal = gw_position_play_line(whole, GW_NOWHERE, options->moves, error);
  print_board(_("Start"), position);
  while (position->moves < whole->moves && !g_cancellable_is_cancelled(options->cancellable)) {
    GwDirection direction = gw_direction_from_letter(options->moves[position->moves]);
    gw_position_play(position, direction, NULL);
    print_move(position, direction);
  }
  return legal && !g_cancellable_set_error_if_cancelled(options->cancellable, error);
}

static CliExit
conclude(const GwPosition *position, const CliInput *input, guint index)
{
  const GwPuzzle *puzzle = position->level->puzzle;
  GwOutcome outcome = gw_position_outcome(position);
  g_autofree char *text = NULL;

  if (outcome == GW_OUTCOME_FINISHED) {
    text = puzzle->describe_answer(position->moves);
    cli_print(puzzle->n_players > 1 ? _("Game over: %s\n") : _("Solved: %s\n"), text);
    return CLI_EXIT_DONE;
  }

  if (outcome == GW_OUTCOME_FAILED)
    /* Translators: %s is a few words such as "blue drops". */
    text = g_strdup_printf(_("the moves end in failure: %s"), _(puzzle->failure));
  else
    text = g_strdup(puzzle->n_players > 1 ? _("the game is not over after these moves")
                                          : _("the level is not solved after these moves"));
  cli_input_report(input, index, text);
  return CLI_EXIT_CHECK_FAILED;
}

static CliExit
replay_level(const CliInput *input, guint index, const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GwPosition) position =
      cli_position_begin(cli_input_level(input, index), options, &error);
  if (position != NULL && replay(position, options, &error))
    return conclude(position, input, index);

  CliExit status = cli_input_fail(input, index, error);
  return g_error_matches(error, GW_ERROR, GW_ERROR_ILLEGAL_MOVE) ? CLI_EXIT_CHECK_FAILED : status;
}

static CliExit
run(const CliOptions *options)
{
  if (options->moves == NULL)
    return cli_fail_usage("%s", _("--moves is needed"));
  return cli_run_on_one_level(replay_level, options);
}

const CliCommand cli_replay_command = {
    .name = "replay",
    .arguments = N_("[FILE…]"),
    .summary = N_("Play moves, and print the board after each"),
    .details = N_("Passes if the moves solve the level or end the game. A board with a side over\n"
                  "256 is not printed."),
    .example = "replay --moves LDRDL level.in",
    .takes = CLI_TAKES_FILES | CLI_TAKES_POSITION | CLI_TAKES_LEVEL,
    .run = run,
};
