suites += {
  'sisters': files(
    '../play/rig.c',
    'sisters.c',
    'test_commands.c',
    'test_game.c',
    'test_maps.c',
    'test_play.c',
    'test_quests.c',
    'test_rooms.c',
    'test_steering.c',
  ),
}
