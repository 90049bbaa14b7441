# Each folder is a static library that can include only what it depends on, and it depends only on
# folders above it here.
subdir('core')
subdir('puzzles')
subdir('analysis')
subdir('render')
subdir('reader')
subdir('document')
subdir('generate')
subdir('suite')
subdir('export')
subdir('programs')
subdir('cli')
subdir('app')
