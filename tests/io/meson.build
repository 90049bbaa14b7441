reading_lib = static_library('gw-reading', 'reading.c', dependencies: [io_dep, support_dep])

foreach name : ['arguments', 'decorations', 'grids']
  exe = executable(
    'test-' + name,
    'test-' + name + '.c',
    link_with: reading_lib,
    dependencies: [io_dep, support_dep],
  )
  test(name, exe, kwargs: glib_test, suite: 'io')
endforeach
