drivers = gnome.compile_resources(
  'gw-drivers',
  'drivers/drivers.gresource.xml',
  source_dir: 'drivers',
  c_name: 'gw_drivers',
)

programs_lib = static_library(
  'gw-programs',
  'gw-data-files.c',
  'gw-examples.c',
  'gw-grade-table.c',
  'gw-grade.c',
  'gw-guess.c',
  'gw-input.c',
  'gw-java.c',
  'gw-language.c',
  'gw-local-files.c',
  'gw-process.c',
  'gw-program.c',
  'gw-report.c',
  'gw-shrink.c',
  'gw-source.c',
  'gw-stress-test.c',
  'gw-submissions.c',
  'gw-test-feed.c',
  'gw-test-list.c',
  'gw-test-run.c',
  'gw-tester.c',
  'gw-verdict.c',
  'gw-wrong-line.c',
  drivers,
  dependencies: [suite_dep, reader_dep],
)
programs_dep = declare_dependency(
  link_with: programs_lib,
  include_directories: '.',
  dependencies: [suite_dep, reader_dep],
)
