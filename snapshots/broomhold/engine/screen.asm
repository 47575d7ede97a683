; Colours, fades and text. Here a place is a character cell: line D from the top, column E.

fade_level: db 0            ; no ink is shown lighter than this

; Fades to black, and empties the screen for the next picture, which is in colour A.
blank_screen:
            push af
_darker:    ld hl, fade_level
            call count_down
            jr z, _dark
            call show_colours
            jr _darker
_dark:      call show_colours
            ld hl, SCREEN
            ld bc, ATTRIBUTES - SCREEN
            call clear
            ld (dirty_count), a
            pop af
            ld hl, colours
            ld bc, 768
            jp fill

fade_in:    ld hl, fade_level
            ld a, (hl)
            cp WHITE
            ret z
            inc (hl)
            call show_colours
            jr fade_in

; The Spectrum's inks are numbered from dark to light, and all our paper is black.
show_colours:
            halt
            ld a, (fade_level)
            ld c, a
            ld hl, colours
            ld de, ATTRIBUTES
_cell:      ld a, (hl)
            and 7
            scf
            sbc a, c
            ld a, c
            jr nc, _store
            ld a, (hl)
_store:     ld (de), a
            inc l
            inc e
            jp nz, _cell
            inc h
            inc d
            ld a, d
            cp 3 + (high ATTRIBUTES)
            jr nz, _cell
            ret

; Gives B cells from D, E colour C. Keeps C and DE.
colour_cells:
            push de
            ld a, d
            rrca
            rrca
            rrca
            ld d, a
            and 0xE0
            or e
            ld l, a
            ld e, a
            ld a, d
            and 3
            add a, high ATTRIBUTES
            ld d, a
            add a, 0 + (high colours) - (high ATTRIBUTES)
            ld h, a
_cell:      ld (hl), c
            ld a, (fade_level)
            cp WHITE
            jr nz, _faded
            ld a, c
            ld (de), a
_faded:     inc hl
            inc de
            djnz _cell
            pop de
            ret

; The same for A lines, downwards.
colour_block:
            push af
            push bc
            call colour_cells
            pop bc
            pop af
            inc d
            dec a
            jr nz, colour_block
            ret

; HL = the top byte of cell D, E.
cell_address:
            ld a, d
            rrca
            rrca
            rrca
            and 0xE0
            or e
            ld l, a
            ld a, d
            and 0x18
            or high SCREEN
            ld h, a
            ret

; Prints character A at D, E, as a capital, and moves E on. Keeps BC and HL.
print_character:
            push hl
            push bc
            push de
            cp "a"
            jr c, _capital
            sub "a" - "A"
_capital:   sub " "
            ld l, a
            ld h, 0
            add hl, hl
            add hl, hl
            add hl, hl
            ld bc, font
            add hl, bc
            push hl
            call cell_address
            pop de
            ld b, 8
_line:      ld a, (de)
            ld (hl), a
            inc de
            inc h
            djnz _line
            pop de
            inc e
            pop bc
            pop hl
            ret

; Fills line D with the text at HL, which ends in 0, centred and in colour C. Steps past the text.
print_line: push hl
            ld e, 0
            ld b, 32
            call colour_cells
            pop hl
            push hl
            ld b, 33
_measure:   dec b
            ld a, (hl)
            inc hl
            or a
            jr nz, _measure
            pop hl
            srl b
            jr z, _text
_indent:    ld a, " "
            call print_character
            djnz _indent
_text:      ld a, (hl)
            inc hl
            or a
            jr z, _rest
            call print_character
            jr _text
_rest:      bit 5, e
            ret nz
            ld a, " "
            call print_character
            jr _rest

; A page is lines of text, each after its line number and colour, and then END_OF_PAGE.
END_OF_PAGE equ 255

print_page: ld d, (hl)
            inc hl
            inc d
            ret z
            dec d
            ld c, (hl)
            inc hl
            call print_line
            jr print_page

; Makes the flat picture at IX graphic A, at pixel HL from the margin and row C.
put_picture:
            ld (ix + GRAPHIC), a
            ld (ix + POS_X), l
            ld (ix + POS_Y), h
            ld (ix + POS_Z), c
            set REDRAW, (ix + FLAGS)
            ret
