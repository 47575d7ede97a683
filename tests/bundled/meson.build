suites += {
  'bundled': files(
    '../play/rig.c',
    '../window/desktop.c',
    'keep.c',
    'test_art.c',
    'test_commands.c',
    'test_exports.c',
    'test_looks.c',
    'test_playing.c',
  ),
}
