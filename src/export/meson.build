export_deps = [document_dep, render_dep, suite_dep]

export_lib = static_library(
  'gw-export',
  'gw-export-write.c',
  'gw-export.c',
  'gw-layout.c',
  'gw-test-folder.c',
  'gw-test-set.c',
  'gw-validate.c',
  dependencies: export_deps,
)
export_dep = declare_dependency(
  link_with: export_lib,
  include_directories: '.',
  dependencies: export_deps,
)
