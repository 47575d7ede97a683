emu_deps = [glib, m, zlib, dependency('libspectrum', version: '>= 1.5')]
emu = declare_dependency(
  link_with: static_library(
    'emu',
    'beeper.c',
    'display.c',
    'keys.c',
    'snapshot.c',
    'snapshot_pages.c',
    'spectrum.c',
    include_directories: root,
    dependencies: emu_deps,
  ),
  include_directories: root,
  dependencies: emu_deps,
)
