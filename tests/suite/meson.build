foreach name : ['kits', 'coverage', 'suite']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: solutions_dep)
  test(name, exe, kwargs: glib_test, suite: 'suite')
endforeach
