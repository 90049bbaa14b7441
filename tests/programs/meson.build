testing_programs_dir = meson.current_source_dir() / 'programs'

fixtures_lib = static_library(
  'gw-fixtures',
  'fixtures.c',
  c_args: '-DPROGRAMS_DIR="@0@"'.format(testing_programs_dir),
  dependencies: testing_dep,
)
fixtures_dep = declare_dependency(
  link_with: fixtures_lib,
  include_directories: '.',
  dependencies: [testing_dep, support_dep],
)

foreach name : ['kits', 'generator', 'coverage', 'suite', 'hunt', 'unruly']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: fixtures_dep)
  test(name, exe, kwargs: glib_test, suite: 'testing')
endforeach
