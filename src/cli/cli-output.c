#include "cli-output.h"

#include "gw-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#define ERASE_LINE "\r\033[K"

static int write_errno; /* of the first result that was lost */

/* Held while writing, so that the status line never lands in the middle of other text. */
G_LOCK_DEFINE_STATIC(terminal);
static gboolean status_shown;

/* There is nowhere to report a failure to write a message. */
static void
put_on_stderr(const char *text)
{
  (void)fputs(text, stderr);
}

static void
erase_status(void)
{
  if (status_shown)
    put_on_stderr(ERASE_LINE);
  status_shown = FALSE;
}

static void
note_write(gboolean written)
{
  if (!written && write_errno == 0)
    write_errno = errno;
}

void
cli_write(const char *bytes, gsize length)
{
  G_LOCK(terminal);
  erase_status();
  note_write(fwrite(bytes, 1, length, stdout) == length);
  G_UNLOCK(terminal);
}

void
cli_print(const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  cli_write(text, strlen(text));
}

gboolean
cli_flush(void)
{
  note_write(fflush(stdout) == 0);
  return write_errno == 0;
}

void
cli_message(const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  /* Messages quote file names and arguments, which may be in any encoding. */
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *line = g_strconcat(valid, "\n", NULL);

  /* Keeps the order where both streams go to one place. */
  cli_flush();
  G_LOCK(terminal);
  erase_status();
  put_on_stderr(line);
  G_UNLOCK(terminal);
}

void
cli_show_status(const char *text)
{
  G_LOCK(terminal);
  erase_status();
  if (text != NULL) {
    /* With wrapping off, a narrow terminal cuts the line, so it can still be erased. */
    g_autofree char *line = g_strconcat("\033[?7l", text, "\033[?7h", NULL);
    put_on_stderr(line);
    status_shown = TRUE;
  }
  G_UNLOCK(terminal);
}

CliExit
cli_exit_for(const GError *error)
{
  if (g_error_matches(error, GW_ERROR, GW_ERROR_GAVE_UP))
    return CLI_EXIT_GAVE_UP;
  return g_error_matches(error, GW_ERROR, GW_ERROR_JUDGE) ? CLI_EXIT_CHECK_FAILED : CLI_EXIT_ERROR;
}

CliExit
cli_fail(const GError *error)
{
  if (error->domain == G_OPTION_ERROR || g_error_matches(error, GW_ERROR, GW_ERROR_USAGE))
    return cli_fail_usage("%s", error->message);
  if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    cli_message("%s: %s", g_get_prgname(), error->message);
  return cli_exit_for(error);
}

CliExit
cli_fail_usage(const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  cli_message("%s: %s", g_get_prgname(), text);
  /* Translators: %s is a command such as "gridwright-cli solve". */
  cli_message(_("Try “%s --help”."), g_get_prgname());
  return CLI_EXIT_ERROR;
}

CliExit
cli_output_finish(CliExit status)
{
  if (cli_flush())
    return status;
  cli_message(_("%1$s: cannot write to standard output: %2$s"), g_get_prgname(),
              g_strerror(write_errno));
  return CLI_EXIT_ERROR;
}
