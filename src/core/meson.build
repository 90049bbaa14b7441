config = configuration_data()
config.set_quoted('GW_APP_ID', app_id)
config.set_quoted('GW_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set10('GW_CHECKS_INVARIANTS', get_option('b_sanitize') != 'none')
foreach name : ['bindir', 'datadir', 'localedir']
  config.set_quoted('GW_' + name.to_upper(), get_option('prefix') / get_option(name))
endforeach
configure_file(output: 'gw-config.h', configuration: config)

core_lib = static_library(
  'gw-core',
  'gw-budget.c',
  'gw-entry.c',
  'gw-error.c',
  'gw-finding.c',
  'gw-install.c',
  'gw-judge.c',
  'gw-level.c',
  'gw-notation.c',
  'gw-parallel.c',
  'gw-position.c',
  'gw-progress.c',
  'gw-puzzle.c',
  'gw-rect.c',
  'gw-solution.c',
  'gw-symmetry.c',
  'gw-trace.c',
  dependencies: gio_dep,
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: '.',
  dependencies: [gio_dep, math_dep],
)
