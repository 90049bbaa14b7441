puzzle_sources += files('marble.c', 'marble-judges.c')
subdir('solver')
