; The game with an empty room table. tools/broomhold_rooms.c reads from it what rooms can be made
; of, and how much space they have.

            include "broomhold.asm"

room_table: ds 2048
room_table_end:
captions:
CAPTIONS    equ 0
