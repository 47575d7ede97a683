; The keyboard and a Kempston joystick, which work together.

; Bits of `controls`. The first five are the joystick's own.
TURN_RIGHT  equ 0
TURN_LEFT   equ 1
STICK_DOWN  equ 2
WALK        equ 3
JUMP        equ 4
USE         equ 5
THROW       equ 6
START       equ 7

controls:   db 0
stick_bits: db 0            ; 0 if there is no joystick
key_seen:   db 0

; A half-row of the keyboard, the key's bit in it, and what that key does.
key_table:  db 0xFE, 0x02, 1 << TURN_LEFT       ; Z
            db 0xFE, 0x04, 1 << TURN_RIGHT      ; X
            db 0xFD, 0x01, 1 << WALK            ; A
            db 0xFB, 0x01, 1 << JUMP            ; Q
            db 0xFB, 0x02, 1 << THROW           ; W
            db 0xF7, 0x01, 1 << USE             ; 1
            db 0xEF, 0x01, 1 << START           ; 0
KEYS        equ ($ - key_table) / 3

; With no interface, the port reads 255 while the beam is in the border: left and right at once.
find_joystick:
            halt
            in a, (0x1F)
            cpl
            and 3
            jr z, _store
            ld a, 0x1F
_store:     ld (stick_bits), a
            ret

; Sets `controls`, and A.
read_controls:
            in a, (0x1F)
            ld hl, stick_bits
            and (hl)
            ld c, a
            ld hl, key_table
            ld b, KEYS
_key:       ld a, (hl)
            inc hl
            in a, (0xFE)
            and (hl)
            inc hl
            ld a, c
            jr nz, _up
            or (hl)
            ld c, a
_up:        inc hl
            djnz _key
            ld (controls), a
            ret

; Once a frame, so that a tap is not lost in the middle of a tune. Loses only A.
note_keys:  xor a
            in a, (0xFE)
            cpl
            and 0x1F
            ret z
            ld (key_seen), a
            ret

; NZ if a key has been down since the last call, or the joystick's button is now.
any_key:    call read_controls
            and 1 << JUMP
            ld hl, key_seen
            or (hl)
            ld (hl), 0
            ret

; Z while Space is held.
pause_key:  ld a, 0x7F
            in a, (0xFE)
            and 1
            ret
