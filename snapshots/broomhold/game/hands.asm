; The witch carries one thing at a time, and throws fire.

REACH       equ 7
THROW_REPEAT equ 10

; Each portable thing keeps in MEMO_1 the room that it comes from, and is back there whenever she
; has left it somewhere. So nothing can be lost.
carried_shape: ds 5
carried_home: db 0

; The joystick has one way, down, for both jobs: it throws if there is nothing to take or drop.
use_hands:  ld a, (controls)
            and 1 << USE | 1 << STICK_DOWN
            ld hl, USE_LATCH
            ld c, (hl)
            ld (hl), a
            ret z
            inc c
            dec c
            ret nz
            ld a, (CARRIED)
            or a
            jr nz, put_down
            ld a, REACH
            call probe_around
            ld a, (ix + POS_Z)
            add a, 12
            ld (probe + 5), a
            call gather
_thing:     call next_found
            jr z, _nothing_there
            bit PORTABLE, (iy + FLAGS)
            jr z, _thing
            push iy
            ex (sp), ix
            call pick_up
            pop ix
            ret
_nothing_there:
            ld hl, controls
            bit STICK_DOWN, (hl)
            ret z
            set THROW, (hl)
            ret

pick_up:    ld a, (ix + GRAPHIC)
            ld (CARRIED), a
            ld hl, carried_shape
            ld (hl), a
            irp field, HALF_X, HALF_Y, HEIGHT, FLAGS, MEMO_1
            inc hl
            ld a, (ix + field)
            ld (hl), a
            endm
            ld hl, take_sound
            call sound
            jp remove

; It goes under her feet, so she needs firm ground, and room above.
put_down:   ld a, (FOOTING)
            cp LATE_JUMP
            ret nz
            call probe_self
            ld a, (carried_shape + 3)
            ld hl, probe + 5
            add a, (hl)
            ret c
            ld (hl), a
            call probe_is_taken
            ret nz
            ld hl, carried_shape
            call spawn
            ret c
            ld a, (carried_home)
            ld (iy + MEMO_1), a
            xor a
            ld (CARRIED), a
            ld hl, drop_sound
            call sound
            ld a, (carried_shape + 3)
            ld c, AXIS_Z
            jp displace

; Z if the object was put in the room by its map, and not by her.
is_from_map:
            push ix
            pop hl
            ld de, 0 - (OBJECTS + FIRST_ROOM_SLOT * RECORD_SIZE)
            add hl, de
            ccf
            sbc a, a
            ret

key_create: call is_from_map
            ret nz
            call this_room_memory
            bit KEY_USED, (hl)
            jp nz, remove
; It is not at home while she has it.
thing_create:
            call is_from_map
            ret nz
            ld a, (ix + ROOM)
            ld (ix + MEMO_1), a
            ld hl, carried_home
            cp (hl)
            ret nz
            ld a, (CARRIED)
            cp (ix + GRAPHIC)
            jp z, remove
            ret

throw:      ld hl, THROW_DELAY
            call count_down
            ret nz
            ld a, (controls)
            bit THROW, a
            ret z
            ld (hl), THROW_REPEAT
            ld hl, throw_sound
            call sound
            ld hl, fireball_shape
            jp shoot
