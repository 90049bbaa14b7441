reading_dep = declare_dependency(
  link_with: static_library('gw-reading', 'reading.c', dependencies: [document_dep, support_dep]),
  include_directories: '.',
  dependencies: [document_dep, support_dep],
)

foreach name : ['arguments', 'decorations', 'grids', 'move-text', 'reader']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: reading_dep)
  test(name, program, kwargs: glib_test, suite: 'reader')
endforeach
