/* Writes plain text, and the few marks that a statement's source has, as TeX or HTML. */
#pragma once

#include <glib.h>

typedef enum {
  GW_MARKUP_TEX,
  GW_MARKUP_HTML,
} GwMarkup;

/* Whatever is in `text`, it is shown and not obeyed. */
void gw_markup_append_text(GString *out, GwMarkup markup, const char *text);

/* The same, but `code` in backticks and *variables* in stars are set as such. */
void gw_markup_append_marked(GString *out, GwMarkup markup, const char *text);

/* A user's text on one line, with a space for each run of white space, control characters or
 * noncharacters. */
char *gw_one_line(const char *text);
