benchmark(
  'grade',
  executable('bench-grade', 'bench-grade.c', dependencies: solutions_dep),
  # Meson has freed memory scribbled over otherwise, which would be timed too.
  env: {'MALLOC_PERTURB_': '0'},
  suite: 'grade',
  timeout: 0,
)
