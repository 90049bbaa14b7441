/* Turns the bytes of a file into text. */
#pragma once

#include "gw-span.h"

/* Valid UTF-8 with LF line ends and no byte-order mark or NUL; often `bytes` itself. Fails with
 * GW_ERROR_INPUT for what is not text. */
GBytes *gw_decode(GBytes *bytes, GError **error);
