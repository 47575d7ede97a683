; Fireballs and bolts, and the puff that things vanish in. A missile's MEMO is who shot it.

MUZZLE_HEIGHT equ 7         ; a block stops it, and a jump clears it
FIREBALL_SPEED equ 6
BOLT_SPEED  equ 4

fireball_shape: db G_FIREBALL, 3, 3, 6, IS_PASSABLE
bolt_shape: db G_BOLT, 2, 2, 4, IS_PASSABLE
puff_shape: db G_PUFF, 5, 5, 12, IS_PASSABLE

; The object shoots a missile of the shape at HL.
shoot:      call spawn
            ret c
            ld a, ixl
            ld (iy + MEMO_1), a
            ld a, ixh
            ld (iy + MEMO_2), a
            push iy
            ex (sp), ix
            ld a, MUZZLE_HEIGHT
            ld c, AXIS_Z
            call displace
            ld a, 4
            call advance
            pop ix
            ret

; Flies A onwards, and gathers what it is then in. Carry if it has reached the wall.
fly:        call advance
            call past_wall
            add a, 2
            cp 32
            ret c
            call probe_self
            call gather
            or a
            ret

; As `next_found`, but not who shot it.
next_struck:
            call next_found
            ret z
            ld a, iyl
            cp (ix + MEMO_1)
            ret nz
            ld a, iyh
            cp (ix + MEMO_2)
            ret nz
            jr next_struck

fireball_update:
            ld a, G_FIREBALL
            call flicker
            ld a, FIREBALL_SPEED
            call fly
            jp c, remove
_struck:    call next_struck
            ret z
            ld a, (iy + FLAGS)
            push af
            ld a, ON_BURN
            call tell_other
            pop af
            and IS_PASSABLE
            jr nz, _struck
            jp remove

bolt_update:
            ld a, BOLT_SPEED
            call fly
            jp c, remove
_struck:    call next_struck
            ret z
            bit PASSABLE, (iy + FLAGS)
            jr nz, _struck
            call other_is_witch
            call z, hurt_witch
            jp remove

; Turns the object into a puff of smoke.
vanish:     ld hl, puff_sound
            call sound
            ld hl, puff_shape
            call take_shape
            jp create

puff_update:
            inc (ix + TIMER)
            ld a, (ix + TIMER)
            cp 8
            jp nc, remove
            srl a
            add a, G_PUFF
            jp show
