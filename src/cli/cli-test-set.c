#include "cli-test-set.h"

#include "cli-output.h"
#include "cli-progress.h"

#include <glib/gi18n.h>

gboolean
cli_allow_breaches(const CliOptions *options)
{
  if (!options->force)
    cli_message("%s", _("Nothing was written. --force allows levels outside the judge’s limits."));
  return options->force;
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
  return gw_export_plan_new(options->judge, groups, options->limits, n_done, options->cancellable,
                            error);
}

static gboolean
write_plan(const GwExportPlan *plan, const CliOptions *options, GError **error)
{
  _Atomic guint n_done = 0;
  G_GNUC_UNUSED g_autoptr(CliProgress) progress =
      cli_progress_new(_("Writing"), &n_done, plan->cases->len);
  g_autoptr(GFile) folder = g_file_new_for_path(options->output);
  return gw_export_plan_write(plan, options->layout, folder, options->force, &n_done,
                              options->cancellable, error);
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
  if (plan->breaches->len > 0 && !cli_allow_breaches(options))
    return CLI_EXIT_CHECK_FAILED;

  if (!write_plan(plan, options, &error)) {
    CliExit status = cli_fail(error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_EXISTS) && !options->force)
      cli_message("%s", _("Nothing was written. --force replaces the tests that are there."));
    return status;
  }
  cli_message(ngettext("Wrote %1$u test to %2$s", "Wrote %1$u tests to %2$s", plan->cases->len),
              plan->cases->len, options->output);
  return CLI_EXIT_DONE;
}
