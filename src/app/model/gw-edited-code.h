/* Pasted code that was changed in the editor exists nowhere else, so its last state is kept under
 * the user's data folder. */
#pragma once

#include <glib.h>

void gw_edited_code_keep(const char *code);

/* NULL if there is none. */
char *gw_edited_code_load(void);
