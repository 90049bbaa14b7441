#include "cli-seed.h"

#include "cli-options.h"

char *cli_seed_text;

gboolean
cli_parse_seed(guint32 *seed, GError **error)
{
  guint64 number = 1;
  gboolean sound = cli_parse_number("--seed", cli_seed_text, 0, G_MAXUINT32, &number, error);

  *seed = number;
  return sound;
}
