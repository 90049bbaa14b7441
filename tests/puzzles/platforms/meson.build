foreach name : ['solve']
  test(
    'platforms-' + name,
    executable('test-platforms-' + name, 'test-platforms-@0@.c'.format(name), dependencies: support_dep),
    kwargs: glib_test,
    suite: 'puzzles',
  )
endforeach
