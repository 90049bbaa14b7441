subdir('solvers')
subdir('reader')
subdir('generator')
subdir('editor')
