puzzle_sources += files('platforms.c', 'platforms-judges.c')
subdir('solver')
