generate_lib = static_library(
  'gw-generate',
  'gw-design.c',
  'gw-generator.c',
  'gw-level-maker.c',
  'gw-mutation.c',
  'gw-repair.c',
  'gw-solved-level.c',
  'gw-tidy.c',
  dependencies: [puzzles_dep, analysis_dep],
)
generate_dep = declare_dependency(
  link_with: generate_lib,
  include_directories: '.',
  dependencies: [puzzles_dep, analysis_dep],
)
