; The object record, and all the memory that is not loaded with the program.

; Bytes 0 to 11, 18 and 19 are as in every Filmation game.
GRAPHIC     equ 0           ; 0 in an empty slot
POS_X       equ 1           ; of the centre; +x is east
POS_Y       equ 2           ; +y is north
POS_Z       equ 3           ; of the base
HALF_X      equ 4
HALF_Y      equ 5
HEIGHT      equ 6
FLAGS       equ 7
ROOM        equ 8
VEL_X       equ 9           ; what stands on it moves this far too
VEL_Y       equ 10
VEL_Z       equ 11
KIND        equ 12          ; the address of its row in `kinds`, or 0 if it does nothing
FACING      equ 14
TIMER       equ 15          ; TIMER, STATE and the two of MEMO start at 0, and are its kind's to use
STATE       equ 16
MEMO_1      equ 17
ANCHOR      equ 18
BOX         equ 20          ; low and high in x, y and z; `moved` keeps it up to date
X_LOW       equ 20
X_HIGH      equ 21
Y_LOW       equ 22
Y_HIGH      equ 23
Z_LOW       equ 24
Z_HIGH      equ 25
AREA        equ 26          ; on the screen: left and right in columns, bottom and top in rows
AREA_LEFT   equ 26
AREA_RIGHT  equ 27
AREA_BOTTOM equ 28
AREA_TOP    equ 29
SHIFT       equ 30          ; pixels to the right of its left column
MEMO_2      equ 31

; Bits of FLAGS, with HIDDEN.
VARIANT     equ 0           ; its kind says what that means
PASSABLE    equ 1
PUSHABLE    equ 2
PORTABLE    equ 3
REDRAW      equ 4
MIRRORED    equ 6

IS_VARIANT  equ 1 << VARIANT
IS_PASSABLE equ 1 << PASSABLE
IS_PUSHABLE equ 1 << PUSHABLE
IS_PORTABLE equ 1 << PORTABLE
IS_MIRRORED equ 1 << MIRRORED

; Bit 0 of a facing is its axis, and bit 1 says that it points down that axis.
EAST        equ 0
NORTH       equ 1
WEST        equ 2
SOUTH       equ 3

AXIS_X      equ 0
AXIS_Y      equ 1
AXIS_Z      equ 2

CENTRE      equ 128
FLOOR       equ 128

; Rows count up from the bottom of the screen, and columns from MARGIN to the left of it, so that
; a sprite can hang over the edge with no negative number.
MARGIN      equ 8
LOWEST_ROW  equ 16          ; the captions are below
SCREEN_ROWS equ 192

BLUE        equ 1
RED         equ 2
MAGENTA     equ 3
GREEN       equ 4
CYAN        equ 5
YELLOW      equ 6
WHITE       equ 7
BRIGHT      equ 0x40

SCREEN      equ 0x4000
ATTRIBUTES  equ 0x5800

; BASIC's memory, which is ours once the tape has loaded.
colours     equ 0x5B00      ; the attributes as they are when not faded
room_memory equ 0x5E00      ; a byte for each room; see rooms.asm
dirty_areas equ 0x5F00
MOST_DIRTY  equ 63

PROGRAM_LIMIT equ 0xDA00
vectors     equ 0xDA00      ; 257 bytes, which all lead to...
interrupt   equ 0xDBDB
STACK_TOP   equ 0xDE00
row_addresses equ 0xDE00    ; a page of low bytes, and one of high
pictures    equ 0xE000      ; records of flat pictures, which are drawn with the objects
PICTURES    equ 8
witch       equ OBJECTS
found       equ 0xE900      ; what `gather` found
to_paint    equ 0xF100
buffer      equ 0xEA00      ; the back buffer: an area, with a spare column on each side
BUFFER_WIDTH equ 16
BUFFER_ROWS equ 96
reversed    equ 0xF000      ; each byte with its bits in the other order
shifted     equ 0xF200      ; two pages for each shift from 1 to 7

; Stops the assembly, at the line that says what should have been so.
assert      macro fact
            if !(fact)
            .error An assertion is false
            endif
            endm

            assert pictures + PICTURES * RECORD_SIZE = OBJECTS
