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

test(
  'unruly',
  executable('test-unruly', 'test-unruly.c', dependencies: solutions_dep),
  kwargs: glib_test,
  suite: 'programs',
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
