puzzle_sources = files('gw-package.c', 'gw-registry.c')
subdir('package')
subdir('marble')
subdir('platforms')
subdir('fullboard')

puzzles_lib = static_library(
  'gw-puzzles',
  puzzle_sources,
  include_directories: package_includes,
  dependencies: core_dep,
)
puzzles_dep = declare_dependency(
  link_with: puzzles_lib,
  include_directories: '.',
  dependencies: core_dep,
)
