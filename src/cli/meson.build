cli_sources = files(
  'cli-analyze.c',
  'cli-batch.c',
  'cli-coverage.c',
  'cli-export.c',
  'cli-flatpak.c',
  'cli-generate.c',
  'cli-grade.c',
  'cli-handout.c',
  'cli-input.c',
  'cli-inspect.c',
  'cli-interrupt.c',
  'cli-json.c',
  'cli-options.c',
  'cli-output.c',
  'cli-position.c',
  'cli-progress.c',
  'cli-render.c',
  'cli-repair.c',
  'cli-replay.c',
  'cli-seed.c',
  'cli-share.c',
  'cli-solve.c',
  'cli-suite.c',
  'cli-test-set.c',
  'cli-test.c',
  'cli-testing.c',
  'cli-tidy.c',
  'cli-validate.c',
  'main.c',
)
cli_deps = [export_dep, grading_dep, render_dep, puzzles_dep, gio_unix_dep]

cli_exe = executable('gridwright-cli', cli_sources, dependencies: cli_deps, install: true)

install_man('gridwright.1', 'gridwright-cli.1')
install_data(
  'gridwright-cli.bash',
  rename: 'gridwright-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
