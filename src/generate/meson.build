generate_lib = static_library(
  'gw-generate',
  'gw-generator.c',
  'gw-level-maker.c',
  'gw-mutation.c',
  'gw-solved-level.c',
  dependencies: puzzles_dep,
)
generate_dep = declare_dependency(
  link_with: generate_lib,
  include_directories: '.',
  dependencies: puzzles_dep,
)
