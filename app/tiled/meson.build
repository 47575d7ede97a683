app_sources += files(
  'blocks.c',
  'document.c',
  'export.c',
  'legend.c',
  'pictures.c',
  'reader.c',
  'review.c',
)
