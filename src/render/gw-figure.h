/* The diagram and the steps as pictures that stand alone: on white, under a title and the answer,
 * and over a legend. What is too large is cut, and the picture says so. Safe on any thread. */
#pragma once

#include "gw-diagram.h"
#include "gw-picture.h"

/* A diagram for a picture should have no more items than this. */
enum {
  GW_MOST_FIGURE_ITEMS = 400
};

/* `name` is the level's, and `answer` its result in words. */
GBytes *gw_figure_of_diagram(const GwDiagram *diagram, const char *name, const char *answer,
                             GwPictureFormat format, GError **error);
GBytes *gw_figure_of_steps(const GwTrace *trace, const char *name, const char *answer,
                           GwPictureFormat format, GError **error);
