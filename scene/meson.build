scene = declare_dependency(
  link_with: static_library('scene', 'scene.c', include_directories: root),
  include_directories: root,
  dependencies: glib,
)
