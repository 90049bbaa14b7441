puzzle_sources += files('platforms-solve.c')
