foreach name : ['grade', 'score', 'submissions']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    dependencies: [solutions_dep, grading_dep],
  )
  test(name, program, kwargs: glib_test, suite: name == 'score' ? ['programs', 'once'] : 'programs')
endforeach
