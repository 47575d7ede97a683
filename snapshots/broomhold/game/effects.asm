; Sound effects; see engine/sound.asm.

step_sound: db 250, 2, 0

jump_sound: irp period, 220, 180, 150
            chirp period
            endm
            db 0

bounce_sound:
            irp period, 250, 190, 140, 105, 80, 60
            chirp period
            endm
            db 0

throw_sound:
            irp period, 50, 75, 110
            chirp period
            endm
            db 0

hurt_sound: irp period, 120, 250, 140, 250, 160, 250
            chirp period
            endm
            db 0

puff_sound: irp period, 40, 200, 55, 230, 70
            chirp period
            endm
            db 0

take_sound: irp period, 129, 102, 86, 64
            chirp period
            endm
            db 0

drop_sound: irp period, 129, 172
            chirp period
            endm
            db 0

alarm_sound:
            irp period, 60, 45, 60, 45
            chirp period
            endm
            db 0

bolt_sound: irp period, 30, 42
            chirp period
            endm
            db 0

rattle_sound:
            db 200, 4, 0
