foreach name : ['export', 'folder', 'validate']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [export_dep, reading_dep])
  test(name, exe, kwargs: glib_test, suite: 'export')
endforeach

exe = executable('test-programs', 'test-programs.c', dependencies: [export_dep, support_dep])
test('package-programs', exe, kwargs: glib_test, suite: ['export', 'once'])

# The test builds these as they are exported. Here they meet the project's warnings, and get the
# entries in compile_commands.json that clang-tidy needs.
package_programs = {
  'marble/package': ['validator.c'],
  'marble/package/boj13459': ['solution.c'],
  'marble/package/boj13460': ['solution.c'],
  'marble/package/boj15644': ['solution.c', '../../../package/checker-icpc.c'],
  'marble/package/boj15653': ['solution.c'],
  'platforms/package': ['solution.c', 'validator.c'],
  'fullboard/package/boj9944': ['solution.c', 'validator.c'],
  'fullboard/package/coil': [
    'solution.c',
    'validator.c',
    '../../../package/checker-oj.c',
    '../../../package/checker-qduoj.c',
  ],
}
foreach folder, names : package_programs
  sources = []
  foreach name : names
    sources += '../../src/puzzles' / folder / name
  endforeach
  static_library(
    folder.underscorify(),
    sources,
    include_directories: [package_includes, '../../src/puzzles' / folder],
  )
endforeach
