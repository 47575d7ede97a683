suites += {'atlas': files('test_atlas.c')}
