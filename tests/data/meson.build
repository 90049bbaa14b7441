test(
  'desktop-files',
  find_program('test_desktop_files.py'),
  env: test_env + {
    'GW_APP_ID': app_id,
    'GW_DATA_BUILD_DIR': meson.project_build_root() / 'data',
    'GW_VERSION': meson.project_version(),
  },
  depends: [desktop_file, metainfo_file, mime_file],
  suite: 'data',
  timeout: 120,
)

test('catalogues', find_program('test_catalogues.py'), env: test_env, suite: 'data', timeout: 120)

test(
  'settings',
  find_program('test_settings.py'),
  env: test_env + {'GW_APP_ID': app_id},
  suite: 'data',
)
