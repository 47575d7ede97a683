; Builds a room from its entry in the table, which is in Knight Lore's format:
;
;   id, length, colour + 8 * size, backgrounds..., 255, then groups of blocks
;
; A group is 8 * type + count - 1, then a byte for each block: column + 8 * row + 64 * height.

FIRST_CELL  equ 72

; Bits 0 to 3 of a room's memory are the doors that stand open for good, by facing.
KEY_USED    equ 4
POTION_DRUNK equ 5

entry_end:  dw 0

; HL = the length byte of room A's entry; carry if there is none.
find_room:  ld c, a
            ld hl, room_table
_entry:     ld a, (hl)
            inc hl
            cp c
            ret z
            ld a, (hl)
            call add_to_hl
            push hl
            ld de, -room_table_end
            add hl, de
            pop hl
            jr nc, _entry
            ret

; HL = what is remembered of this room, or of room A.
this_room_memory:
            ld a, (RESPAWN + ROOM)
memory_of_room:
            ld l, a
            ld h, high room_memory
            ret

; Builds the room that RESPAWN names, with the witch at its door. A room that is not in the table
; gives way to the first.
build_room: call clear_objects
            xor a
            ld (doors), a
            ld a, (RESPAWN + ROOM)
            call find_room
            jr nc, _found
            ld a, (room_table)
            ld (RESPAWN + ROOM), a
            ld hl, room_table + 1
_found:     push hl
            ld a, (hl)
            call add_to_hl
            ld (entry_end), hl
            call note_visit
            pop hl
            inc hl
            ld a, (hl)
            inc hl
            push hl
            call size_room
            call place_witch
            pop hl
_background:
            call next_in_entry
            ret z
            cp 255
            jr z, _group
            push hl
            call add_background
            pop hl
            jr _background
_group:     call next_in_entry
            ret z
            ld c, a
            and 7
            inc a
            ld b, a
_block:     call next_in_entry
            ret z
            push bc
            push hl
            call add_block
            pop hl
            pop bc
            djnz _block
            jr _group

; A = the entry's next byte; Z if there is none. An entry is shorter than 256 bytes.
next_in_entry:
            ld a, (entry_end)
            cp l
            ld a, (hl)
            inc hl
            ret

note_visit: ld a, (RESPAWN + ROOM)
            ld c, a
            rrca
            rrca
            rrca
            and 0x1F
            ld hl, VISITED
            call add_to_hl
            ld a, c
            and 7
            call bit_mask
            or (hl)
            ld (hl), a
            ret

; From the entry's colour and size, in A.
size_room:  ld c, a
            and 7
            or BRIGHT
            ld (ROOM_COLOUR), a
            ld a, c
            rrca
            rrca
            rrca
            and 0x1F
            ld c, a
            add a, a
            add a, c
            ld hl, room_sizes
            call add_to_hl
            ld de, ROOM_HALF_SIZE
            ld bc, 3
            ldir
            ld hl, limits
            ld de, ROOM_HALF_SIZE
            ld b, 2
_axis:      ld a, (de)
            neg
            add a, CENTRE
            ld (hl), a
            inc hl
            cpl             ; one short of the wall, where the east and north arches begin
            ld (hl), a
            inc hl
            inc de
            djnz _axis
            ld a, (de)
            ld (hl), a
            inc hl
            ld (hl), 255
            ret

; IX = a new slot, for the piece at HL; Z if the pieces have ended or the room is full.
slot_for_piece:
            ld a, (hl)
            or a
            ret z
            ld a, (slots_used)
            cp SLOTS
            ret z
            push hl
            ld l, a
            inc a
            ld (slots_used), a
            ld h, 0
            rept 5
            add hl, hl
            endm
            ex de, hl
            ld ix, OBJECTS
            add ix, de
            pop hl
            ret

; Background A is a list of records' first eight bytes.
add_background:
            ld hl, backgrounds
            call word_at
_piece:     call slot_for_piece
            ret z
            push ix
            pop de
            ld bc, 8
            ldir
            push hl
            call create
            pop hl
            jr _piece

; Adds a block in cell A, of the type in the group's header C. A type is a list of shapes, each
; followed by an offset: bits 0 and 1 for half a cell in x and y, and the rest for height.
add_block:  push af
            ld a, c
            rrca
            rrca
            rrca
            and 0x1F
            ld hl, block_types
            call word_at
            pop bc
_piece:     call slot_for_piece
            ret z
            push bc
            call take_shape
            pop bc
            push bc
            ld c, (hl)
            inc hl
            push hl
            call put_in_cell
            call create
            pop hl
            pop bc
            jr _piece

; Cell B, offset C.
put_in_cell:
            ld e, c
            ld a, b
            call cell_centre
            ld (ix + POS_X), a
            ld a, b
            rrca
            rrca
            rrca
            call cell_centre
            ld (ix + POS_Y), a
            ld a, b
            and 0xC0
            rrca
            rrca
            rrca
            ld b, a
            rrca
            add a, b        ; 12 for each height
            ld b, a
            ld a, c
            and 0xFC
            add a, b
            ld hl, ROOM_FLOOR
            add a, (hl)
            ld (ix + POS_Z), a
            ret

; Of the cell in A's low three bits, with half a cell more if the bit shifted out of E is set.
cell_centre:
            and 7
            rr e
            rla
            add a, a
            add a, a
            add a, a
            add a, FIRST_CELL
            ret
