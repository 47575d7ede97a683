base = declare_dependency(
  link_with: static_library('base', 'text.c', include_directories: root, dependencies: glib),
  include_directories: root,
  dependencies: glib,
)
