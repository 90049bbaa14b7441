puzzle_sources += files('fullboard.c', 'fullboard-carve.c', 'fullboard-judges.c', 'fullboard-kit.c')
subdir('solver')
