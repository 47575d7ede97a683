; Leans on every part of the machine's timing, and calls `report` with a running sum of what it has
; read. It sits in contended memory, and each round takes a different time, so the work drifts
; across the whole frame.
        org 0x6000
report: ret

start:  ld sp,0x7F00
        ld hl,0x4000            ; something for the floating bus to show
fill:   ld a,l
        xor h
        ld (hl),a
        inc hl
        ld a,h
        cp 0x5B
        jr nz,fill
        ld hl,handler           ; mode 2, with I pointing into contended memory
        ld (0x70FF),hl
        ld a,0x70
        ld i,a
        im 2
        ld ix,0x7200
        ei

round:  ld hl,ports
        ld e,6
port:   ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        in a,(c)
        out (c),a
        add a,d
        rlca
        ld d,a
        dec e
        jr nz,port

        push de
        ld hl,0x7FF8            ; block instructions, across the edge of contended memory
        ld de,0x7140
        ld bc,16
        ldir
        ld bc,9
        cpdr
        ld bc,0x43FF
        ld hl,0x7300
        ini
        outd
        ld b,3
        otir
        pop de
        ld (ix+1),d
        rl (ix+1)
        ex (sp),ix
        ex (sp),ix
        rld
        adc hl,de
        ld a,r
        and 31
        ld b,a
        inc b
delay:  djnz delay
        ld a,d
        and 63
        jr nz,awake
        halt
awake:  call report
        jp round

handler:
        inc d
        ei
        reti

ports:  dw 0x40FE, 0x80FE, 0x40FF, 0x80FF, 0x7FFD, 0x00FF
