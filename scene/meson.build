scene = declare_dependency(
  link_with: static_library('scene', 'map_layout.c', 'scene.c', include_directories: root, dependencies: glib),
  include_directories: root,
  dependencies: glib,
)
