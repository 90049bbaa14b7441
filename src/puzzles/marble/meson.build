puzzle_sources += files('marble.c', 'marble-judges.c', 'marble-kit.c', 'marble-model.c')
subdir('solver')
