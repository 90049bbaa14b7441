project(
  'gridwright',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.gridwright.Gridwright'

gio_dep = dependency('gio-2.0', version: '>= 2.74')
gio_unix_dep = dependency('gio-unix-2.0')
archive_dep = dependency('libarchive', version: '>= 3.6')
icu_dep = dependency('icu-uc')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
seccomp_dep = dependency('libseccomp', version: '>= 2.5')
cairo_deps = [
  dependency('pangocairo'),
  dependency('cairo-pdf'),
  dependency('cairo-png'),
  dependency('cairo-svg'),
]
gtk_deps = [dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')]
source_view_dep = dependency('gtksourceview-5', version: '>= 5.6')
math_dep = cc.find_library('m', required: false)

# The pins hold the code to the oldest supported libraries, and keep newer ones from warning.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Gridwright"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take arguments that they do not need, and translated formats are not literals.
    '-Wno-unused-parameter',
    '-Wno-format-nonliteral',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

subdir('data')
subdir('ui')
subdir('po')
subdir('src')

# The Flatpak's sources leave the tests out.
if fs.is_dir('tests')
  subdir('tests')
endif
