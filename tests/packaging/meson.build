suites += {'packaging': ['packaging/test_includes.c', 'packaging/test_installing.c']}
