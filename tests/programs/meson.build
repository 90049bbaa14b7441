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

foreach name : ['stress', 'unruly']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: solutions_dep)
  test(name, exe, kwargs: glib_test, suite: 'programs')
endforeach
