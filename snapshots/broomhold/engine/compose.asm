; Draws areas of the picture. Each is built up in the back buffer, from the far things to the near,
; and only then copied to the screen, so that nothing flickers.

PAINTED     equ 1           ; in `to_paint`, in place of a record's high byte
OVERHANG    equ 6           ; how far a sprite may rise above its box, and still hide what is behind

area:
area_left:  db 0
area_right: db 0
area_bottom: db 0
area_top:   db 0

draw_changes:
            ld hl, dirty_count
            ld a, (hl)
            ld (hl), 0
            cp MOST_DIRTY + 1
            jr nc, draw_everything
            or a
            ret z
            ld hl, dirty_areas
; Draws A areas, listed at HL.
draw_areas: push af
            ld de, area
            ld bc, 4
            ldir
            push hl
            call draw_area
            pop hl
            pop af
            dec a
            jr nz, draw_areas
            ret

draw_everything:
            xor a
            ld (dirty_count), a
            ld hl, _tiles
            ld a, 8
            jr draw_areas
_tiles:     irp left, MARGIN, MARGIN + 8, MARGIN + 16, MARGIN + 24
            db left, left + 8, LOWEST_ROW, 104
            db left, left + 8, 104, SCREEN_ROWS
            endm

draw_area:  call clear_buffer
            call list_in_area
            call paint_backdrop
            ld hl, to_paint
_next:      ld a, (hl)
            or a
            jp z, show_buffer
            cp PAINTED
            call nz, paint_in_order
            inc l
            inc l
            jr _next

list_in_area:
            ld hl, to_paint
            ld a, (slots_used)
            add a, PICTURES
            ld b, a
            exx
            ld bc, (area_left)
            ld de, (area_bottom)
            ld hl, pictures + AREA
_slot:      ld a, (hl)
            cp b
            jr nc, _next
            inc l
            ld a, c
            cp (hl)
            jr nc, _next
            inc l
            ld a, (hl)
            cp d
            jr nc, _next
            inc l
            ld a, e
            cp (hl)
            call c, list_record
_next:      ld a, l
            and -RECORD_SIZE
            add a, RECORD_SIZE + AREA
            ld l, a
            jr nc, _same_page
            inc h
_same_page: exx
            dec b
            exx
            jp nz, _slot
            exx
            ld (hl), b
            ret

; IX = the record that is listed at HL.
listed_record:
            ld a, (hl)
            ld ixh, a
            inc l
            ld a, (hl)
            ld ixl, a
            dec l
            ret

; Walls and flat pictures have no thickness, hide nothing, and need no sorting.
paint_backdrop:
            ld hl, to_paint
_each:      ld a, (hl)
            or a
            ret z
            call listed_record
            xor a
            cp (ix + HALF_X)
            jr z, _thin
            cp (ix + HALF_Y)
            jr nz, _next
_thin:      ld (hl), PAINTED
            push hl
            call paint
            pop hl
_next:      inc l
            inc l
            jr _each

; Paints the object listed at HL, after all that it could hide. It is crossed off first, so a ring
; of objects that each hide the next comes to an end. Keeps HL.
paint_in_order:
            push hl
            call listed_record
            ld (hl), PAINTED
            ld l, low to_paint
_other:     ld a, (hl)
            inc l
            cp PAINTED
            jr z, _next
            jr c, _all_behind
            ld iyh, a
            ld a, (hl)
            ld iyl, a
            call other_is_behind
            jr nc, _next
            push ix
            dec l
            call paint_in_order
            inc l
            pop ix
_next:      inc l
            jp _other
_all_behind:
            call paint
            pop hl
            ret

; Carry if IY must be painted before IX. The view is from the south-east, and above. Of two that
; overlap, the one with the lower top goes first.
other_is_behind:
            ld a, (iy + X_LOW)
            cp (ix + X_HIGH)
            ret nc
            ld a, (ix + Y_LOW)
            cp (iy + Y_HIGH)
            ret nc
            ld a, (iy + Z_LOW)
            sub OVERHANG
            cp (ix + Z_HIGH)
            ret nc
            ld a, (ix + X_LOW)
            cp (iy + X_HIGH)
            ccf
            ret c
            ld a, (iy + Y_LOW)
            cp (ix + Y_HIGH)
            ccf
            ret c
            ld a, (iy + Z_HIGH)
            cp (ix + Z_HIGH)
            ret

; C = the area's width, and B its height.
area_size:  ld hl, (area_left)
            ld a, h
            sub l
            ld c, a
            ld hl, (area_bottom)
            ld a, h
            sub l
            ld b, a
            ret

; A = how far to jump into an unrolled row of two-byte steps, so that C of them are left.
steps_to_skip:
            ld a, WIDEST_AREA
            sub c
            add a, a
            ret

clear_buffer:
            call area_size
            call steps_to_skip
            ld (_row + 1), a
            ld a, BUFFER_WIDTH
            sub c
            ld e, a
            xor a
            ld d, a
            ld hl, buffer + 1
_row:       jr $
            rept WIDEST_AREA
            ld (hl), a
            inc l
            endm
            add hl, de
            djnz _row
            ret

show_buffer:
            call area_size
            call steps_to_skip
            ld (_copy + 1), a
            ld a, BUFFER_WIDTH
            sub c
            ld (_gap + 1), a
            ld hl, buffer + 1
            ld a, b
            exx
            ld b, a
            ld a, (area_left)
            sub MARGIN
            ld c, a
            ld a, (area_bottom)
            ld l, a
            ld h, high row_addresses
_row:       ld a, (hl)
            add a, c
            ld e, a
            inc h
            ld d, (hl)
            dec h
            inc l
            push de
            exx
            pop de
_copy:      jr $
            rept WIDEST_AREA
            ldi
            endm
_gap:       ld bc, 0
            add hl, bc
            exx
            djnz _row
            ret
