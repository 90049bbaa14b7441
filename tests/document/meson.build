foreach name : ['document', 'edit', 'history', 'save']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: reading_dep)
  test(name, program, kwargs: glib_test, suite: 'document')
endforeach
