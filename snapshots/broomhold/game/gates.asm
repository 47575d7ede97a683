; A gate rises while every plate in the room is pressed and no guard or sentry is left; a lock
; rises for a key. Neither bars a door that she has once been through, so she is never shut in.

GATE_RISE   equ 30

holds:      db 0            ; how many things have held the gates shut in this tick
held:       db 0            ; and in the last

count_holds:
            ld hl, holds
            ld a, (hl)
            ld (hl), 0
            ld (held), a
            ret

hold_gates: ld hl, holds
            inc (hl)
            ret

plate_update:
            ld a, -2        ; so that a toe on its rim is not enough
            call probe_around
            ld a, (ix + POS_Z)
            ld (probe + 4), a
            call probe_is_taken
            ld a, G_PLATE + 1
            jp nz, show
            call hold_gates
            ld a, G_PLATE
            jp show

gate_create:
            call side_of_object
            call bit_mask
            ld c, a
            call this_room_memory
            ld a, (hl)
            and c
            jp nz, remove
            ret

gate_update:
            ld a, (held)
            or a
            jr z, raise_gate
            ld a, -4
            ld c, AXIS_Z
            jp move

; Its STATE is 1 once it is unlocked.
lock_update:
            ld a, (ix + STATE)
            or a
            ret z
raise_gate: ld a, (ROOM_FLOOR)
            add a, GATE_RISE - 1
            cp (ix + POS_Z)
            ret c
            ld hl, rattle_sound
            call sound_if_quiet
            ld a, 2
            ld c, AXIS_Z
            jp move

lock_touch: ld a, (ix + STATE)
            or a
            ret nz
            ld a, (CARRIED)
            cp G_KEY
            ld hl, _locked
            jp nz, say
            inc (ix + STATE)
            xor a
            ld (CARRIED), a
            ld a, (carried_home)
            call memory_of_room
            set KEY_USED, (hl)
            call side_of_object
            call keep_door_open
            ld hl, take_sound
            call sound
            ld hl, _unlocked
            jp say
_locked:    db "Locked. Find the key", 0
_unlocked:  db "The key turns", 0
