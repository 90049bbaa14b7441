exe = executable('test-generator', 'test-generator.c', dependencies: [generate_dep, entries_dep])
test('generator', exe, kwargs: glib_test, suite: 'generate')
