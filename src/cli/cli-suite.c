#include "cli-output.h"
#include "cli-seed.h"
#include "cli-test-set.h"

#include <glib/gi18n.h>

static char *
summarise(const GwTestCase *test)
{
  guint n_levels = test->entries->len;
  const GwEntry *entry = test->entries->pdata[0];

  if (n_levels > 1)
    return g_strdup_printf(ngettext("%u level", "%u levels", n_levels), n_levels);
  if (*entry->name != '\0')
    return g_strdup(entry->name);
  return g_strdup_printf("%d×%d, %s", entry->level->rows, entry->level->cols, test->outcome);
}

/* The plain layout has no place for the reasons, so they are the command's result. */
static void
print_reasons(const GwTestSet *set)
{
  const GPtrArray *suite = set->groups;

  for (guint i = 0; i < suite->len; i++) {
    const GPtrArray *entries = suite->pdata[i];
    const GwEntry *last = entries->pdata[entries->len - 1];
    g_autofree char *name =
        gw_bundle_path(set->bundle, gw_bundle_find_part(set->bundle, i, GW_PART_INPUT));
    g_autofree char *note = g_strdelimit(g_strdup(last->note), "\n", '\t');
    g_autofree char *summary = summarise(set->plan->cases->pdata[i]);

    cli_print("%s\t%s\t%s\n", name, summary,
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
  if (!cli_parse_own_seed(&seed, &error))
    return cli_fail(error);

  gboolean has_files = options->files[0] != NULL;
  g_autoptr(CliInput) input = has_files ? cli_input_read_finished(options) : NULL;
  if (has_files && input == NULL)
    return CLI_EXIT_ERROR;

  g_autoptr(GwTestSet) suite =
      gw_test_set_new(options->judge, options->layout,
                      has_files ? gw_export_group(input->entries, FALSE) : NULL, options->limits);
  suite->awaits_suite = TRUE;
  suite->seed = seed;
  CliExit status = cli_write_test_set(suite, input, options);
  if (status == CLI_EXIT_DONE)
    print_reasons(suite);
  return status;
}

static const GOptionEntry entries[] = {CLI_OWN_SEED_ENTRY, G_OPTION_ENTRY_NULL};

const CliCommand cli_suite_command = {
    .name = "suite",
    .arguments = N_("[FILE…]"),
    .summary = N_("Write a whole test set for a judge, with answers"),
    .details =
        N_("Up to 100 tests within the judge’s limits: its sizes, boundaries and edge cases,\n"
           "and a level for every known mistake. Prints why each test is there.\n"
           "The levels of any FILE come first, a test each."),
    .example = "suite --judge boj13460 --output tests",
    .takes = CLI_TAKES_FILES | CLI_NEEDS_JUDGE | CLI_TAKES_TEST_SET | CLI_TAKES_IGNORE_LIMITS |
             CLI_TAKES_LIMITS,
    .options = entries,
    .run = run,
};
