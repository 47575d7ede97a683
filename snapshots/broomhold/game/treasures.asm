; What she takes at a touch, and the perch, which is the goal.

ALL_PARTS   equ (1 << PART_COUNT) - 1

fanfare_due: db 0

potion_create:
            call this_room_memory
            bit POTION_DRUNK, (hl)
            jp nz, remove
            ret

; It keeps until she needs it.
potion_touch:
            ld hl, HEALTH
            ld a, (hl)
            cp FULL_HEALTH
            ret nc
            ld (hl), FULL_HEALTH
            call this_room_memory
            set POTION_DRUNK, (hl)
            call vanish
            ld hl, take_sound
            jp sound

; A = this part's bit, and HL = PARTS.
part_bit:   ld a, (ix + GRAPHIC)
            sub G_PART
            ld hl, PARTS
            jp bit_mask

part_create:
            call part_bit
            and (hl)
            jp nz, remove
            ret

part_touch: call part_bit
            ld (fanfare_due), a
            or (hl)
            ld (hl), a
            cp ALL_PARTS
            ld hl, _all_found
            jr z, _say
            ld hl, _one_found
_say:       call say
            jp vanish
_one_found: db "A part of your broom!", 0
_all_found: db "The broom is whole. To the roof!", 0

play_fanfare:
            ld hl, fanfare_due
            ld a, (hl)
            or a
            ret z
            ld (hl), 0
            ld hl, tune_part
            jp play_tune

perch_tread:
            ld a, (PARTS)
            cp ALL_PARTS
            ld a, FLYING
            jp z, seal_fate
            ld hl, _not_yet
            jp say
_not_yet:   db "The broom needs all four parts", 0
