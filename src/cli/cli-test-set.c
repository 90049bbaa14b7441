#include "cli-test-set.h"

#include "cli-output.h"
#include "cli-progress.h"

#include <glib/gi18n.h>

CliExit
cli_refuse_writing(gboolean needs_ignore_limits, gboolean needs_replace)
{
  g_assert(needs_ignore_limits || needs_replace);
  if (!needs_replace)
    cli_message(
        "%s", _("Nothing was written. --ignore-limits allows levels outside the judge’s limits."));
  else if (!needs_ignore_limits)
    cli_message("%s", _("Nothing was written. --replace allows these changes."));
  else
    cli_message("%s", _("Nothing was written. --ignore-limits allows levels outside the judge’s "
                        "limits, and --replace allows these changes."));
  return needs_ignore_limits ? CLI_EXIT_CHECK_FAILED : CLI_EXIT_ERROR;
}

static void
report_level(const CliInput *input, guint index, const char *message)
{
  if (input != NULL)
    cli_input_report(input, index, message);
  else
    cli_message(_("Level %1$u: %2$s"), index + 1, message);
}

static void
report_changes(const GwFolderChanges *changes, gboolean done)
{
  g_autofree char *text = gw_folder_changes_describe(changes, done);

  if (*text != '\0')
    cli_message("%s", text);
}

static CliExit
write_files(GwTestSet *set, const CliOptions *options)
{
  guint n_tests = set->plan->cases->len;
  g_autoptr(GError) error = NULL;

  set->layout = options->layout;
  set->folder = g_file_new_for_path(options->output);
  if (!gw_test_set_find_changes(set, &error))
    return cli_fail(error);

  gboolean needs_ignore_limits = set->plan->breaches->len > 0 && !options->ignore_limits;
  gboolean needs_replace = gw_folder_changes_lose_files(set->changes) && !options->replace;
  if (needs_replace) {
    cli_message(_("%s already holds test files."), options->output);
    report_changes(set->changes, FALSE);
  }
  if (needs_ignore_limits || needs_replace)
    return cli_refuse_writing(needs_ignore_limits, needs_replace);

  CliProgress *progress = cli_progress_new(_("Writing"), &set->n_written, n_tests);
  gboolean written = gw_test_set_write(set, options->cancellable, &error);
  cli_progress_free(progress);
  if (!written)
    return cli_fail(error);

  cli_message(ngettext("Wrote %1$u test to %2$s", "Wrote %1$u tests to %2$s", n_tests), n_tests,
              options->output);
  report_changes(set->changes, TRUE);
  return CLI_EXIT_DONE;
}

CliExit
cli_write_test_set(GwTestSet *set, const CliInput *input, const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  CliProgress *progress = input != NULL
                              ? cli_progress_new(_("Solving"), &set->n_done, set->n_levels)
                              : cli_progress_new_following(set->progress);
  gboolean planned = gw_test_set_plan(set, options->cancellable, &error);

  cli_progress_free(progress);
  if (!planned) {
    if (!g_cancellable_is_cancelled(options->cancellable))
      report_level(input, set->n_done, error->message);
    return cli_exit_for(error);
  }

  for (guint i = 0; i < set->plan->breaches->len; i++) {
    const GwBreach *breach = set->plan->breaches->pdata[i];
    report_level(input, breach->index, breach->finding->message);
  }
  return write_files(set, options);
}
