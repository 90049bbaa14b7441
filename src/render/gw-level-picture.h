/* A picture of a level, after searching for whatever it shows. */
#pragma once

#include "gw-picture.h"

/* The board with each overlay, and then the figures. */
typedef enum {
  GW_SUBJECT_BOARD,
  GW_SUBJECT_PATH,
  GW_SUBJECT_TREE,
  GW_SUBJECT_WHAT_IF,
  GW_SUBJECT_DIAGRAM,
  GW_SUBJECT_PROOF,
  GW_SUBJECT_STEPS,
} GwSubject;

typedef struct {
  GwSubject subject;
  GwPictureFormat format;
  int depth;        /* of the tree, the diagram or the proof; 0 for the usual, or all of a proof */
  const char *name; /* the level's, for a figure's title */
  GwLimits limits;
  GHashTable *known; /* a table of solutions, which spares those searches; may be NULL */
} GwPictureOptions;

/* All but the bare board need a finished level, and of a huge one there is only the path.
 * The path and the steps fail with GW_ERROR_GAVE_UP
 * at a limit, while the others show the values that they did not reach as unknown. */
GBytes *gw_picture_of_level(const GwLevel *level, const GwPictureOptions *options,
                            GCancellable *cancellable, GError **error);
