hook = declare_dependency(
  link_with: static_library(
    'hook',
    'game.c',
    'knight_lore.c',
    'knight_lore_controls.c',
    'neighbours.c',
    'pilot.c',
    'profile.c',
    'rooms.c',
    'scene_reader.c',
    'sprites.c',
    'steering.c',
    'survey.c',
    dependencies: [emu, scene],
  ),
  dependencies: [emu, scene],
)
