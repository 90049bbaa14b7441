/* The option --seed, of the commands that make levels. */
#pragma once

#include <glib.h>

/* The entry for --seed, and its value. */
extern char *cli_seed_text;
#define CLI_SEED_ENTRY                                                                             \
  {                                                                                                \
    "seed", 0, 0, G_OPTION_ARG_FILENAME, &cli_seed_text,                                           \
        N_("The same seed gives the same levels (default: 1)"), "S"                                \
  }
gboolean cli_parse_seed(guint32 *seed, GError **error);

/* The same for tests that are secret. Without --seed it gives the user's own, and reports that on
 * standard error. */
#define CLI_OWN_SEED_ENTRY                                                                         \
  {                                                                                                \
    "seed", 0, 0, G_OPTION_ARG_FILENAME, &cli_seed_text,                                           \
        N_("The same seed gives the same tests (default: your own, which is secret)"), "S"         \
  }
gboolean cli_parse_own_seed(guint32 *seed, GError **error);
