subdir('testing')
