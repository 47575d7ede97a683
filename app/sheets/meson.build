app_sources += files('model_sheet.c', 'specimens.c', 'sprite_sheet.c')
