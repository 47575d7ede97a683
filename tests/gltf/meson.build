suites += {'gltf': files('test_gltf.c', 'test_sprites.c')}
