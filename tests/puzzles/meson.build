subdir('marble')
subdir('platforms')
subdir('fullboard')
