/* Assertions for the inner loops of a search, where even a comparison is felt. They are compiled
 * everywhere, so that they cannot rot, but run only in builds with a sanitizer. What costs nothing
 * beside the work around it is a plain g_assert(). */
#pragma once

#include "gw-config.h"

#include <glib.h>

/* The condition has no side effects. */
#define gw_invariant(condition) g_assert(!GW_CHECKS_INVARIANTS || (condition))
