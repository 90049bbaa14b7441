document_deps = [reader_dep, json_dep]

document_lib = static_library(
  'gw-document',
  'gw-edit.c',
  'gw-file-kind.c',
  'gw-files.c',
  'gw-format-read.c',
  'gw-history.c',
  'gw-json-guard.c',
  'gw-load.c',
  'gw-patch.c',
  'gw-save.c',
  dependencies: document_deps,
)
document_dep = declare_dependency(
  link_with: document_lib,
  include_directories: '.',
  dependencies: document_deps,
)
