puzzle_sources += files(
  'fullboard.c',
  'fullboard-judges.c',
  'fullboard-kit.c',
  'fullboard-mend.c',
  'fullboard-path.c',
  'fullboard-weave.c',
)
subdir('solver')
