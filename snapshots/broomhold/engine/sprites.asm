; Paints a masked sprite into the back buffer, clipped to the area being drawn.
;
; A sprite is its width in bytes, its height, and then its rows from the bottom up, as pairs of
; mask and ink. It is mirrored where it lies when the other way round is wanted, and bit 6 of its
; first byte says which way round it is.

WIDEST_SPRITE equ 4

paint:      ld a, (ix + GRAPHIC)
            or a
            ret z
            call sprite_of
            ld a, (ix + FLAGS)
            xor (hl)
            and IS_MIRRORED
            call nz, mirror_sprite
            ld a, (hl)
            and 0x0F
            ld c, a
            inc hl
            inc hl
            call clip_rows
            call clip_columns
            ld a, (ix + SHIFT)
            or a
            jr z, paint_aligned
            jp paint_shifted

; From the first row at HL of a sprite C wide: HL = its first row in the area, DE = that row of
; the buffer, and IYL = how many rows there are.
clip_rows:  ld a, (area_top)
            cp (ix + AREA_TOP)
            jr c, _top
            ld a, (ix + AREA_TOP)
_top:       ld b, a
            ld a, (area_bottom)
            ld e, a
            sub (ix + AREA_BOTTOM)
            jr c, _starts_inside
            ld d, a
            ld a, b
            sub e
            ld iyl, a
            ld a, d
            add a, a
            ld e, a
            ld d, 0
            ld b, c
_skip:      add hl, de
            djnz _skip
            ld de, buffer
            ret
_starts_inside:
            neg
            ex de, hl
            ld l, a
            ld h, 0
            rept 4
            add hl, hl
            endm
            ld a, h
            add a, high buffer
            ld h, a
            ex de, hl
            ld a, b
            sub (ix + AREA_BOTTOM)
            ld iyl, a
            ret

; Moves HL and DE on to the first column that touches the area; B = how many do. What a shifted
; byte spills goes into the buffer's spare columns.
clip_columns:
            ld a, (area_right)
            sub (ix + AREA_LEFT)
            cp c
            jr c, _right
            ld a, c
_right:     ld b, a
            ld a, (area_left)
            sub (ix + AREA_LEFT)
            jr z, _starts_inside
            jr c, _starts_inside
            inc (ix + SHIFT)
            dec (ix + SHIFT)
            jr z, _aligned
            dec a
            ret z
            jr _skip
_aligned:   inc e
_skip:      inc hl
            inc hl
            dec b
            dec a
            jr nz, _skip
            ret
_starts_inside:
            neg
            inc a
            add a, e
            ld e, a
            ret

; B of the C columns of IYL rows, from HL to DE. Blocks on the grid all come this way.
paint_aligned:
            ld a, WIDEST_SPRITE
            sub b
            add a, a
            add a, a
            add a, a
            ld (_row + 1), a
            ld a, BUFFER_WIDTH
            sub b
            ld (_down + 1), a
            ld a, c
            sub b
            add a, a
            ld c, a
            ld b, 0
_row:       jr $
            rept WIDEST_SPRITE
            ld a, (de)
            or (hl)
            xor (hl)
            inc hl
            or (hl)
            inc hl
            ld (de), a
            inc e
            endm
            add hl, bc
            ld a, e
_down:      add a, 0
            ld e, a
            jr nc, _same_page
            inc d
_same_page: dec iyl
            jp nz, _row
            ret

; The same, shifted by A. Here IX is the sprite, BC the buffer and H the shift's page.
paint_shifted:
            push ix
            push af
            ld a, c
            add a, a
            ld (_across + 1), a
            ld a, BUFFER_WIDTH
            sub b
            ld (_down + 1), a
            push de
            ld a, WIDEST_SPRITE
            sub b
            ld b, a
            ld a, 0
            jr z, _entered
_skip_pair: add a, 0 + (_pairs_end - _pairs) / WIDEST_SPRITE
            dec hl
            dec hl
            djnz _skip_pair
_entered:   ld (_enter + 1), a
            push hl
            pop ix
            pop bc
            pop af
            add a, a
            add a, 0 + (high shifted) - 2
            ld h, a
_row:       ld a, (bc)
_enter:     jr $
_pairs:     irp pair, 0, 2, 4, 6
            ld e, (ix + pair)
            ld d, (ix + pair + 1)
            ld l, e
            and (hl)
            ld l, d
            xor (hl)
            cpl
            ld (bc), a
            inc c
            inc h
            ld a, (bc)
            ld l, e
            and (hl)
            ld l, d
            xor (hl)
            cpl
            dec h
            endm
_pairs_end: ld (bc), a
_across:    ld de, 0
            add ix, de
            ld a, c
_down:      add a, 0
            ld c, a
            jr nc, _same_page
            inc b
_same_page: dec iyl
            jp nz, _row
            pop ix
            ret

; Of the sprite at HL, which is kept. Each row goes onto the stack, and comes off in reverse.
mirror_sprite:
            push hl
            ld a, (hl)
            xor IS_MIRRORED
            ld (hl), a
            and 0x0F
            ld iyh, a
            inc hl
            ld a, (hl)
            ld iyl, a
            inc hl
            push hl
            exx
            pop hl
            exx
_row:       ld a, iyh
_read:      ld c, (hl)
            inc hl
            ld b, (hl)
            inc hl
            push bc
            dec a
            jr nz, _read
            exx
            ld d, high reversed
            ld a, iyh
_write:     ex af, af'
            pop bc
            ld e, c
            ld a, (de)
            ld (hl), a
            inc hl
            ld e, b
            ld a, (de)
            ld (hl), a
            inc hl
            ex af, af'
            dec a
            jr nz, _write
            exx
            dec iyl
            jr nz, _row
            pop hl
            ret
