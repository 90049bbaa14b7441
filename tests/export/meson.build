foreach name : ['export', 'folder', 'validate']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [export_dep, reading_dep])
  test(name, exe, kwargs: glib_test, suite: 'export')
endforeach
