#include "cli-test-set.h"

#include "cli-output.h"
#include "cli-progress.h"
#include "gw-file-kind.h"
#include "gw-files.h"

#include <errno.h>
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
  if (input != NULL && index < input->entries->len)
    cli_input_report(input, index, message);
  else
    cli_message(_("Level %1$u: %2$s"), index + 1, message);
}

static void
report_changes(const GwFolderChanges *changes, gboolean done)
{
  g_autofree char *text = changes != NULL ? gw_folder_changes_describe(changes, done) : NULL;

  if (text != NULL && *text != '\0')
    cli_message("%s", text);
}

static void
report_breaches(const CliInput *input, const GPtrArray *breaches)
{
  for (guint i = 0; i < breaches->len; i++) {
    const GwBreach *breach = breaches->pdata[i];
    report_level(input, breach->index, breach->finding->message);
  }
}

static gboolean
check_samples(const GwExportPlan *plan, const GArray *samples)
{
  for (guint i = 0; samples != NULL && i < samples->len; i++) {
    guint index = g_array_index(samples, guint, i);
    if (index >= plan->cases->len) {
      cli_message(_("--samples names test %1$u, but the last one is %2$u."), index + 1,
                  plan->cases->len);
      return FALSE;
    }
    if (!gw_test_case_fits_statement(plan->cases->pdata[index])) {
      cli_message(_("Test %u is too large to be shown in a statement."), index + 1);
      return FALSE;
    }
  }
  return TRUE;
}

/* Says what writing would replace, and whether there is any such thing. */
static gboolean
report_losses(const GwTestSet *set, const char *output)
{
  if (set->is_zip ? !g_file_query_exists(set->destination, NULL)
                  : !gw_folder_changes_lose_files(set->changes))
    return FALSE;
  cli_message(set->is_zip ? _("%s exists already.") : _("%s already holds test files."), output);
  report_changes(set->changes, FALSE);
  return TRUE;
}

static void
report_written(const GwTestSet *set, const char *output)
{
  guint n_tests = set->plan->cases->len;
  g_autofree char *advice = gw_test_set_advise(set);

  cli_message(ngettext("Wrote %1$u test to %2$s", "Wrote %1$u tests to %2$s", n_tests), n_tests,
              output);
  report_changes(set->changes, TRUE);
  if (set->plan->breaches->len > 0 && set->layout->has_statement)
    cli_message("%s",
                _("The statement gives wider limits than the judge’s, to hold these levels."));
  if (advice != NULL)
    cli_message("%s", advice);
}

static CliExit
write_files(GwTestSet *set, const CliOptions *options)
{
  g_autoptr(GError) error = NULL;

  set->bundle =
      gw_bundle_new(set->plan, set->layout, options->title, options->samples, options->notes);
  if (!set->is_zip && !gw_test_set_find_changes(set, options->cancellable, &error))
    return cli_fail(error);

  gboolean needs_ignore_limits =
      set->plan->breaches->len + set->too_hard->len > 0 && !options->ignore_limits;
  gboolean needs_replace = !options->replace && report_losses(set, options->output);
  if (needs_ignore_limits || needs_replace)
    return cli_refuse_writing(needs_ignore_limits, needs_replace);

  CliProgress *progress = cli_progress_new_for_job();
  gboolean written =
      gw_test_set_write(set, cli_progress_job(progress), options->cancellable, &error);
  cli_progress_free(progress);
  if (!written)
    return cli_fail(error);
  report_written(set, options->output);
  return CLI_EXIT_DONE;
}

/* Refuses what is in the way at once, and not after minutes of solving. */
static gboolean
choose_destination(GwTestSet *set, const char *output, GError **error)
{
  g_autofree char *lower = g_ascii_strdown(output, -1);

  set->destination = g_file_new_for_path(output);
  /* A folder named like an archive is still a folder. */
  if (g_file_test(output, G_FILE_TEST_IS_DIR))
    return TRUE;
  set->is_zip = g_str_has_suffix(lower, ".zip");
  if (set->is_zip)
    return gw_file_check_kind(set->destination, (const char *[]){"zip", NULL}, error);
  return !g_file_test(output, G_FILE_TEST_EXISTS) || gw_file_fail(error, output, ENOTDIR);
}

CliExit
cli_write_test_set(GwTestSet *set, const CliInput *input, const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  if (!choose_destination(set, options->output, &error))
    return cli_fail(error);

  CliProgress *progress = cli_progress_new_for_job();
  gboolean planned =
      gw_test_set_plan(set, cli_progress_job(progress), options->cancellable, &error);

  cli_progress_free(progress);
  if (!planned) {
    if (set->at_fault == G_MAXUINT || g_cancellable_is_cancelled(options->cancellable))
      return cli_fail(error);
    report_level(input, set->at_fault, error->message);
    return cli_exit_for(error);
  }

  report_breaches(input, set->plan->breaches);
  report_breaches(input, set->too_hard);
  return check_samples(set->plan, options->samples) ? write_files(set, options) : CLI_EXIT_ERROR;
}
