suites += {
  'broomhold': files(
    'keep.c',
    'test_building.c',
    'test_foes.c',
    'test_interface.c',
    'test_screens.c',
    'test_things.c',
    'test_whole_game.c',
    'test_witch.c',
  ) + [broomhold_layout, broomhold_files],
}
