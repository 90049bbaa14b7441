/* The .gridwright format, which is JSON. Safe on any thread. */
#pragma once

#include "gw-collector.h"

#define GW_FORMAT_SUFFIX ".gridwright"
#define GW_FORMAT_MIME_TYPE "application/x-gridwright"

/* What a document says of itself. */
#define GW_FORMAT_NAME "gridwright"
enum {
  GW_FORMAT_VERSION = 1,
};

/* Hands the collector the levels and the faults of a decoded text. FALSE if it is in a later
 * version. */
gboolean gw_format_read(GwCollector *collector, GwSpan text);
