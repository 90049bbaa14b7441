export_deps = [document_dep, render_dep, suite_dep]

web_files = gnome.compile_resources(
  'gw-web-files',
  'web/web.gresource.xml',
  source_dir: 'web',
  c_name: 'gw_web_files',
)

export_lib = static_library(
  'gw-export',
  'gw-bundle-folder.c',
  'gw-bundle-zip.c',
  'gw-bundle.c',
  'gw-export.c',
  'gw-folder-changes.c',
  'gw-layout.c',
  'gw-markup.c',
  'gw-picture-set.c',
  'gw-statement.c',
  'gw-test-check.c',
  'gw-test-files.c',
  'gw-test-folder.c',
  'gw-test-names.c',
  'gw-test-set.c',
  'gw-validate.c',
  'gw-web-page.c',
  'gw-web-words.c',
  web_files,
  dependencies: export_deps,
)
export_dep = declare_dependency(
  link_with: export_lib,
  include_directories: '.',
  dependencies: export_deps,
)
