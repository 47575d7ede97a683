app_sources += files(
  'canvas.c',
  'chart.c',
  'lens.c',
  'page.c',
  'page_data.c',
  'plates.c',
  'poster.c',
  'signs.c',
  'sketch.c',
)
