/* The limits that the statement gives. */
#pragma once

enum {
  MIN_SIDE = 1,
  MAX_SIDE = 256,
  HAS_PROMISES = 1, /* whether it promises more about a board than its size */
};
