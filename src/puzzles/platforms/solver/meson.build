puzzle_sources += files(
  'platforms-narrow-bmi.c',
  'platforms-narrow.c',
  'platforms-network.c',
  'platforms-pages.c',
  'platforms-solve.c',
  'platforms-wide-bmi.c',
  'platforms-wide.c',
)
