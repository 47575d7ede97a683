; Where the witch is, as a foe sees it.

EYE_HEIGHT  equ 14          ; over one block, and not over two
SIGHT_STEPS equ 16          ; no step is then as long as a block

bearing_of_witch:
            ld de, (witch + POS_X)
; For the place at x = E, y = D: B is how far it lies ahead of the object, and C how far to its
; left. Both are signed, and halved so that they fit.
bearing:    call offset_to
            ld a, (ix + FACING)
            or a
            ret z
            ld l, a
_quarter:   ld a, b
            ld b, c
            neg
            ld c, a
            dec l
            jr nz, _quarter
            ret

; The same, with B to the east and C to the north.
offset_to:  ld a, e
            sub (ix + POS_X)
            rra
            ld b, a
            ld a, d
            sub (ix + POS_Y)
            rra
            ld c, a
            ret

; After `bearing`: carry if the place is in the quarter of the compass that the object faces.
is_ahead:   bit 7, b
            jr nz, _behind
            ld a, c
            call absolute
            scf
            sbc a, b
            ret
_behind:    or a
            ret

; After `bearing`: turns a quarter towards the side that the place is on.
turn_to_side:
            ld a, c
            rla
            sbc a, a
            or 1
            jp turn

; Carry if nothing solid stands between the object's eyes and the witch.
line_is_clear:
            ld hl, probe
            ld a, (witch + POS_X)
            ld b, (ix + POS_X)
            call probe_between
            ld a, (witch + POS_Y)
            ld b, (ix + POS_Y)
            call probe_between
            ld a, (ix + POS_Z)
            add a, EYE_HEIGHT
            ld b, a
            call probe_between
            call gather
_other:     call next_solid
            scf
            ret z
            call other_is_witch
            jr z, _other
            call line_misses_other
            jr c, _other
            ret

; Makes the probe's axis at HL span A and B, and steps to the next axis.
probe_between:
            cp b
            jr c, _ordered
            ld c, a
            ld a, b
            ld b, c
_ordered:   ld (hl), a
            inc hl
            inc b
            ld (hl), b
            inc hl
            ret

; Walks the line with x in H and y in H', and their fractions in L and L'. Carry if it misses IY.
line_misses_other:
            ld de, (witch + POS_X)
            call offset_to
            ld a, c
            exx
            call sight_step
            ld h, (ix + POS_Y)
            exx
            ld a, b
            call sight_step
            ld h, (ix + POS_X)
            ld b, SIGHT_STEPS
_step:      add hl, de
            exx
            add hl, de
            ld a, h
            exx
            cp (iy + Y_LOW)
            jr c, _missed
            cp (iy + Y_HIGH)
            jr nc, _missed
            ld a, h
            cp (iy + X_HIGH)
            jr nc, _missed
            cp (iy + X_LOW)
            ret nc
_missed:    djnz _step
            scf
            ret

; DE = one step of a line whose halved length is A, in 256ths. L = a half.
sight_step: ld l, a
            rla
            sbc a, a
            ld h, a
            rept 5
            add hl, hl
            endm
            ex de, hl
            ld l, 0x80
            ret
