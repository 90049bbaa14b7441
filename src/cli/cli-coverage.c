#include "cli-input.h"
#include "cli-json.h"
#include "cli-output.h"
#include "cli-progress.h"
#include "cli-seed.h"
#include "gw-coverage.h"
#include "gw-save.h"

#include <glib/gi18n.h>

static gboolean json;
static gboolean close_gaps;
static gboolean one_file;

static void
print_json(const GwCoverage *coverage)
{
  static const char *const kinds[] = {"mistake", "limit", "edge-case"};
  static const char *const degrees[] = {"no", "partly", "yes"};
  g_autoptr(GString) out = g_string_new(NULL);

  for (guint i = 0; i < coverage->items->len; i++) {
    const GwCoverageItem *item = coverage->items->pdata[i];

    cli_json_begin(out);
    cli_json_add_text(out, "kind", kinds[item->kind]);
    cli_json_add_text(out, "id", item->id);
    cli_json_add_text(out, "covered", degrees[item->covered]);
    cli_json_add_int(out, "levels", item->n_levels);
    if (item->first >= 0)
      cli_json_add_int(out, "first", item->first + 1);
    cli_json_end(out);
  }
  cli_write(out->str, out->len);
}

static void
print_table(const GwCoverage *coverage)
{
  static const char *const marks[] = {"[ ]", "[~]", "[x]"};
  int kind = -1;

  for (guint i = 0; i < coverage->items->len; i++) {
    const GwCoverageItem *item = coverage->items->pdata[i];
    if ((int)item->kind != kind)
      cli_print("%s%s\n", i > 0 ? "\n" : "", gw_check_kind_title(item->kind));
    kind = (int)item->kind;
    cli_print("  %s %s — %s\n", marks[item->covered], item->description, item->status);
  }
  cli_print("\n%s\n", coverage->summary);
  if (coverage->n_gaps > 0)
    cli_message("%s", _("--close-gaps prints levels that cover the rest."));
}

static CliExit
print_closing_levels(const GwCoverage *coverage, guint32 seed, const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GString) text = g_string_new(NULL);
  CliProgress *progress = cli_progress_new_for_job();
  g_autoptr(GPtrArray) levels =
      gw_coverage_close_gaps(coverage, TRUE, seed, options->limits, cli_progress_job(progress),
                             options->cancellable, &error);

  cli_progress_free(progress);
  if (levels == NULL)
    return cli_fail(error);

  for (guint i = 0; i < levels->len; i++)
    gw_judge_write_input(options->judge, text, ((const GwEntry *)levels->pdata[i])->level);
  cli_write(text->str, text->len);
  for (guint i = 0; i < levels->len; i++)
    cli_message(_("Level %1$u: %2$s"), i + 1, ((const GwEntry *)levels->pdata[i])->note);
  if (coverage->n_gaps == 0)
    cli_message("%s", _("There are no gaps to close."));
  return CLI_EXIT_DONE;
}

/* A file of judge input is a test as it stands. A document counts as what exporting it gives. */
static GPtrArray *
group_into_tests(const CliInput *input)
{
  GPtrArray *tests = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

  for (guint i = 0; i < input->groups->len; i++) {
    gboolean is_document = g_str_has_suffix(input->paths[i], GW_FORMAT_SUFFIX);
    g_ptr_array_extend_and_steal(tests, gw_export_group(input->groups->pdata[i], !is_document));
  }
  return tests;
}

static CliExit
run(const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  guint32 seed;

  if (json && close_gaps)
    return cli_fail_usage("%s", _("give only one of --json and --close-gaps"));
  if (!cli_parse_seed(&seed, &error))
    return cli_fail(error);

  g_autoptr(CliInput) input = cli_input_read_ordinary(options);
  if (input == NULL)
    return CLI_EXIT_ERROR;

  g_autoptr(GPtrArray) tests =
      one_file ? gw_export_group(input->entries, TRUE) : group_into_tests(input);
  CliProgress *progress = cli_progress_new_for_job();
  g_autoptr(GwCoverage) coverage =
      gw_coverage_measure(options->judge, tests, options->limits, cli_progress_job(progress),
                          options->cancellable, &error);
  cli_progress_free(progress);
  if (coverage == NULL)
    return cli_fail(error);
  if (close_gaps)
    return print_closing_levels(coverage, seed, options);

  if (json && coverage->n_skipped > 0)
    cli_message("%s", coverage->summary);
  (json ? print_json : print_table)(coverage);
  return CLI_EXIT_DONE;
}

static const GOptionEntry entries[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print a JSON object for each check"), NULL},
    {"close-gaps", 0, 0, G_OPTION_ARG_NONE, &close_gaps,
     N_("Print levels that cover what these do not, as judge input"), NULL},
    {"one-file", 0, 0, G_OPTION_ARG_NONE, &one_file,
     N_("Count all levels as one input file, as export --one-file writes them"), NULL},
    CLI_SEED_ENTRY,
    G_OPTION_ENTRY_NULL,
};

const CliCommand cli_coverage_command = {
    .name = "coverage",
    .arguments = N_("[FILE…]"),
    .summary = N_("Show which known mistakes these levels catch, and which they miss"),
    .details = N_("Also shows which of the judge’s limits and edge cases they never reach."),
    .example = "coverage --judge boj13460 tests/*.in",
    .takes = CLI_TAKES_FILES | CLI_NEEDS_JUDGE | CLI_TAKES_LIMITS,
    .options = entries,
    .run = run,
};
