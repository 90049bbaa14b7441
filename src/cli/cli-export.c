#include "cli-output.h"
#include "cli-progress.h"
#include "cli-test-set.h"
#include "gw-file-kind.h"
#include "gw-load.h"
#include "gw-save.h"

#include <glib/gi18n.h>

static gboolean one_file;

static gboolean
is_too_new(GFile *file, GCancellable *cancellable)
{
  g_autoptr(GwReading) reading = g_file_test(g_file_peek_path(file), G_FILE_TEST_IS_REGULAR)
                                     ? gw_load_file(file, cancellable, NULL)
                                     : NULL;
  return reading != NULL && reading->is_too_new;
}

static CliExit
export_document(const CliOptions *options)
{
  g_autoptr(CliInput) input = cli_input_read(options);
  g_autoptr(GFile) file = g_file_new_for_path(options->output);
  g_autoptr(GError) error = NULL;

  if (input == NULL)
    return CLI_EXIT_ERROR;
  if (!gw_file_check_kind(file, (const char *[]){"gridwright", NULL}, &error))
    return cli_fail(error);
  if (is_too_new(file, options->cancellable)) {
    cli_message(_("%s is from a newer Gridwright, and is left alone. Choose another name."),
                options->output);
    return CLI_EXIT_ERROR;
  }
  if (g_cancellable_is_cancelled(options->cancellable))
    return CLI_EXIT_ERROR;
  if (!options->replace && g_file_query_exists(file, NULL)) {
    cli_message(_("%s exists already. --replace replaces it."), options->output);
    return CLI_EXIT_ERROR;
  }
  return gw_save_to_file(input->entries, file, NULL, NULL, &error) ? CLI_EXIT_DONE
                                                                   : cli_fail(error);
}

/* Reports the levels that are outside the judge's limits. */
static gboolean
is_within_limits(const CliInput *input, const CliOptions *options)
{
  g_autoptr(CliProgress) progress = cli_progress_new_for_job();
  gboolean within = TRUE;

  for (guint index = 0, count = input->entries->len; index < count; index++) {
    gw_progress_report(cli_progress_job(progress), (double)index / count,
                       _("Checking level %1$u of %2$u"), index + 1, count);

    g_autoptr(GwFinding) breach =
        gw_judge_check(options->judge, cli_input_level(input, index), options->cancellable);
    if (breach != NULL) {
      cli_input_report(input, index, breach->message);
      within = FALSE;
    }
  }
  return within;
}

static CliExit
print_inputs(const CliInput *input, const CliOptions *options)
{
  if (!is_within_limits(input, options) && !options->ignore_limits)
    return cli_refuse_writing(TRUE, FALSE);
  if (g_cancellable_is_cancelled(options->cancellable))
    return CLI_EXIT_ERROR;

  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < input->entries->len; i++) {
    gw_judge_write_input(options->judge, g_string_truncate(text, 0), cli_input_level(input, i));
    cli_write(text->str, text->len);
  }
  return CLI_EXIT_DONE;
}

static CliExit
export_for_judge(const CliOptions *options)
{
  g_autoptr(CliInput) input = cli_input_read_finished(options);

  if (input == NULL)
    return CLI_EXIT_ERROR;
  if (options->output == NULL)
    return print_inputs(input, options);

  g_autoptr(GwTestSet) set = gw_test_set_new(
      options->judge, options->layout, gw_export_group(input->entries, one_file), options->limits);
  return cli_write_test_set(set, input, options);
}

static CliExit
run(const CliOptions *options)
{
  gboolean to_document =
      options->output != NULL && g_str_has_suffix(options->output, GW_FORMAT_SUFFIX);

  if (one_file && (to_document || options->output == NULL))
    return cli_fail_usage("%s", _("--one-file needs --output DIR"));
  if (to_document && options->judge != NULL)
    return cli_fail_usage("%s", _("a document is for no judge, so leave out --judge"));
  if (to_document)
    return export_document(options);
  if (options->judge == NULL)
    return cli_fail_usage("%s", _("give --judge JUDGE, or --output FILE.gridwright"));
  if (one_file && !options->judge->many_levels)
    return cli_fail_usage(_("%s takes only one level a file"), options->judge->name);
  return export_for_judge(options);
}

static const GOptionEntry entries[] = {
    {"one-file", 0, 0, G_OPTION_ARG_NONE, &one_file,
     N_("Put all levels in one test, if the judge allows it"), NULL},
    G_OPTION_ENTRY_NULL,
};

const CliCommand cli_export_command = {
    .name = "export",
    .arguments = N_("[FILE…]"),
    .summary = N_("Write levels as judge input, as tests with answers, or as a document"),
    .details = N_("With --judge alone, prints the levels as that judge’s input.\n"
                  "With --judge and --output DIR or NAME.zip, writes tests or a whole problem.\n"
                  "With --output FILE.gridwright, writes a document."),
    .example = "export --judge boj13460 --output tests levels.gridwright",
    .takes = CLI_TAKES_FILES | CLI_TAKES_JUDGE | CLI_TAKES_TEST_SET | CLI_TAKES_IGNORE_LIMITS |
             CLI_TAKES_LIMITS,
    .options = entries,
    .run = run,
};
