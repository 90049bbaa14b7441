benchmark(
  'reader',
  executable('bench-reader', 'bench-reader.c', dependencies: [document_dep, support_dep]),
  # Meson has freed memory scribbled over otherwise, which would be timed too.
  env: {'MALLOC_PERTURB_': '0'},
  suite: 'reader',
  timeout: 0,
)
