/* Something to tell about a level, with the cells to point at: why it is unfinished, why it has no
 * solution, or which of a judge's limits it breaks. */
#pragma once

#include "gw-level.h"

typedef struct {
  char *message;     /* a translated sentence with no full stop */
  GArray *cells;     /* of GwCell; may be empty */
  int missing_piece; /* the piece that the level lacks, or -1 */
} GwFinding;

GwFinding *gw_finding_new(const char *format, ...) G_GNUC_PRINTF(1, 2);
void gw_finding_mark(GwFinding *finding, GwCell cell);
void gw_finding_free(GwFinding *finding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwFinding, gw_finding_free)
