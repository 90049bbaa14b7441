#include "cli-output.h"
#include "cli-seed.h"
#include "cli-test-set.h"

#include <glib/gi18n.h>

/* The plain layout has no place for the reasons, so they are the command's result. */
static void
print_reasons(const GPtrArray *suite, GwLayout layout)
{
  for (guint i = 0; i < suite->len; i++) {
    const GPtrArray *entries = suite->pdata[i];
    const GwEntry *last = entries->pdata[entries->len - 1];
    g_autofree char *name = gw_layout_path(layout, GW_PART_INPUT, i, suite->len);
    g_autofree char *note = g_strdelimit(g_strdup(last->note), "\n", '\t');
    g_autofree char *count =
        g_strdup_printf(ngettext("%u level", "%u levels", entries->len), entries->len);

    cli_print("%s\t%s\t%s\n", name, entries->len > 1 ? count : last->name,
              entries->len > 2 ? _("Levels of many sizes in one file") : note);
  }
}

static CliExit
run(const CliOptions *options)
{
  guint32 seed;
  g_autoptr(GError) error = NULL;

  if (options->output == NULL)
    return cli_fail_usage("%s", _("--output DIR is needed"));
  if (!cli_parse_seed(&seed, &error))
    return cli_fail(error);

  g_autoptr(GwTestSet) suite = gw_test_set_new(options->judge, NULL, seed, options->limits);
  CliExit status = cli_write_test_set(suite, NULL, options);
  if (status == CLI_EXIT_DONE)
    print_reasons(suite->groups, options->layout);
  return status;
}

static const GOptionEntry entries[] = {CLI_SEED_ENTRY, G_OPTION_ENTRY_NULL};

const CliCommand cli_suite_command = {
    .name = "suite",
    .summary = N_("Write a whole test set for a judge, with answers"),
    .details =
        N_("Up to 100 tests within the judge’s limits: its sizes, boundaries and edge cases,\n"
           "and a level for every known mistake. Prints why each test is there."),
    .example = "suite --judge boj13460 --output tests",
    .takes = CLI_NEEDS_JUDGE | CLI_TAKES_TEST_SET | CLI_TAKES_LIMITS,
    .options = entries,
    .run = run,
};
