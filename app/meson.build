app_deps = [
  broomhold_snapshot,
  hook,
  render3d,
  declare_dependency(compile_args: '-DGLFW_INCLUDE_NONE', dependencies: dependency('glfw3', version: '>= 3.3')),
  dependency('jansson', version: '>= 2.11'),
  dependency('libarchive'),
  dependency('libpng', include_type: 'system'),
  zlib,
  dependency('openal', include_type: 'system'),
]
games_folder = get_option('games_folder')
if games_folder == ''
  games_folder = meson.project_source_root() / 'snapshots'
endif

app_sources = []
subdir('atlas')
subdir('bench')
subdir('gltf')
subdir('play')
subdir('sheets')
subdir('tiled')

app = declare_dependency(
  link_with: static_library(
    'app',
    'commands/bench.c',
    'commands/commands.c',
    'commands/completion.c',
    'commands/export.c',
    'commands/import.c',
    'commands/info.c',
    'commands/map.c',
    'commands/models.c',
    'commands/play.c',
    'commands/render.c',
    'commands/rooms.c',
    'commands/run.c',
    'commands/sprites.c',
    'commands/trace.c',
    'failure.c',
    'files/assets_folder.c',
    'files/batch.c',
    'files/folders.c',
    'files/game_file.c',
    'files/input.c',
    'files/keys_file.c',
    'files/output.c',
    'files/png.c',
    'files/program.c',
    'files/rom.c',
    'files/wrappers.c',
    'headless.c',
    'json_forms.c',
    'listing/print.c',
    'listing/rooms.c',
    'opening.c',
    'options.c',
    'pace.c',
    'picture.c',
    'progress.c',
    'raster.c',
    'session.c',
    'ticker.c',
    'vocabulary.c',
    app_sources,
    c_args: '-DSNAPSHOTS_FOLDER="@0@"'.format(games_folder),
    dependencies: app_deps,
  ),
  dependencies: app_deps,
)
