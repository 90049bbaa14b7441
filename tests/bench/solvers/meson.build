# Rows are chosen with, for example: ./dev bench --suite solvers --test-args 'marble-256 --full'
benchmark(
  'solvers',
  find_program('bench.py'),
  env: {
    'GW_BENCH_TOOLS': meson.current_build_dir(),
    'GW_CLI': cli_exe.full_path(),
    'GW_SHARED_DIR': meson.project_source_root() / '..' / 'shared',
    # Meson has freed memory scribbled over otherwise, which would be timed too.
    'MALLOC_PERTURB_': '0',
    'PYTHONDONTWRITEBYTECODE': '1',
  },
  depends: [
    cli_exe,
    executable('bench-boards', 'print-boards.c', dependencies: support_dep),
    executable('bench-covers', 'print-covers.c', dependencies: document_dep),
    executable('bench-measure', 'measure.c'),
    executable('bench-oracle', 'print-oracle.c', dependencies: [support_dep, document_dep]),
  ],
  suite: 'solvers',
  timeout: 0,
)
