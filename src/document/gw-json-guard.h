/* Finds what JsonParser must not be given. It recurses without a limit, and it lets much pass that
 * is not JSON and that saving would lose: comments, a second document, and escapes that cut a
 * string short or leave it invalid. The grammar is left to it. */
#pragma once

#include "gw-span.h"

/* The start of `text` that is safe to parse. `fault` is the translated reason why that is not all
 * of one object, or NULL. */
GwSpan gw_json_guard(GwSpan text, const char **fault);
