/* How many there are of something that a search counts. */
#pragma once

#include <glib.h>

enum {
  GW_MAX_COUNT = 1000000
};

/* A zeroed one claims nothing. */
typedef struct {
  guint value;
  gboolean exact; /* if not, there are at least so many */
} GwCount;

/* The count of a search that met so many, and has or has not seen everything. */
static inline GwCount
gw_count_of(guint found, gboolean complete)
{
  return (GwCount){MIN(found, GW_MAX_COUNT), complete && found <= GW_MAX_COUNT};
}
