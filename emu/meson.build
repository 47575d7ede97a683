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
    # The vectoriser packs the Z80's registers into SSE ones, and unpacks them at every opcode.
    c_args: cc.get_supported_arguments('-fno-tree-vectorize'),
    include_directories: root,
    dependencies: emu_deps,
  ),
  include_directories: root,
  dependencies: emu_deps,
)
