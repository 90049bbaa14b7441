/* Depth-first search over the slides from each start. It needs next to no preparation, and is at
 * its best on small boards and on open ones, where slides are long and choices few. */
#pragma once

#include "fullboard-search.h"

/* Searches starts to the end and removes them from the search, for as long as that goes well: it
 * may try `advance` slides, and each start that it settles earns it `wage` more. */
void fullboard_walk(FullboardSearch *search, int n_workers, gint64 advance, gint64 wage);
