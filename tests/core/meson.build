foreach name : ['parallel', 'trace']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep])
  test(name, program, kwargs: glib_test, suite: 'core')
endforeach
