#include "cli-testing.h"

#include "cli-options.h"

const CliCommand *const cli_testing_commands[] = {
    &cli_generate_command, &cli_suite_command, &cli_coverage_command, &cli_test_command, NULL,
};

char *cli_seed_text;

gboolean
cli_parse_seed(guint32 *seed, GError **error)
{
  guint64 number = 1;
  gboolean sound = cli_parse_number("--seed", cli_seed_text, 0, G_MAXUINT32, &number, error);

  *seed = number;
  return sound;
}

void
cli_append_inputs(GString *out, const GwJudge *judge, const GPtrArray *entries, guint first,
                  guint count)
{
  for (guint i = first; i < first + count; i++)
    gw_judge_write_input(judge, out, ((const GwEntry *)entries->pdata[i])->level);
}
