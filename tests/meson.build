criterion = dependency('criterion', required: get_option('tests'), disabler: true)
z80ex = cc.find_library(
  'z80ex',
  has_headers: 'z80ex/z80ex.h',
  required: get_option('tests'),
  disabler: true,
)

folders = declare_dependency(
  compile_args: [
    '-DBUILD_FOLDER="@0@"'.format(meson.project_build_root()),
    '-DSOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
  ],
)
support = static_library(
  'support',
  'support/command.c',
  'support/drawing.c',
  'support/inputs.c',
  'support/likeness.c',
  'support/registers.c',
  'support/snapshots.c',
  'support/tapes.c',
  'support/tune.c',
  dependencies: [app, criterion, folders],
)

fuzz = static_library('fuzz', 'fuzz/main.c', 'fuzz/targets.c', dependencies: app, build_by_default: false)
if get_option('fuzz')
  executable('fuzz', link_whole: fuzz, link_args: '-fsanitize=fuzzer', dependencies: app)
endif

suites = {
  'emu': [
    'emu/flat_bus.c',
    'emu/test_against_fuse.c',
    'emu/test_beeper.c',
    'emu/test_display.c',
    'emu/test_fuse_vectors.c',
    'emu/test_machine.c',
    'emu/test_single_step.c',
    'emu/test_snapshot.c',
    'emu/test_tape.c',
  ],
  'hook': ['hook/test_game.c', 'hook/test_rooms.c', 'hook/test_scene.c', 'hook/test_sprites.c', 'hook/test_steering.c'],
  'render3d': [
    'render3d/test_classic.c',
    'render3d/test_dewarp.c',
    'render3d/test_fit.c',
    'render3d/test_hud.c',
    'render3d/test_light.c',
    'render3d/test_models.c',
    'render3d/test_overrides.c',
    'render3d/test_pictures.c',
    'render3d/test_shaders.c',
    'render3d/test_styles.c',
    'render3d/test_views.c',
  ],
  'app': [
    'app/test_analysis.c',
    'app/test_assets.c',
    'app/test_commands.c',
    'app/test_copies.c',
    'app/test_failures.c',
    'app/test_keys_file.c',
    'app/test_loading.c',
    'app/test_observation.c',
    'app/test_untrusted.c',
  ],
  'play': [
    'play/rig.c',
    'play/test_cameras.c',
    'play/test_controls.c',
    'play/test_inspection.c',
    'play/test_keeping.c',
    'play/test_pace.c',
    'play/test_settings.c',
    'play/test_upgrades.c',
    'play/test_whole_game.c',
    'play/test_witch.c',
  ],
  'window': ['window/desktop.c', 'window/test_play.c'],
}

subdir('atlas')
subdir('bundled')
subdir('broomhold')
subdir('gltf')
subdir('packaging')
subdir('sisters')
subdir('tiled')

foreach name, sources : suites
  test(
    name,
    executable('test-' + name, sources, link_with: [support, fuzz], dependencies: [app, criterion, folders]),
    # Criterion names skipped tests only when verbose. Windows play in real time, so one at a time.
    args: ['--verbose'] + (name == 'window' ? ['--jobs=1'] : []),
    env: {
      # Without the first, Criterion passes a test that leaks. Without the second, gcc 12's leak
      # check now and then misreads a thread's storage and crashes (google/sanitizers#1322).
      'ASAN_OPTIONS': 'abort_on_error=1:intercept_tls_get_addr=0',
      'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
      'G_DEBUG': 'fatal-warnings',
      'G_SLICE': 'always-malloc',
    },
    depends: filmation,
    is_parallel: false,
    timeout: 1200,
  )
endforeach

if not get_option('tests').disabled()
  subdir('bench')
endif
