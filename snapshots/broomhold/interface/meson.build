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
  command: ['sed', 's/^/constexpr int BROOMHOLD_/; s/[[:space:]]*EQU / = 0x/; s/H$/;/', '@INPUT@'],
  capture: true,
)
