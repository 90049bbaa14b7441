/* One round of the generator: a level that is worth playing, as near to the goal as it can get. */
#pragma once

#include "gw-generator.h"
#include "gw-level-maker.h"

typedef struct {
  GwLevel *level;
  char *answer; /* in words */
  /* From 0 up if it meets the goal, and higher for a harder level if that is the goal. */
  double rank;
  gboolean lacks_proof; /* it was to have only one best line, and is not known to */
} GwDesign;

/* `options` has one answer and the true size. The maker is fresh. Rounds are numbered from 0.
 * NULL if it finds no level at all. */
GwDesign *gw_design_level(const GwGenerateOptions *options, GwLevelMaker *maker, guint number);

GwDesign *gw_design_ref(const GwDesign *design);
void gw_design_unref(GwDesign *design); /* or NULL */
