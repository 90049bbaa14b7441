# Tests see none of the user's settings, files or language, and any warning ends them.
test_env = {
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GW_SHARED_DIR': meson.project_source_root() / '..' / 'shared',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'XDG_DATA_HOME': meson.current_build_dir() / 'data-home',
}

# Pass as `kwargs` to test() for a program that uses the GLib test framework.
glib_test = {'env': test_env, 'protocol': 'tap', 'args': ['--tap'], 'timeout': 600}

# The setup for every build but the first. It leaves out the suite `once`, and the real-window tests
# that are not marked @main.
add_test_setup('main', env: {'GW_MAIN_TESTS': '1'}, exclude_suites: ['once'])

subdir('support')
subdir('core')
subdir('puzzles')
subdir('analysis')
subdir('render')
subdir('reader')
subdir('document')
subdir('export')
subdir('generate')
subdir('programs')
subdir('grading')
subdir('suite') # tries its suites on the solutions in programs/
subdir('cli')
subdir('web')
subdir('app')
subdir('data')
subdir('gui')
subdir('fuzz')
subdir('bench')
