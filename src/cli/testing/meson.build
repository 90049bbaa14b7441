cli_sources += files(
  'cli-coverage.c',
  'cli-generate.c',
  'cli-suite.c',
  'cli-test.c',
  'cli-testing.c',
)
cli_deps += testing_dep
