app_sources += files('quad.c', 'timing.c', 'tour.c')
