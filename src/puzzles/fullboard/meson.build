puzzle_sources += files('fullboard.c', 'fullboard-judges.c')
subdir('solver')
