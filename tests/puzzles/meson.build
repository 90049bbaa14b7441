conformance = executable(
  'test-conformance',
  'test-conformance.c',
  dependencies: [support_dep, export_dep],
)
# The pictures stay out of the suite that runs under ThreadSanitizer, which misreads Pango's threads.
foreach part, suite : {'conformance': 'puzzles', 'pictures': 'render'}
  test(
    'puzzle-' + part,
    conformance,
    kwargs: glib_test + {'args': glib_test['args'] + ['-r', '/' + part]},
    suite: suite,
  )
endforeach

foreach name : ['judges', 'rules']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, document_dep]),
    kwargs: glib_test,
    suite: 'puzzles',
  )
endforeach

subdir('marble')
subdir('platforms')
subdir('fullboard')
