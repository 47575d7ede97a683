; What she stands on that does not keep still: lifts, crates, crumbling blocks and toadstools.

LIFT_SPEED  equ 2
LIFT_REST   equ 12          ; ticks at each end
LIFT_RISE   equ 36
PUSH_SPEED  equ 2
CRACKS      equ 7           ; ticks after she steps on a crumbling block
COLLAPSES   equ 14
REGROWS     equ 64
SPRING_SPEED equ 9          ; she rises 45

; A lift goes to and fro between whatever stops it, and a variant up and down. TIMER is its rest,
; and STATE is 1 on the way down.
lift_update:
            xor a
            ld (ix + VEL_X), a
            ld (ix + VEL_Y), a
            cp (ix + TIMER)
            jr z, _travel
            dec (ix + TIMER)
            ret
_travel:    bit VARIANT, (ix + FLAGS)
            jr nz, _upright
            ld a, LIFT_SPEED
            call step
            bit 0, (ix + FACING)
            jr nz, _north
            ld (ix + VEL_X), a
            jr _moved
_north:     ld (ix + VEL_Y), a
_moved:     ret nc
            ld (ix + TIMER), LIFT_REST
            ld a, 2
            jp turn

_upright:   ld a, -1
            ld c, AXIS_Z
            bit 0, (ix + STATE)
            jr z, _up
            call move
            jr _travelled
_up:        ld a, (ROOM_FLOOR)
            add a, LIFT_RISE - 1
            cp (ix + POS_Z)
            call nc, raise_with_load
_travelled: ret nc
            ld (ix + TIMER), LIFT_REST
            inc (ix + STATE)
            ret

; Moves it up by 1, after whatever is loose on top of it. Carry if something fixed is in the way.
raise_with_load:
            ld a, 1
            ld c, AXIS_Z
            call move
            ret nc
            call get_blocker
            scf
            ret z
            call other_is_witch
            jr z, _loose
            ld a, (iy + FLAGS)
            and IS_PUSHABLE | IS_PORTABLE
            scf
            ret z
_loose:     push iy
            ex (sp), ix
            call raise_with_load
            pop ix
            ret c
            jr raise_with_load

; The object in hand pushes the crate at IY, which moves in its own next update.
push_crate: ld a, (ix + FACING)
            ld (iy + FACING), a
            ld (iy + STATE), PUSH_SPEED
            ld hl, rattle_sound
            jp sound_if_quiet

crate_update:
            ld a, (ix + STATE)
            ld (ix + STATE), 0
            call step
            jp fall

; TIMER counts from when she stepped on it.
crumble_tread:
            ld a, (ix + TIMER)
            or a
            ret nz
            inc (ix + TIMER)
            ld hl, rattle_sound
            jp sound

crumble_update:
            ld a, (ix + TIMER)
            or a
            ret z
            cp REGROWS
            jr z, _regrow
            inc (ix + TIMER)
            cp COLLAPSES
            jp nc, withdraw
            cp CRACKS
            ld a, G_CRUMBLE + 2
            sbc a, 0
            jp show
_regrow:    call moved
            call probe_self
            call probe_is_taken
            jp nz, withdraw
            ld (ix + TIMER), 0
            ld a, G_CRUMBLE
            jp show

spring_tread:
            ld (ix + TIMER), 3
            ld a, SPRING_SPEED
            call launch_witch
            ld hl, bounce_sound
            jp sound

spring_update:
            ld a, (ix + TIMER)
            or a
            ld a, G_SPRING
            jp z, show
            dec (ix + TIMER)
            inc a
            jp show
