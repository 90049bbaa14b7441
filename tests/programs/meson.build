solutions_lib = static_library(
  'gw-solutions',
  'solutions.c',
  c_args: '-DSOLUTIONS_DIR="@0@"'.format(meson.current_source_dir() / 'solutions'),
  dependencies: programs_dep,
)
solutions_dep = declare_dependency(
  link_with: solutions_lib,
  include_directories: '.',
  dependencies: [programs_dep, entries_dep],
)

foreach name : ['grade', 'reports', 'unruly']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: solutions_dep)
  test(name, program, kwargs: glib_test, suite: 'programs')
endforeach

# Like the right programs below, these spend their time in other compilers.
test(
  'languages',
  executable('test-languages', 'test-languages.c', dependencies: solutions_dep),
  kwargs: glib_test,
  suite: ['programs', 'once'],
)

# The right programs spend their time in other compilers, which no second build of ours changes.
stress = executable('test-stress', 'test-stress.c', dependencies: solutions_dep)
foreach name, part : {'stress': ['--skip-prefix', []], 'right-programs': ['--run-prefix', 'once']}
  test(
    name,
    stress,
    kwargs: glib_test + {'args': glib_test['args'] + [part[0], '/stress/right']},
    suite: ['programs', part[1]],
  )
endforeach

# Most of its time goes to starting programs, and the stress tests guess too.
test(
  'guess',
  executable('test-guess', 'test-guess.c', dependencies: solutions_dep),
  kwargs: glib_test,
  suite: ['programs', 'once'],
)
