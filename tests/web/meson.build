test(
  'web-rules',
  executable('test-web-rules', 'test-rules.c', dependencies: [export_dep, support_dep]),
  kwargs: glib_test,
  suite: 'web',
)

# The system's Python, which is the one that has Selenium.
browser_python = find_program('/usr/bin/python3', required: false)
if browser_python.found()
  test(
    'web-browser',
    browser_python,
    args: ['-B', files('test_browser.py')],
    env: test_env + {'GW_CLI': cli_exe.full_path()},
    depends: cli_exe,
    suite: ['web', 'cli', 'once'],
    timeout: 600,
  )
endif
