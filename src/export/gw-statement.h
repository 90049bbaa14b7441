/* A problem's statement, from its puzzle's statement.LANGUAGE.txt.
 *
 * That source is paragraphs with blank lines between them. "# " begins the title and "## " a
 * heading. A paragraph that begins as "[boj9944 promises] " does is used only if each of those
 * words holds: a judge's id, "promises" or "no-promises". {min} and {max} stand for the limits on
 * the sides, and gw-markup.h has the other marks. */
#pragma once

#include "gw-export.h"

typedef struct {
  const GwExportPlan *plan;
  const char *title;        /* one line, or empty for the puzzle's name */
  const GPtrArray *samples; /* of GwTestCase */
  gboolean shows_notes;     /* of the samples */
} GwStatement;

char *gw_statement_title(const GwStatement *statement, GwStatementLanguage language);

/* For the ICPC format, whose tools add the samples' text. Their pictures must be beside it, as
 * sample1.png and so on. */
char *gw_statement_to_tex(const GwStatement *statement, GwStatementLanguage language);

/* For Hydro, so with no title. It is HTML with no blank line, which Markdown passes on as it is.
 * Its pictures are those of the TeX, which Hydro stores: its form could not take them in the text.
 */
char *gw_statement_to_markdown(const GwStatement *statement, GwStatementLanguage language);

/* A page of its own that holds its pictures, in `n_languages` languages from `first` on. Fails only
 * if a picture does. */
char *gw_statement_to_page(const GwStatement *statement, GwStatementLanguage first,
                           guint n_languages, GError **error);
