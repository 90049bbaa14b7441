puzzle_sources += files('fullboard-explain.c', 'fullboard-grid.c', 'fullboard-solve.c')
