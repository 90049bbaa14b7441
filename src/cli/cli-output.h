/* Results go to standard output and messages to standard error, both as UTF-8 in any locale. Use
 * these and not g_print(), which converts. Main thread only, unless noted. */
#pragma once

#include "cli-command.h"

/* Results are buffered. A failure to write is kept for cli_output_finish(). */
void cli_write(const char *bytes, gsize length);
void cli_print(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Sends what is buffered. FALSE if any result has been lost, so that more work is pointless. */
gboolean cli_flush(void);

/* A line on standard error; the newline is added. */
void cli_message(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Shows a passing line on standard error, which must be a terminal, until anything else is written.
 * NULL removes it. Any thread. */
void cli_show_status(const char *text);

/* The exit status that an error calls for. */
CliExit cli_exit_for(const GError *error);

/* Reports an error and returns its exit status. Says nothing about a cancellation. */
CliExit cli_fail(const GError *error);

/* Reports wrong usage, points to --help, and returns the exit status. */
CliExit cli_fail_usage(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Flushes, and returns `status` unless a result was lost, which it reports. */
CliExit cli_output_finish(CliExit status);
