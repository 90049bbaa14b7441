puzzle_sources += files('marble-board.c', 'marble-explain.c', 'marble-solve.c', 'marble-visits.c')
