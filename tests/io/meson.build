io_test_deps = [io_dep, support_dep]
io_test_lib = static_library('gw-io-test', 'disk.c', 'reading.c', dependencies: io_test_deps)
io_test_dep = declare_dependency(link_with: io_test_lib, include_directories: '.', dependencies: io_test_deps)

foreach name : [
  'arguments',
  'decorations',
  'document',
  'grids',
  'reader',
  'save',
]
  exe = executable(
    'test-' + name,
    'test-' + name + '.c',
    link_with: io_test_lib,
    dependencies: io_test_deps,
  )
  test(name, exe, kwargs: glib_test, suite: 'io')
endforeach
