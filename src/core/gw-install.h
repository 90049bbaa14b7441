/* Finds the files that were installed with the running program, under whatever prefix it is now. */
#pragma once

#include <glib.h>

/* Sets the locale from the environment and binds the translations. Call it first in main(). */
void gw_install_init_locale(void);

/* The folder that holds the compiled settings schema. */
char *gw_install_schema_dir(void);
