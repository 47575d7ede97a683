suites += {'packaging': ['packaging/test_installing.c']}
