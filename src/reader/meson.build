reader_deps = [puzzles_dep, icu_dep]

reader_lib = static_library(
  'gw-reader',
  'gw-arguments.c',
  'gw-collector.c',
  'gw-find-arguments.c',
  'gw-find-exact.c',
  'gw-find-grids.c',
  'gw-find-queries.c',
  'gw-grid.c',
  'gw-lead.c',
  'gw-lines.c',
  'gw-list.c',
  'gw-move-text.c',
  'gw-plain.c',
  'gw-reader.c',
  'gw-symbols.c',
  'gw-text.c',
  'gw-zip.c',
  dependencies: [reader_deps, archive_dep],
)
reader_dep = declare_dependency(
  link_with: reader_lib,
  include_directories: '.',
  dependencies: reader_deps,
)
