# The addresses that the hook reads, as C.
pasmo = find_program('pasmo')
layout_symbols = custom_target(
  input: 'layout.inc',
  output: ['layout.sym', 'layout.bin'],
  command: [pasmo, '@INPUT@', '@OUTPUT1@', '@OUTPUT0@'],
)
broomhold_layout = custom_target(
  input: layout_symbols[0],
  output: 'layout.h',
  command: ['sed', '-E', 's/^(\\w+)\\s+EQU (\\w+)H/constexpr int BROOMHOLD_\\1 = 0x\\2;/', '@INPUT@'],
  capture: true,
)
