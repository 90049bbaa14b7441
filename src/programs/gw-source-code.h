/* The code of a program, for showing it or looking into it. */
#pragma once

#include "gw-source.h"

/* UTF-8. NULL for a command, and for a file that is unreadable, no text, or over a mebibyte. */
char *gw_source_read_code(const GwSource *source);
