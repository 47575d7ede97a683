subdir('art')

broomhold_sources = files(
  'broomhold.asm',
  'engine/compose.asm',
  'engine/doors.asm',
  'engine/header.asm',
  'engine/input.asm',
  'engine/machine.asm',
  'engine/memory.inc',
  'engine/objects.asm',
  'engine/physics.asm',
  'engine/project.asm',
  'engine/rooms.asm',
  'engine/screen.asm',
  'engine/sight.asm',
  'engine/sound.asm',
  'engine/sprites.asm',
  'game/effects.asm',
  'game/gates.asm',
  'game/guard.asm',
  'game/hands.asm',
  'game/hazards.asm',
  'game/kinds.asm',
  'game/missiles.asm',
  'game/panel.asm',
  'game/pieces.asm',
  'game/platforms.asm',
  'game/play.asm',
  'game/screens.asm',
  'game/sentry.asm',
  'game/treasures.asm',
  'game/witch.asm',
  'interface/layout.inc',
)
assemble = [pasmo, '--alocal']
foreach folder : [meson.current_source_dir(), meson.current_build_dir(), broomhold_art_dir]
  assemble += ['-I', folder]
endforeach

# The maps go through the very reader and encoder that `import` uses.
rooms_tool = executable(
  'broomhold-rooms',
  '../../tools/broomhold_rooms.c',
  '../../app/failure.c',
  '../../app/files/input.c',
  '../../app/tiled/blocks.c',
  '../../app/tiled/document.c',
  '../../app/tiled/legend.c',
  '../../app/tiled/reader.c',
  broomhold_layout,
  dependencies: [base, hook, dependency('jansson')],
)
bare_game = custom_target(
  input: 'bare.asm',
  output: ['bare.bin', 'broomhold.sym'], # the rooms come last, so the labels hold for the real game
  command: [assemble, '--bin', '@INPUT@', '@OUTPUT0@', '@OUTPUT1@'],
  depends: broomhold_art,
  depend_files: broomhold_sources,
)
keep = custom_target(
  input: ['rooms/keep.world', bare_game[0]],
  output: 'keep.asm',
  depfile: 'keep.d',
  command: [rooms_tool, '@INPUT@', '@OUTPUT@', '@DEPFILE@'],
)

broomhold_files = []
foreach name, how : {'broomhold.sna': ['snapshot.asm', '--bin'], 'broomhold.tap': ['tape.asm', '--tapbas']}
  broomhold_files += custom_target(
    input: how[0],
    output: name,
    command: [assemble, how[1], '--name', 'Broomhold', '@INPUT@', '@OUTPUT@'],
    depends: keep,
    install: true,
    install_dir: get_option('datadir') / 'filmation',
  )
endforeach

# The program has the snapshot built in. Those that are installed are for other emulators.
broomhold_resource = import('gnome').compile_resources(
  'bundled',
  'bundled.xml',
  c_name: 'bundled',
  dependencies: broomhold_files[0],
)
broomhold_snapshot = declare_dependency(
  link_with: static_library('bundled', broomhold_resource, dependencies: gio),
  dependencies: gio,
)
