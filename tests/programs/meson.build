solutions_dir = '-DSOLUTIONS_DIR="@0@"'.format(meson.current_source_dir() / 'solutions')
solutions_lib = static_library(
  'gw-solutions',
  'solutions.c',
  c_args: solutions_dir,
  dependencies: programs_dep,
)
solutions_dep = declare_dependency(
  link_with: solutions_lib,
  include_directories: '.',
  dependencies: [programs_dep, entries_dep],
)

foreach name : ['detect-judge', 'observe', 'reports', 'unruly']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: solutions_dep)
  test(name, program, kwargs: glib_test, suite: ['programs', name == 'detect-judge' ? 'once' : []])
endforeach

# For the tests of both programs to preload. A sanitizer's runtime would have to come before it.
old_kernel = shared_module('old-kernel', 'old-kernel.c', override_options: 'b_sanitize=none')

sandbox = executable(
  'test-sandbox',
  'test-sandbox.c',
  'old-kernel.c',
  c_args: solutions_dir,
  dependencies: [solutions_dep, gio_unix_dep],
)
test('sandbox', sandbox, kwargs: glib_test, suite: 'programs')
test(
  'sandbox-on-debian-12',
  sandbox,
  kwargs: glib_test + {'env': test_env + {'GW_LANDLOCK_VERSION': '2'}},
  suite: ['programs', 'once'],
)

# Like the right programs below, these spend their time in other compilers.
test(
  'languages',
  executable('test-languages', 'test-languages.c', dependencies: solutions_dep),
  kwargs: glib_test,
  suite: ['programs', 'once'],
)

# The right programs spend their time in other compilers, and the wrong ones mostly in running.
stress = executable('test-stress', 'test-stress.c', dependencies: solutions_dep)
parts = {
  'stress': ['--skip-prefix', '/stress/right', '--skip-prefix', '/stress/wrong'],
  'right-programs': ['--run-prefix', '/stress/right'],
  'wrong-programs': ['--run-prefix', '/stress/wrong'],
}
foreach name, prefixes : parts
  test(
    name,
    stress,
    kwargs: glib_test + {'args': glib_test['args'] + prefixes},
    suite: ['programs', name == 'stress' ? [] : 'once'],
  )
endforeach

# Most of its time goes to starting programs, and the stress tests guess too.
test(
  'guess',
  executable('test-guess', 'test-guess.c', dependencies: solutions_dep),
  kwargs: glib_test,
  suite: ['programs', 'once'],
)
