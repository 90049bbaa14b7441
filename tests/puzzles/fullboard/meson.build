test(
  'fullboard-solver',
  executable('test-fullboard-solver', 'test-solver.c', dependencies: support_dep),
  kwargs: glib_test,
  suite: 'puzzles',
)
