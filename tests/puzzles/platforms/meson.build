platforms_boards = static_library('platforms-boards', 'boards.c', dependencies: support_dep)

foreach name, build : {
  'solver': ['test-solver.c', []],
  'engine-narrow': ['test-engine.c', ['-DPLATFORMS_WIDE=0']],
  'engine-wide': ['test-engine.c', ['-DPLATFORMS_WIDE=1']],
}
  test(
    'platforms-' + name,
    executable(
      'test-platforms-' + name,
      build[0],
      c_args: build[1],
      link_with: platforms_boards,
      dependencies: [support_dep, document_dep],
    ),
    kwargs: glib_test,
    suite: 'puzzles',
  )
endforeach

executable('train-merit', 'train-merit.c', dependencies: puzzles_dep, build_by_default: false)
