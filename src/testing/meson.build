testing_lib = static_library('gw-testing', 'gw-progress.c', dependencies: puzzles_dep)
testing_dep = declare_dependency(
  link_with: testing_lib,
  include_directories: '.',
  dependencies: puzzles_dep,
)
