test(
  'marble-solver',
  executable('test-marble-solver', 'test-solver.c', dependencies: support_dep),
  kwargs: glib_test,
  suite: 'puzzles',
)
