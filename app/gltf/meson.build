app_sources += files(
  '../files/png.c',
  '../sprite_sheet.c',
  'export.c',
  'glb.c',
  'lights.c',
  'materials.c',
  'meshes.c',
  'rooms.c',
  'stars.c',
)
