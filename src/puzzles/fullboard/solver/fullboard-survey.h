/* Sieves a large board tile by tile, on all threads.
 *
 * On a crowded board nearly every wrong step fails within a few squares, unless the cover starts or
 * ends there. So for each tile it supposes that neither end is in the tile's window, which is a
 * little larger. Either that fails, and the window holds an end, or it settles most of the tile for
 * every cover whose ends are elsewhere. */
#pragma once

#include "fullboard-search.h"
#include "fullboard-sieve.h"
#include "gw-rect.h"

typedef struct FullboardSurvey FullboardSurvey;

/* Two rectangles of squares, outside which a cover has no end. */
typedef struct {
  GwRect of[2];
} Zones;

gsize fullboard_survey_size(const FullboardGrid *grid);

/* `side` is that of a tile. If the budget stops, the result is of no use. */
FullboardSurvey *fullboard_survey_new(FullboardSearch *search, const FullboardHoles *holes,
                                      int side, int n_workers);
void fullboard_survey_free(FullboardSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FullboardSurvey, fullboard_survey_free)

/* If two windows that lie apart each hold an end, gives those. */
gboolean fullboard_survey_locate(const FullboardSurvey *survey, Zones *windows);

/* For when the zones have shrunk: tells the sieve of the tiles whose windows they have left. FALSE,
 * with nothing told, if one of those must hold an end. */
gboolean fullboard_survey_apply(const FullboardSurvey *survey, FullboardSieve *sieve,
                                const Zones *before, const Zones *now);
