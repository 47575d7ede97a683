# The game's assembly includes these files from broomhold_art_dir.
broomhold_art_dir = meson.current_build_dir()
broomhold_art_tool = executable(
  'broomhold-art',
  'bitmap.c',
  'inking.c',
  'lettering.c',
  'main.c',
  'palette.c',
  'raster.c',
  'sprites.c',
  'tunes.c',
  dependencies: render3d,
)
broomhold_art = custom_target(
  'broomhold-art',
  output: ['graphics.inc', 'sprites.asm', 'font.asm', 'title.asm', 'tunes.asm'],
  command: [broomhold_art_tool, meson.current_source_dir(), '@OUTDIR@'],
  depend_files: ['drawings.txt', 'lettering.txt', 'tunes.txt'],
  build_by_default: true,
)
