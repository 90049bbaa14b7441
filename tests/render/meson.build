foreach name : ['diagram', 'handout', 'scene']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, render_dep])
  test(name, program, kwargs: glib_test, suite: 'render')
endforeach
