benchmark(
  'editor',
  on_desktop,
  args: [executable('bench-editor', 'bench-editor.c', dependencies: app_support_dep), editor_exe],
  env: test_env + {
    'G_DEBUG': '',
    'G_SLICE': '',
    'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  },
  depends: compiled_schemas,
  suite: 'editor',
  timeout: 600,
)
