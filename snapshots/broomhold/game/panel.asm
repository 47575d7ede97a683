; Hearts, what she carries and the broom's parts, as flat pictures in the bottom corners, and two
; lines of caption under the room.

NAME_LINE   equ 22
HINT_LINE   equ 23
PANEL_LINE  equ 19          ; the top one of three
PANEL_ROW   equ LOWEST_ROW + 3
CARRIED_COLUMN equ 6
PARTS_COLUMN equ 20

hint_shown: dw 0
parts_shown: db 0
no_words:   db 0

; Makes the text at HL the hint.
say:        ld (HINT), hl
            ret

; Captions are a room's id, its name and its hint; there are CAPTIONS of them.
open_panel: ld hl, captions
            ld b, CAPTIONS
_room:      ld a, (RESPAWN + ROOM)
            cp (hl)
            inc hl
            jr z, _name
            call skip_text
            call skip_text
            djnz _room
            ld hl, no_words
            ld (ROOM_NAME), hl
            jr _hint
_name:      ld (ROOM_NAME), hl
            ld d, NAME_LINE
            ld c, BRIGHT | WHITE
            call print_line
_hint:      ld (HINT), hl
            ld hl, 0
            ld (hint_shown), hl
            ld a, 255
            ld (parts_shown), a
            ld de, 256 * PANEL_LINE
            ld bc, 256 * CARRIED_COLUMN + (BRIGHT | RED)
            ld a, 3
            call colour_block
            ld de, 256 * PANEL_LINE + CARRIED_COLUMN
            ld bc, 256 * 3 + (BRIGHT | YELLOW)
            ld a, 3
            call colour_block

            ld ix, pictures
            ld hl, _columns
            ld b, PICTURES
_picture:   ld a, (hl)
            inc hl
            push hl
            call widen
            add hl, hl
            add hl, hl
            add hl, hl
            ld c, PANEL_ROW
            xor a
            call put_picture
            pop hl
            ld de, RECORD_SIZE
            add ix, de
            djnz _picture
            ret
_columns:   irp column, 0, 2, 4, CARRIED_COLUMN
            db MARGIN + column
            endm
            irp part, 0, 1, 2, 3
            db MARGIN + PARTS_COLUMN + 3 * part
            endm

skip_text:  ld a, (hl)
            inc hl
            or a
            jr nz, skip_text
            ret

update_panel:
            ld ix, pictures
            ld de, RECORD_SIZE
            ld a, (HEALTH)
            ld c, a
            ld b, FULL_HEALTH / 2
_heart:     ld a, c
            ld l, 2
            call smaller
            ld l, a
            ld a, c
            sub l
            ld c, a
            ld a, G_HEART + 2
            sub l
            call show
            add ix, de
            djnz _heart
            ld a, (CARRIED)
            call show
            ld bc, 256 * PART_COUNT + G_PART
_part:      add ix, de
            ld a, c
            call show
            inc c
            djnz _part
            call colour_parts

            ld hl, (HINT)
            ld de, (hint_shown)
            ld (hint_shown), hl
            or a
            sbc hl, de
            ret z
; Also after a pause.
print_hint: ld hl, (HINT)
            ld d, HINT_LINE
            ld c, CYAN
            jp print_line

; Those still to be found are dim.
colour_parts:
            ld a, (PARTS)
            ld hl, parts_shown
            cp (hl)
            ret z
            ld (hl), a
            ld e, PARTS_COLUMN
_part:      rra
            push af
            ld bc, 256 * 3 + BLUE
            jr nc, _colour
            ld c, BRIGHT | YELLOW
_colour:    ld d, PANEL_LINE
            ld a, 3
            call colour_block
            ld a, e
            add a, 3
            ld e, a
            pop bc
            cp PARTS_COLUMN + 3 * PART_COUNT
            ld a, b
            jr nz, _part
            ret
