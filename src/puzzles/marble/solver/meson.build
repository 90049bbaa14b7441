puzzle_sources += files(
  'marble-board.c',
  'marble-bounds.c',
  'marble-explain.c',
  'marble-guided.c',
  'marble-history.c',
  'marble-lanes.c',
  'marble-pair-set.c',
  'marble-reach.c',
  'marble-solve.c',
  'marble-visits.c',
)
