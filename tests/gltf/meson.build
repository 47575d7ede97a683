# suites += {'gltf': files('test_gltf.c')}
