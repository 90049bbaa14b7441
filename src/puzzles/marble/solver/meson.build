puzzle_sources += files('marble-solve.c')
