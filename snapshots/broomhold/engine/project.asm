; Works out where on the screen each changed object now is, and which areas need drawing again.
; In registers, an area is C to B in columns and E to D in rows, each without its upper end.

WIDEST_AREA equ BUFFER_WIDTH - 2

dirty_count: db 0           ; over MOST_DIRTY, everything is dirty

; HL = the object's sprite.
sprite_of:  ld a, (ix + GRAPHIC)
            ld l, a
            ld h, 0
            add hl, hl
            ld de, sprite_pointers
            add hl, de
            ld a, (hl)
            inc hl
            ld h, (hl)
            ld l, a
            ret

project_changes:
            ld ix, pictures
            ld a, (slots_used)
            add a, PICTURES
            ld b, a
_slot:      bit REDRAW, (ix + FLAGS)
            jr z, _next
            res REDRAW, (ix + FLAGS)
            push bc
            call dirty_object
            call project
            call dirty_object
            pop bc
_next:      ld de, RECORD_SIZE
            add ix, de
            djnz _slot
            ret

project:    ld (ix + AREA_LEFT), 255
            ld a, (ix + GRAPHIC)
            or a
            ret z
            ld a, (ix + HEIGHT)
            or a
            jr nz, _solid
            ; A flat picture has its pixel, from the margin, in x and y, and its row in z.
            ld l, (ix + POS_X)
            ld h, (ix + POS_Y)
            ld a, (ix + POS_Z)
            jr _place

_solid:     call look_up_anchor
            bit HIDDEN, (ix + FLAGS)
            ret nz
            ld a, (ix + POS_Y)
            sub (ix + POS_X)
            rra
            add a, (ix + ANCHOR + 1)
            sub 40
            call widen
            ld a, (ix + POS_Z)
            call add_to_hl  ; the row: (y - x) / 2 + z - 40 + ay
            ld a, h
            or a
            ret nz
            ld c, l
            ld a, (ix + ANCHOR)
            add a, 8 * MARGIN - CENTRE
            call widen
            ld a, (ix + POS_X)
            call add_to_hl
            ld a, (ix + POS_Y)
            call add_to_hl  ; the pixel: x + y - 128 + ax
            ld a, c

_place:     cp SCREEN_ROWS
            ret nc
            ld (ix + AREA_BOTTOM), a
            ld a, l
            and 7
            ld (ix + SHIFT), a
            ld b, a
            ld a, l
            rept 3
            srl h
            rra
            endm
            ld (ix + AREA_LEFT), a
            ld c, a
            call sprite_of
            xor a
            cp b            ; a shifted sprite reaches into one more column
            ld a, (hl)
            res MIRRORED, a
            adc a, c
            ld (ix + AREA_RIGHT), a
            inc hl
            ld a, (hl)
            add a, (ix + AREA_BOTTOM)
            ld (ix + AREA_TOP), a
            ret

; HL = signed A.
widen:      ld l, a
            rla
            sbc a, a
            ld h, a
            ret

look_up_anchor:
            ld l, (ix + GRAPHIC)
            ld h, 0
            add hl, hl
            bit MIRRORED, (ix + FLAGS)
            jr z, _plain
            inc l
_plain:     add hl, hl
            ld de, sprite_anchors
            add hl, de
            ld a, (hl)
            ld (ix + ANCHOR), a
            inc hl
            ld a, (hl)
            ld (ix + ANCHOR + 1), a
            ret

; Adds what is on the screen of the object's area to the list, joined to one that it overlaps if
; the buffer can hold the two.
dirty_object:
            ld a, (ix + AREA_LEFT)
            ld l, MARGIN
            call larger
            ld c, a
            ld a, (ix + AREA_RIGHT)
            ld l, MARGIN + 32
            call smaller
            ld b, a
            ld a, c
            cp b
            ret nc
            ld a, (ix + AREA_TOP)
            ld l, SCREEN_ROWS
            call smaller
            ld d, a
            ld a, (ix + AREA_BOTTOM)
            ld l, LOWEST_ROW
            call larger
            ld e, a
            cp d
            ret nc

            ld a, (dirty_count)
            cp MOST_DIRTY + 1
            ret nc
            ld iy, dirty_areas
            or a
            jr z, _append
            ld h, a
_listed:    call join_area
            ret c
            ld a, iyl
            add a, 4
            ld iyl, a
            dec h
            jr nz, _listed
_append:    ld hl, dirty_count
            inc (hl)
store_area: ld (iy + 0), c
            ld (iy + 1), b
            ld (iy + 2), e
            ld (iy + 3), d
            ret

; Carry if the area has become part of the one at IY. Keeps H, and otherwise the area.
join_area:  ld a, c
            cp (iy + 1)
            ret nc
            ld a, (iy + 0)
            cp b
            ret nc
            ld a, e
            cp (iy + 3)
            ret nc
            ld a, (iy + 2)
            cp d
            ret nc
            push bc
            push de
            ld l, e
            call smaller
            ld e, a
            ld a, (iy + 3)
            ld l, d
            call larger
            ld d, a
            sub e
            cp BUFFER_ROWS + 1
            jr nc, _done
            ld a, (iy + 0)
            ld l, c
            call smaller
            ld c, a
            ld a, (iy + 1)
            ld l, b
            call larger
            ld b, a
            sub c
            cp WIDEST_AREA + 1
            call c, store_area
_done:      pop de
            pop bc
            ret

; Of A and L.
larger:     cp l
            ret nc
            ld a, l
            ret

smaller:    cp l
            ret c
            ld a, l
            ret
