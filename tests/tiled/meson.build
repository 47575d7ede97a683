suites += {'tiled': files('test_encoder.c', 'test_tiled.c')}
