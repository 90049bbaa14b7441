foreach name : ['generator', 'repair', 'tidy']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [generate_dep, entries_dep])
  test(name, exe, kwargs: glib_test, suite: 'generate')
endforeach
