test(
  'cli-testing',
  find_program('test_testing.py'),
  env: test_env + {
    'GW_CLI': cli_exe.full_path(),
    'PYTHONDONTWRITEBYTECODE': '1',
    'PYTHONPATH': meson.current_source_dir() / '..',
  },
  depends: cli_exe,
  suite: 'cli',
  timeout: 600,
)
