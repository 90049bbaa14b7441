foreach name : ['deduction', 'explain', 'solver']
  exe = executable(
    'test-fullboard-' + name,
    'test-@0@.c'.format(name),
    'carving.c',
    dependencies: [support_dep, document_dep],
  )
  test('fullboard-' + name, exe, kwargs: glib_test, suite: 'puzzles')
endforeach
