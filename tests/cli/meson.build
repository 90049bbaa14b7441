cli_tests = [
  'commands',
  'design',
  'grade',
  'handout',
  'huge',
  'inputs',
  'manuals',
  'packages',
  'program',
  'share',
  'testing',
]

foreach name : cli_tests
  test(
    'cli-' + name,
    find_program('test_@0@.py'.format(name)),
    env: test_env + {
      'GW_CLI': cli_exe.full_path(),
      'GW_OLD_KERNEL': old_kernel.full_path(),
      'PYTHONDONTWRITEBYTECODE': '1',
    },
    depends: [cli_exe, old_kernel],
    suite: [
      'cli',
      {'grade': ['programs', 'once'], 'packages': 'once', 'testing': 'programs'}.get(name, []),
    ],
    timeout: 600,
  )
endforeach
