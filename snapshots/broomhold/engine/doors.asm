; Links rooms. Each door is in the middle of its wall, and a room's id is 16 * row + column.

DOOR_PLAY   equ 5           ; how far off its middle she fits between the posts
DOOR_REACH  equ 15          ; from how far off its middle she is steered in
DOOR_HEIGHT equ 16          ; how high her feet may be
DOOR_DEPTH  equ 6           ; how far past the wall she leaves the room

doors:      db 0            ; a bit for each facing that leads somewhere

; A = the side of the room that an arch or a gate is on.
side_of_object:
            ld a, (ix + POS_X)
            ld c, EAST
            bit MIRRORED, (ix + FLAGS)
            jr z, _which_end
            ld a, (ix + POS_Y)
            ld c, NORTH
_which_end: cp CENTRE
            ld a, c
            ret nc
            add a, 2
            ret

; A = the id of the room on side A. The map wraps round.
room_beyond:
            ld hl, _steps
            call add_to_hl
            ld a, (RESPAWN + ROOM)
            ld c, a
            add a, (hl)
            bit 0, (hl)
            ret z
            xor c
            and 0x0F
            xor c
            ret
_steps:     db 1, 16, -1, -16

; An arch with no room beyond it lets nobody through.
arch_create:
            call side_of_object
            push af
            call room_beyond
            call find_room
            pop bc
            ret c
            ld a, b
            ld hl, doors
            jr set_side

; No gate will bar side A of this room again.
keep_door_open:
            ld b, a
            call this_room_memory
            ld a, b
set_side:   call bit_mask
            or (hl)
            ld (hl), a
            ret

; Points HL at the object's coordinate along its facing, and DE at the one across it.
own_axes:   push ix
            pop hl
            inc l
            ld d, h
            ld e, l
            inc e
            bit 0, (ix + FACING)
            ret z
            ex de, hl
            ret

; A = how far its centre is past the wall that it faces, signed.
past_wall:  call own_axes
            ld a, (hl)
            sub CENTRE
            bit 1, (ix + FACING)
            jr z, _outwards
            neg
_outwards:  ld hl, ROOM_HALF_SIZE
            bit 0, (ix + FACING)
            jr z, _half
            inc hl
_half:      sub (hl)
            ret

; Carry if she is within a cell of the wall that she faces, or in its doorway.
is_near_wall:
            call past_wall
            add a, 16
            cp 32
            ret

; As `step`, for the witch, who can go through doors, and is steered between their posts.
step_or_enter:
            push af
            ld a, (ix + FACING)
            call bit_mask
            ld hl, doors
            and (hl)
            jr z, _no_door
            ld a, (ROOM_FLOOR)
            add a, DOOR_HEIGHT
            cp (ix + POS_Z)
            jr c, _no_door
            call is_near_wall
            jr nc, _no_door
            ld a, (de)
            sub CENTRE
            ld b, a
            call absolute
            cp DOOR_PLAY + 1
            jr c, _in_line
            cp DOOR_REACH + 1
            call c, steer_to_middle
_no_door:   pop af
            jp step

_in_line:   ld a, (ix + FACING)
            ld hl, _limit_of
            call word_at
            pop af
            ld b, (hl)
            push bc
            push hl
            ld (hl), 255
            bit 1, (ix + FACING)
            jr z, _opened
            inc (hl)
_opened:    call step
            pop hl
            pop bc
            ld (hl), b
            ret
_limit_of:  dw limits + 1, limits + 3, limits, limits + 2

; She is B off the middle.
steer_to_middle:
            ld a, (ix + FACING)
            cpl
            and 1
            ld c, a
            ld a, 2
            bit 7, b
            jp nz, move
            neg
            jp move

; If she has gone through a door, sets RESPAWN for the next room and returns carry.
leave_if_through:
            call past_wall
            sub DOOR_DEPTH
            cp 16
            ret nc
            ld a, (ix + FACING)
            call keep_door_open
            ld a, (ix + FACING)
            call room_beyond
            ld (RESPAWN + ROOM), a
            call own_axes
            ld (hl), 255
            bit 1, (ix + FACING)
            jr z, _marked
            inc (hl)
_marked:    ld hl, (witch + POS_X)
            ld (RESPAWN + POS_X), hl
            scf
            ret

; Puts her where RESPAWN says: in a doorway, facing the room, or else just there, facing east.
place_witch:
            ld ix, witch
            ld hl, witch_shape
            call take_shape
            ld a, (ROOM_FLOOR)
            ld (ix + POS_Z), a
            ld hl, RESPAWN + POS_X
            ld de, ROOM_HALF_SIZE
            ld c, EAST
            call arrive_on_axis
            ld (ix + POS_X), a
            ld hl, RESPAWN + POS_Y
            ld de, ROOM_HALF_SIZE + 1
            ld c, NORTH
            call arrive_on_axis
            ld (ix + POS_Y), a
            jp create

; A = the true coordinate for the one at HL. DE points at the room's half size, and C is the
; facing up that axis.
arrive_on_axis:
            ld a, (hl)
            inc a
            cp 2
            ld a, (hl)
            ret nc
            or a
            ld a, (de)
            jr nz, _low_side
            set 1, c
            jr _in_doorway
_low_side:  neg
_in_doorway:
            add a, CENTRE
            push af
            ld (ix + FACING), c
            ld a, c
            xor 2
            call keep_door_open
            pop af
            ret
