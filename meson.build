project(
  'filmation',
  'c',
  version: '0.1.0',
  license: 'GPL-2.0-or-later',
  meson_version: '>= 1.0',
  # Debian 12's meson knows C23 only by its draft's name. The compilers take both to mean the same.
  default_options: ['c_std=c2x', 'buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
assert(
  cc.version().version_compare({'gcc': '>= 16', 'clang': '>= 22'}.get(cc.get_id(), '< 0')),
  'filmation is written in C23, and needs GCC 16 or Clang 22. Set CC to one of those.',
)
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)
# Broomhold's sprites are drawn from models, and come out the same only if no multiply is fused with
# an add. GCC never does that in standard C.
if cc.get_id() == 'clang'
  add_project_arguments('-ffp-contract=off', language: 'c')
endif

root = include_directories('.')
m = cc.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>= 2.68', include_type: 'system')
zlib = dependency('zlib')

# Data flows one way: emu -> hook -> scene -> render3d. app wires them.
subdir('base')
subdir('emu')
subdir('scene')
subdir('snapshots/broomhold/interface')
subdir('hook')
subdir('assets')
subdir('render3d')
subdir('snapshots/broomhold')
subdir('app')

version = '-DVERSION="@0@"'.format(meson.project_version())
filmation = executable(
  'filmation',
  'app/main.c',
  c_args: version,
  dependencies: app,
  install: true,
)

subdir('packaging')
subdir('tests')
