puzzle_sources += files('platforms.c', 'platforms-judges.c', 'platforms-kit.c')
subdir('solver')
