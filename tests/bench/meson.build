shared = static_library('bench', 'bench.c', dependencies: app)

foreach name : ['emulation', 'frames', 'start', 'soak', 'delay', 'commands']
  benchmark(
    name,
    executable(
      'bench-' + name,
      name + '.c',
      link_with: shared,
      dependencies: [app, folders] + (name == 'emulation' ? [z80ex] : []),
    ),
    depends: filmation,
    verbose: true,
    timeout: 900,
  )
endforeach
