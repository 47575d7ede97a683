app_sources += files(
  'export.c',
  'glb.c',
  'lights.c',
  'materials.c',
  'meshes.c',
  'rooms.c',
  'stars.c',
)
