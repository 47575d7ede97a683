; A turbo loader that uses no ROM routine and times the edges itself.
; It waits for a tone, then for a short pulse pair, and reads LENGTH bytes to START and jumps to ENTRY.
; A bit is two pulses: 400 T-states each for 0, and 800 for 1. The tone's are 1400.
; The bytes must XOR to 0, or it resets the machine. Assemble with those three given by --equ.

        org 0xF000
        di
        ld sp, 0x5BA0
        ld c, 0                 ; the level last seen
tone:   ld h, 200
more:   call pair
        cp 48
        jr c, tone              ; too short for the tone, or nothing at all
        dec h
        jr nz, more
sync:   ld b, 0
        call edge
        jr z, tone
        ld a, b
        cp 16
        jr nc, sync
        call edge

        ld ix, START
        ld de, LENGTH
        ld h, 0
next:   ld l, 1
shift:  call pair
        or a
        jp z, 0
        cp 25
        ccf
        rl l
        jr nc, shift
        ld (ix), l
        inc ix
        ld a, h
        xor l
        ld h, a
        dec de
        ld a, d
        or e
        jr nz, next
        ld a, h
        or a
        jp nz, 0
        jp ENTRY

; The length of the next two pulses in A, in looks of 43 T-states; 0 if they do not come.
pair:   ld b, 0
        call edge
        call nz, edge
        ld a, b
        ret

; Counts in B until the level changes. Z if B runs out first.
edge:   inc b
        ret z
        in a, (0xFE)
        xor c
        and 0x40
        jr z, edge
        xor c
        ld c, a
        inc b
        dec b
        ret
