puzzle_sources += files('fullboard-solve.c')
