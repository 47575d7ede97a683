; Takes the Spectrum over, and keeps time. Nothing here or elsewhere reads or calls the ROM.

frames:     db 0            ; counted by the interrupt
tick_began: db 0

take_machine:
            xor a
            out (0xFE), a
            ld hl, pictures
            ld bc, found - pictures
            call clear
            call make_row_addresses
            call make_reversed
            call make_shifted

            ld hl, vectors
            ld bc, 257
            ld a, high interrupt
            call fill
            ld a, 0xC3      ; JP
            ld (interrupt), a
            ld hl, count_frame
            ld (interrupt + 1), hl
            ld a, high vectors
            ld i, a
            im 2
            ei
            ret

count_frame:
            push af
            ld a, (frames)
            inc a
            ld (frames), a
            call note_keys
            pop af
            ei
            ret

; Returns B frames after it last did, or at once if they have gone by.
keep_pace:  ld hl, tick_began
_wait:      ld a, (frames)
            ld c, a
            sub (hl)
            cp b
            jr nc, _due
            halt
            jr _wait
_due:       ld (hl), c
            ret

; Sets BC bytes from HL, two or more, to 0 or to A.
clear:      xor a
fill:       ld (hl), a
            ld d, h
            ld e, l
            inc de
            dec bc
            ldir
            ret

; HL += A.
add_to_hl:  add a, l
            ld l, a
            ret nc
            inc h
            ret

; HL = word number A of the table at HL.
word_at:    call add_to_hl_twice
            ld a, (hl)
            inc hl
            ld h, (hl)
            ld l, a
            ret

add_to_hl_twice:
            push af
            call add_to_hl
            pop af
            jr add_to_hl

; A = 1 << A.
bit_mask:   push bc
            ld b, a
            inc b
            ld a, 0x80
_next:      rlca
            djnz _next
            pop bc
            ret

; A = |A|.
absolute:   or a
            ret p
            neg
            ret

; Takes one from the byte at HL, unless it is 0, for which it returns Z.
count_down: ld a, (hl)
            or a
            ret z
            dec (hl)
            or a
            ret

make_row_addresses:
            ld hl, row_addresses
_row:       ld a, SCREEN_ROWS - 1
            sub l
            ld c, a         ; from the top: tt rrr lll, for third, character row and line
            rlca
            rlca
            and 0xE0
            ld (hl), a
            ld a, c
            rrca
            rrca
            rrca
            xor c
            and 0x18
            xor c
            and 0x1F
            or high SCREEN
            inc h
            ld (hl), a
            dec h
            inc l
            ld a, l
            cp SCREEN_ROWS
            jr nz, _row
            ret

make_reversed:
            ld hl, reversed
_byte:      ld c, l
            ld b, 8
_bit:       rr c
            rla
            djnz _bit
            ld (hl), a
            inc l
            jr nz, _byte
            ret

; A shift's first page has what stays in a byte, and its second what falls into the next. Both
; are inverted, ready to be ANDed.
make_shifted:
            ld hl, shifted
            ld c, 1
_byte:      ld a, l
            cpl
            ld e, 0xFF
            ld b, c
_bit:       scf
            rra
            rr e
            djnz _bit
            ld (hl), a
            inc h
            ld (hl), e
            dec h
            inc l
            jr nz, _byte
            inc c
            inc h
            inc h
            jr nz, _byte
            ret
