# suites += {'tiled': files('test_tiled.c')}
