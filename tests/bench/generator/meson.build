benchmark(
  'generator',
  executable('bench-generator', 'bench-generator.c', dependencies: solutions_dep),
  # Meson has freed memory scribbled over otherwise, which would be timed too.
  env: {'MALLOC_PERTURB_': '0'},
  suite: 'generator',
  timeout: 0,
)
benchmark(
  'measures',
  executable('bench-measures', 'bench-measures.c', dependencies: [generate_dep, entries_dep]),
  env: {'MALLOC_PERTURB_': '0'},
  suite: 'generator',
  timeout: 0,
)
