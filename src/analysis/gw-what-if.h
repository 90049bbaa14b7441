/* For every cell of a finished level, the answer that the level would have with that cell toggled.
 *
 * A worker fills it in while other threads read it. It is atomically reference-counted. */
#pragma once

#include "gw-value.h"

typedef struct GwWhatIf GwWhatIf;

/* How a toggle changes the answer. */
typedef enum {
  GW_EFFECT_NONE, /* a piece stands there, so the cell cannot be toggled */
  GW_EFFECT_PENDING,
  GW_EFFECT_UNKNOWN,
  GW_EFFECT_SAME,
  GW_EFFECT_SHORTER,
  GW_EFFECT_LONGER,
  GW_EFFECT_SOLVABLE,   /* the level as it stands is not known to be */
  GW_EFFECT_UNSOLVABLE, /* likewise */
  GW_EFFECT_OTHER_WINNER,
} GwEffect;

GwWhatIf *gw_what_if_new(const GwLevel *level);
GwWhatIf *gw_what_if_ref(GwWhatIf *what_if);
void gw_what_if_unref(GwWhatIf *what_if);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwWhatIf, gw_what_if_unref)

/* Searches the cells that are not proved yet; afterwards none is pending, unless it was cancelled.
 * `limits` holds for all of them together. */
void gw_what_if_fill(GwWhatIf *what_if, GwLimits limits, GCancellable *cancellable);

/* The answer with that cell toggled. It means nothing under a piece. */
GwValue gw_what_if_value(const GwWhatIf *what_if, GwCell cell);

GwEffect gw_what_if_effect(const GwWhatIf *what_if, GwCell cell);

/* The cell's answer in a few characters, for the board: "12", "A9", "×". */
char *gw_what_if_label(const GwWhatIf *what_if, GwCell cell);

/* The same in words, translated; NULL under a piece. */
char *gw_what_if_describe(const GwWhatIf *what_if, GwCell cell);
