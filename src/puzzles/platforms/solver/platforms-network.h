/* The weights of platforms-merit.h, which all builds of the engine share. */
#pragma once

#include <glib.h>

enum {
  N_FEATURES = 30,
  N_UNITS = 8, /* of each sign */
  UNITS_PER_RANK = 32,
};

/* Unsigned, so that a sum may wrap on a board far from those of the training. */
typedef guint16 Units __attribute__((vector_size(2 * N_UNITS)));
typedef gint16 SignedUnits __attribute__((vector_size(2 * N_UNITS)));

/* For each feature, what it adds to the units that speak for a move and to those against. */
typedef struct {
  SignedUnits weights[N_FEATURES][2];
} Network;

/* By is_hunting(). */
extern const Network platforms_networks[2];
