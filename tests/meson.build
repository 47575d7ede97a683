executable('t', 'emu/flat_bus.c', 'emu/test_fuse_vectors.c', 'emu/test_single_step.c', 'support/inputs.c','support/registers.c', dependencies: [hook, dependency('criterion'), dependency('jansson')])
