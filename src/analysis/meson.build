analysis_lib = static_library(
  'gw-analysis',
  'gw-batch.c',
  'gw-best-lines.c',
  'gw-diagram-layout.c',
  'gw-diagram.c',
  'gw-ending.c',
  'gw-measures.c',
  'gw-moves.c',
  'gw-ranking.c',
  'gw-tree-words.c',
  'gw-tree.c',
  'gw-value.c',
  'gw-what-if.c',
  dependencies: core_dep,
)
analysis_dep = declare_dependency(
  link_with: analysis_lib,
  include_directories: '.',
  dependencies: core_dep,
)
