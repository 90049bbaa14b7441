# The system's Python, which is the one that has PyGObject.
gui_python = find_program('/usr/bin/python3', required: false)

gui_tests = [
  'analysis',
  'class',
  'design',
  'documents',
  'export',
  'help',
  'huge',
  'interruptions',
  'korean',
  'main_job',
  'packs',
  'programs',
  'recovery',
  'share',
  'source',
  'testing',
  'tools',
  'tree',
  'views',
  'wayland',
]

foreach name : gui_python.found() ? gui_tests : []
  test(
    name.replace('_', '-'),
    gui_python,
    args: ['-B', files('test_@0@.py'.format(name)), meson.project_build_root()],
    depends: [editor_exe, cli_exe, translations[0], old_kernel],
    env: test_env,
    suite: 'gui',
    timeout: 900,
  )
endforeach
