; For pasmo --tapbas, which puts a loader in BASIC before it.

            include "broomhold.asm"
            include "keep.asm"
            assert $ <= PROGRAM_LIMIT
            end ENTRY
