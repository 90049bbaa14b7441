#include "cli-seed.h"

#include "cli-options.h"
#include "cli-output.h"
#include "gw-own-seed.h"

#include <glib/gi18n.h>

char *cli_seed_text;

gboolean
cli_parse_seed(guint32 *seed, GError **error)
{
  guint64 number = 1;
  gboolean sound = cli_parse_number("--seed", cli_seed_text, 0, G_MAXUINT32, &number, error);

  *seed = number;
  return sound;
}

gboolean
cli_parse_own_seed(guint32 *seed, GError **error)
{
  if (cli_seed_text != NULL)
    return cli_parse_seed(seed, error);
  if (!gw_own_seed_get(seed, error))
    return FALSE;
  cli_message(_("Using your own seed, %u. Anyone who knows it can make the same tests."), *seed);
  return TRUE;
}
