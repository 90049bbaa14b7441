# Exporting joins a program and its headers into one file; see gw-package.h.
package_includes = include_directories('.', '../fullboard/package', '../marble/package')

puzzle_sources += gnome.compile_resources(
  'gw-package-files',
  'package.gresource.xml',
  source_dir: '..',
  c_name: 'gw_package_files',
)
