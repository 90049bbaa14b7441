# The script `run` sets up a build with this flag.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')

foreach name : ['document', 'text']
  sources = ['fuzz.c', 'fuzz-' + name + '.c']
  exe = executable(
    'replay-' + name,
    sources + 'replay.c',
    c_args: '-DFUZZ_TARGET="@0@"'.format(name),
    dependencies: export_dep,
  )
  test('replay-' + name, exe, kwargs: glib_test, suite: 'fuzz')
  if fuzzing
    executable('fuzz-' + name, sources, link_args: '-fsanitize=fuzzer', dependencies: export_dep)
  endif
endforeach
