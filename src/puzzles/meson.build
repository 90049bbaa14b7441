puzzle_sources = files('gw-registry.c')
subdir('marble')
subdir('platforms')
subdir('fullboard')

puzzles_lib = static_library('gw-puzzles', puzzle_sources, dependencies: core_dep)
puzzles_dep = declare_dependency(
  link_with: puzzles_lib,
  include_directories: '.',
  dependencies: core_dep,
)
