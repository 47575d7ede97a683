; Flames and bats, which take no notice of the witch.

FLAME_SPEED equ 2
BAT_SPEED   equ 1
BAT_HOVER   equ 6           ; above its cell, which is where a fireball flies

; A variant paces to and fro.
flame_update:
            ld a, G_FLAME
            call flicker
            bit VARIANT, (ix + FLAGS)
            ret z
            ld a, FLAME_SPEED
            call step
            ld a, 2
            jp c, turn
            ret

; It flies on the slant, and bounces off whatever it meets. MEMO is its speed in x and y.
bat_create: ld (ix + MEMO_1), BAT_SPEED * 2
            ld (ix + MEMO_2), -BAT_SPEED
            ld a, BAT_HOVER
            ld c, AXIS_Z
            jp displace

bat_update: ld a, (ix + MEMO_1)
            ld c, AXIS_X
            call move_or_bounce
            ld (ix + MEMO_1), a
            ld a, (ix + MEMO_2)
            ld c, AXIS_Y
            call move_or_bounce
            ld (ix + MEMO_2), a
            ld a, G_BAT
            jp flicker

; As `move`, but returns in A the speed to go on at.
move_or_bounce:
            push af
            call move
            pop bc
            ld a, b
            ret nc
            neg
            ret
