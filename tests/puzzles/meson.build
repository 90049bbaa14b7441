foreach name : ['conformance', 'judges', 'rules']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, io_dep, render_dep]),
    kwargs: glib_test,
    suite: 'puzzles',
  )
endforeach

subdir('marble')
subdir('platforms')
subdir('fullboard')
