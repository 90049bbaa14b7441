benchmark(
  'editor',
  on_desktop,
  args: [executable('bench-editor', 'bench-editor.c', dependencies: app_support_dep), editor_exe],
  env: test_env + {'G_DEBUG': '', 'G_SLICE': ''},
  depends: compiled_schemas,
  suite: 'editor',
  timeout: 600,
)
