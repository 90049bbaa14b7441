/* gridwright-cli: finds the command that the first argument names, and runs it. */
#include "cli-interrupt.h"
#include "cli-options.h"
#include "cli-output.h"
#include "gw-config.h"
#include "gw-install.h"

#include <glib/gi18n.h>

#define PROGRAM "gridwright-cli"

static const CliCommand *const commands[] = {
    &cli_solve_command,   &cli_export_command,   &cli_validate_command, &cli_replay_command,
    &cli_analyze_command, &cli_inspect_command,  &cli_tidy_command,     &cli_repair_command,
    &cli_render_command,  &cli_handout_command,  &cli_share_command,    &cli_generate_command,
    &cli_suite_command,   &cli_coverage_command, &cli_test_command,     &cli_grade_command,
};

static const CliCommand *
find_command(const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(commands[i]->name, name))
      return commands[i];
  return NULL;
}

static void
print_overview(void)
{
  cli_print("%s\n  " PROGRAM " %s\n\n%s\n\n%s\n", _("Usage:"), _("COMMAND [OPTION…] [FILE…]"),
            _("Solves, checks and converts grid puzzles, and makes tests of them. Levels are\n"
              "read from the FILEs, or from standard input."),
            _("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    cli_print("  %-10s%s\n", commands[i]->name, _(commands[i]->summary));
  cli_print("\n%s\n  -h, --help  %s\n  --version   %s\n", _("Options:"),
            _("Show this help, or after a command its own"), _("Show the version"));
  cli_print("\n%s\n  0  %s\n  1  %s\n  2  %s\n  3  %s\n", _("Exit status:"),
            _("Done, also if a level has no solution"), _("A check failed"),
            _("Wrong usage, bad input, or a file that cannot be written"), _("Gave up at a limit"));
  cli_print("\n%s\n  " PROGRAM " %s\n", _("Example:"), commands[0]->example);
}

static CliExit
run_command(const CliCommand *command, char **arguments)
{
  g_auto(CliOptions) options = {0};
  g_autoptr(GError) error = NULL;
  g_autofree char *help = NULL;
  g_autofree char *name = g_strconcat(PROGRAM " ", command->name, NULL);

  g_set_prgname(name);
  if (!cli_options_parse(&options, command, arguments, &help, &error))
    return cli_fail(error);
  if (help != NULL) {
    cli_print("%s", help);
    return CLI_EXIT_DONE;
  }
  options.cancellable = cli_interrupt_watch();
  return command->run(&options);
}

static CliExit
run_without_command(const char *word)
{
  g_set_prgname(PROGRAM);
  if (word == NULL)
    return cli_fail_usage("%s", _("a command is needed"));

  if (g_str_equal(word, "--help") || g_str_equal(word, "-h"))
    print_overview();
  else if (g_str_equal(word, "--version"))
    cli_print(PROGRAM " " GW_VERSION "\n");
  else
    return cli_fail_usage(_("there is no command “%s”"), word);
  return CLI_EXIT_DONE;
}

int
main(int argc, char **argv)
{
  gw_install_init_locale();
  /* Only local paths are used, so there is no call to load GVfs or to reach for a session bus. */
  g_setenv("GIO_USE_VFS", "local", FALSE);

  const char *word = argc > 1 ? argv[1] : NULL;
  const CliCommand *command = word != NULL ? find_command(word) : NULL;
  CliExit status = cli_output_finish(command != NULL ? run_command(command, argv + 1)
                                                     : run_without_command(word));
  cli_interrupt_finish();
  return (int)status;
}
