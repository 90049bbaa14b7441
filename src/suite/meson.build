suite_lib = static_library(
  'gw-suite',
  'gw-candidates.c',
  'gw-coverage.c',
  'gw-mistakes.c',
  'gw-own-seed.c',
  'gw-suite.c',
  'gw-targets.c',
  dependencies: generate_dep,
)
suite_dep = declare_dependency(
  link_with: suite_lib,
  include_directories: '.',
  dependencies: generate_dep,
)
