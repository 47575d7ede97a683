; A .sna file: 27 bytes of registers, and then all of RAM. It starts by a return to ENTRY.

            org 0x4000 - 27
            ds 23           ; interrupts are off, and no register matters but the stack pointer
            dw 0xFFFE
            db 1, 0         ; the interrupt mode and the border

            include "broomhold.asm"
            include "keep.asm"
            assert $ <= PROGRAM_LIMIT

            org 0xFFFE
            dw ENTRY
