puzzle_sources += files(
  'marble-board.c',
  'marble-bounds.c',
  'marble-explain.c',
  'marble-guided.c',
  'marble-perimeter.c',
  'marble-reach.c',
  'marble-solve.c',
  'marble-visits.c',
)
