support_lib = static_library(
  'gw-support',
  'boards.c',
  'disk.c',
  'oracle.c',
  'support.c',
  'toy.c',
  'weaving.c',
  dependencies: puzzles_dep,
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: '.',
  dependencies: puzzles_dep,
)

entries_dep = declare_dependency(
  link_with: static_library('gw-entries', 'entries.c', dependencies: export_dep),
  dependencies: [support_dep, export_dep],
)
