foreach name : ['batch', 'measures', 'ranking', 'tree', 'what-if']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, analysis_dep])
  test(name, program, kwargs: glib_test, suite: 'analysis')
endforeach
