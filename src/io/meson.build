io_deps = [puzzles_dep, json_dep]

io_lib = static_library(
  'gw-io',
  'gw-arguments.c',
  'gw-collector.c',
  'gw-decode.c',
  'gw-document.c',
  'gw-files.c',
  'gw-find-arguments.c',
  'gw-find-document.c',
  'gw-find-exact.c',
  'gw-find-grids.c',
  'gw-find-queries.c',
  'gw-grid-doubt.c',
  'gw-grid.c',
  'gw-json.c',
  'gw-list.c',
  'gw-phrase.c',
  'gw-phrases.c',
  'gw-plain.c',
  'gw-reader.c',
  'gw-symbols.c',
  dependencies: io_deps,
)
io_dep = declare_dependency(link_with: io_lib, include_directories: '.', dependencies: io_deps)
