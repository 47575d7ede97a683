emu_deps = [glib, m, zlib, dependency('libspectrum', version: '>= 1.5')]
emu = declare_dependency(
  link_with: static_library(
    'emu',
    'basic.c',
    'beeper.c',
    'display.c',
    'formats/csw.c',
    'formats/pzx.c',
    'formats/reel.c',
    'formats/snapshot.c',
    'formats/snapshot_pages.c',
    'formats/tape.c',
    'formats/tzx.c',
    'keys.c',
    'spectrum.c',
    # The vectoriser packs the Z80's registers into SSE ones, and unpacks them at every opcode.
    c_args: cc.get_supported_arguments('-fno-tree-vectorize'),
    include_directories: root,
    dependencies: emu_deps,
  ),
  include_directories: root,
  dependencies: emu_deps,
)
