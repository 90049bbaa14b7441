/* The builds of the engine, and the choice between them.
 *
 * The engine is a set of headers, compiled once for each board width and instruction set. A build
 * defines PLATFORMS_WIDE as 0 or 1 and includes platforms-line.h, which includes the rest. */
#pragma once

#include "gw-invariant.h"
#include "platforms/platforms.h"

/* What a narrow build can hold. A wide one holds any level. */
enum {
  PLATFORMS_NARROW_ROWS = 11,
  PLATFORMS_NARROW_COLS = 10,
};

/* None of these changes the length of a line. Tests set them to bring the means that are kept for
 * hard levels to bear on small ones. */
typedef struct {
  gboolean wide;       /* use a wide build even if a narrow one would do */
  gboolean portable;   /* use no special instructions */
  int easy_tiles;      /* positions with no more tiles are not checked for symmetry */
  guint64 first_round; /* positions searched before the table first grows */
  guint64 alone_until; /* the longest round that runs on one thread */
  guint64 far_from;    /* the shortest round after which a far deadline is tried too */
} PlatformsOptions;

#define PLATFORMS_OPTIONS_DEFAULT                                                                  \
  ((PlatformsOptions){                                                                             \
      .easy_tiles = 54, .first_round = 1 << 11, .alone_until = 1 << 13, .far_from = 1 << 15})

typedef struct {
  const GwPosition *position; /* ongoing */
  int top;                    /* the first row and column that hold a platform */
  int left;
  PlatformsOptions options;
  GwBudget *budget;
} PlatformsTask;

GwSolution platforms_narrow_solve(const PlatformsTask *task);
GwSolution platforms_wide_solve(const PlatformsTask *task);

#ifdef __x86_64__
/* Only for processors that have POPCNT, BMI1 and BMI2. */
GwSolution platforms_narrow_bmi_solve(const PlatformsTask *task);
GwSolution platforms_wide_bmi_solve(const PlatformsTask *task);

/* The functions between these two may use those instructions. */
#ifdef __clang__
#define PLATFORMS_BEGIN_BMI                                                                        \
  _Pragma("clang attribute push(__attribute__((target(\"popcnt,bmi,bmi2\"))), apply_to=function)")
#define PLATFORMS_END_BMI _Pragma("clang attribute pop")
#else
#define PLATFORMS_BEGIN_BMI _Pragma("GCC push_options") _Pragma("GCC target(\"popcnt,bmi,bmi2\")")
#define PLATFORMS_END_BMI _Pragma("GCC pop_options")
#endif
#endif

GwSolution platforms_solve_with(const GwPosition *position, PlatformsOptions options,
                                GwBudget *budget);
