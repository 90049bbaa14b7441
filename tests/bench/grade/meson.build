foreach name : ['download', 'grade']
  benchmark(
    name,
    executable(
      'bench-' + name,
      'bench-@0@.c'.format(name),
      dependencies: [solutions_dep, grading_dep],
    ),
    # Meson has freed memory scribbled over otherwise, which would be timed too.
    env: {'MALLOC_PERTURB_': '0'},
    suite: 'grade',
    timeout: 0,
  )
endforeach
