drivers = gnome.compile_resources(
  'gw-drivers',
  'drivers/drivers.gresource.xml',
  source_dir: 'drivers',
  c_name: 'gw_drivers',
)

testing_lib = static_library(
  'gw-testing',
  'gw-aims.c',
  'gw-coverage.c',
  'gw-generator.c',
  'gw-guess.c',
  'gw-hunt.c',
  'gw-java.c',
  'gw-jobs.c',
  'gw-language.c',
  'gw-mistakes.c',
  'gw-mutation.c',
  'gw-pool.c',
  'gw-process.c',
  'gw-program.c',
  'gw-progress.c',
  'gw-report.c',
  'gw-sample.c',
  'gw-sampler.c',
  'gw-shrink.c',
  'gw-suite.c',
  'gw-tester.c',
  'gw-trial.c',
  drivers,
  dependencies: export_dep,
)
testing_dep = declare_dependency(
  link_with: testing_lib,
  include_directories: '.',
  dependencies: export_dep,
)
