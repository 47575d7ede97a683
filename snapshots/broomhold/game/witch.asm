; The witch: walking, jumping and getting hurt. She is updated last, so she rides and pushes
; things where they are now. Her TIMER counts her strides.

WALK_SPEED  equ 3
JUMP_SPEED  equ 6           ; she rises 21 with the key held, and 15 from a tap
TURN_REPEAT equ 4           ; ticks between turns while the key is held
LATE_JUMP   equ 3           ; ticks after the edge in which she can still jump
SAFE_TICKS  equ 17          ; a second

DYING_TICKS equ 16
FLYING_TICKS equ 30

witch_shape:
            db G_WITCH_FRONT, 5, 5, 23, 0

; As she comes into a room.
settle_witch:
            xor a
            ld (JUMPING), a
            ld (THROW_DELAY), a
            ld a, LATE_JUMP
            ld (FOOTING), a
            ret

update_witch:
            ld ix, witch
            ld a, (FATE)
            or a
            jp nz, meet_fate
            ld a, (HEALTH)
            or a
            ld a, DYING
            jp z, seal_fate
            call blink
            call steer
            call use_hands
            call throw
            call jump
            call walk
            call land
            call touch_things
            ld a, (FATE)
            or a
            jp nz, meet_fate
            ld a, (THROW_DELAY)
            cp THROW_REPEAT - 3
            ld a, G_WITCH_THROWING
            ld b, G_WITCH_THROWING_FRONT - G_WITCH_THROWING
            jp nc, show_facing
            ld a, (ix + TIMER)
            rra
            and 3
            add a, G_WITCH
            ld b, G_WITCH_FRONT - G_WITCH
            jp show_facing

blink:      ld hl, SAFETY
            call count_down
            ld a, (hl)
            rrca
            rrca
            rrca
            assert HIDDEN = 5
            ld c, 1 << HIDDEN
            jp show_flags

; A tap turns her once, however soon it follows the last.
steer:      ld hl, TURN_DELAY
            ld a, (controls)
            and 1 << TURN_LEFT | 1 << TURN_RIGHT
            jr nz, _held
            ld (hl), a
            ret
_held:      ld c, a
            call count_down
            ret nz
            ld (hl), TURN_REPEAT - 1
            ld a, c
            rrca
            sbc a, 0        ; left gives 1; right 127, which is 3 quarters; both 128, which is none
            jp turn

jump:       ld a, (controls)
            bit JUMP, a
            jr z, _let_go
            ld a, (FOOTING)
            or a
            ret z
            ld hl, jump_sound
            call sound_if_quiet
            ld a, JUMP_SPEED
            call launch_witch
            inc (hl)
            ret
_let_go:    ld a, (JUMPING)
            or a
            ret z
            ld a, (ix + VEL_Z)
            dec a
            cp JUMP_SPEED - 1
            ret nc
            ld (ix + VEL_Z), a
            ret

; Sends her up at speed A. HL = JUMPING, which is cleared.
launch_witch:
            inc a           ; gravity comes first
            ld (witch + VEL_Z), a
            xor a
            ld (FOOTING), a
            ld hl, JUMPING
            ld (hl), a
            ret

walk:       ld a, (controls)
            bit WALK, a
            jr nz, _stride
            ld (ix + TIMER), 0
            ret
_stride:    inc (ix + TIMER)
            ld a, WALK_SPEED
            call step_or_enter
            ld a, (FOOTING)
            jr c, _stopped
            cp LATE_JUMP
            ret nz
            ld a, (ix + TIMER)
            and 3
            ld hl, step_sound
            jp z, sound_if_quiet
            ret
_stopped:   cp LATE_JUMP
            ret nz
            call get_blocker
            ret z
            bit PUSHABLE, (iy + FLAGS)
            jp nz, push_crate
            ret

land:       ld hl, FOOTING
            call count_down
            call fall
            ret nc
            xor a
            ld (JUMPING), a
            ld a, LATE_JUMP
            ld (FOOTING), a
            call get_blocker
            ret z
            ld a, ON_TREAD
            jp tell_other

touch_things:
            ld a, 1
            call probe_around
            call gather
_thing:     call next_found
            ret z
            ld a, ON_TOUCH
            call tell_other
            jr _thing

; Takes half a heart, unless she has just lost one.
hurt_witch: ld a, (FATE)
            ld hl, SAFETY
            or (hl)
            ret nz
            ld (hl), SAFE_TICKS
            ld hl, HEALTH
            call count_down
            ld hl, hurt_sound
            jp sound

; Takes her out of the player's hands, to fate A.
seal_fate:  ld (FATE), a
            xor a
            ld (FATE_TICKS), a
            ld (FOOTING), a
            ld (SAFETY), a
            ld hl, witch + FLAGS
            res HIDDEN, (hl)
            ld hl, puff_sound
            jp sound

meet_fate:  ld hl, FATE_TICKS
            inc (hl)
            cp FLYING
            jr z, _rise
            ld a, (hl)
            dec a
            rra
            rra
            and 3
            add a, G_PUFF
            jp show
_rise:      ld a, 2
            ld c, AXIS_Z
            call move
            xor a
            ld c, IS_MIRRORED
            call show_flags
            ld a, G_FLYING
            jp flicker
