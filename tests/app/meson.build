app_support_dep = declare_dependency(
  link_with: static_library('gw-app-support', 'fixture.c', dependencies: [app_dep, support_dep]),
  include_directories: '.',
  dependencies: [app_dep, support_dep],
)

foreach name : [
  'attached-code',
  'attachment',
  'editing',
  'game',
  'huge',
  'level-list',
  'measuring',
  'packs',
  'solving',
  'walking',
  'document-file',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: app_support_dep)
  test(name, program, kwargs: glib_test, depends: compiled_schemas, suite: 'app')
endforeach

# It makes real widgets, so it needs a display.
on_desktop = find_program('../gui/on-desktop')
test(
  'widgets',
  on_desktop,
  args: [executable('test-widgets', 'test-widgets.c', dependencies: app_support_dep), '--tap'],
  env: test_env,
  protocol: 'tap',
  timeout: 900,
  depends: compiled_schemas,
  suite: 'app',
)
