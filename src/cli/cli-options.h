/* Reads a command's arguments, and describes them. Errors are ready for cli_fail(). */
#pragma once

#include "cli-command.h"

/* `arguments` begins with the command's name. Fills `options`, which must be zeroed, and the
 * variables of the command's own entries. With --help, sets `help` to the text and checks no more.
 */
gboolean cli_options_parse(CliOptions *options, const CliCommand *command, char **arguments,
                           char **help, GError **error);
void cli_options_clear(CliOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliOptions, cli_options_clear)

/* For the value of an option such as "--count". NULL text leaves the default in `value`. */
gboolean cli_parse_number(const char *option, const char *text, guint64 min, guint64 max,
                          guint64 *value, GError **error);
gboolean cli_parse_seconds(const char *option, const char *text, double *seconds, GError **error);

/* Likewise; `index` is the text's place among `choices`, which end with NULL. */
gboolean cli_parse_choice(const char *option, const char *text, const char *const *choices,
                          guint *index, GError **error);

/* The message for a missing --judge, with the choices. */
char *cli_ask_for_judge(void);
