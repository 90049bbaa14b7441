# Whole suites spend their time in thousands of runs of other programs, and the stress tests make
# them too.
foreach name, suite : {'kits': 'suite', 'coverage': 'suite', 'suite': ['suite', 'once']}
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: solutions_dep)
  test(name, exe, kwargs: glib_test, suite: suite)
endforeach
