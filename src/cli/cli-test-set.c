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

static GwExportPlan *
make_plan(const GPtrArray *groups, const CliOptions *options, _Atomic guint *n_done, GError **error)
{
  guint n_levels = 0;
  for (guint i = 0; i < groups->len; i++)
    n_levels += ((const GPtrArray *)groups->pdata[i])->len;

  G_GNUC_UNUSED g_autoptr(CliProgress) progress = cli_progress_new(_("Solving"), n_done, n_levels);
  return gw_export_plan_new(options->judge, groups, NULL, options->limits, n_done,
                            options->cancellable, error);
}

static void
report_changes(const GwFolderChanges *changes, gboolean done)
{
  g_autofree char *text = gw_folder_changes_describe(changes, done);

  if (*text != '\0')
    cli_message("%s", text);
}

static CliExit
write_plan(const GwExportPlan *plan, const CliOptions *options)
{
  guint n_tests = plan->cases->len;
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) folder = g_file_new_for_path(options->output);
  g_autoptr(GwFolderChanges) changes =
      gw_folder_changes_find(folder, options->layout, n_tests, &error);
  if (changes == NULL)
    return cli_fail(error);

  gboolean needs_ignore_limits = plan->breaches->len > 0 && !options->ignore_limits;
  gboolean needs_replace = gw_folder_changes_lose_files(changes) && !options->replace;
  if (needs_replace) {
    cli_message(_("%s already holds test files."), options->output);
    report_changes(changes, FALSE);
  }
  if (needs_ignore_limits || needs_replace)
    return cli_refuse_writing(needs_ignore_limits, needs_replace);

  _Atomic guint n_done = 0;
  CliProgress *progress = cli_progress_new(_("Writing"), &n_done, n_tests);
  gboolean written = gw_export_plan_write(plan, options->layout, folder, changes, &n_done,
                                          options->cancellable, &error);
  cli_progress_free(progress);
  if (!written)
    return cli_fail(error);

  cli_message(ngettext("Wrote %1$u test to %2$s", "Wrote %1$u tests to %2$s", n_tests), n_tests,
              options->output);
  report_changes(changes, TRUE);
  return CLI_EXIT_DONE;
}

CliExit
cli_write_test_set(const GPtrArray *groups, const CliInput *input, const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  _Atomic guint n_done = 0;
  g_autoptr(GwExportPlan) plan = make_plan(groups, options, &n_done, &error);

  if (plan == NULL) {
    if (!g_cancellable_is_cancelled(options->cancellable))
      report_level(input, n_done, error->message);
    return cli_exit_for(error);
  }

  for (guint i = 0; i < plan->breaches->len; i++) {
    const GwBreach *breach = plan->breaches->pdata[i];
    report_level(input, breach->index, breach->finding->message);
  }
  return write_plan(plan, options);
}
