; Boxes that move, fall and stop each other.

TOP_SPEED   equ 8           ; of a fall

limits:     ds 6            ; the room, as a box
probe:      ds 6            ; the box that `gather` looks in
next_to_give: dw 0
blocker:    dw 0            ; what stopped the last move; 0 for the room itself

; Makes the probe the object's own box.
probe_self: push ix
            pop hl
            ld a, l
            add a, BOX
            ld l, a
            ld de, probe
            rept 6
            ldi
            endm
            ret

; The same, grown by A on every side but the top.
probe_around:
            push af
            call probe_self
            pop af
            ld c, a
            ld hl, probe
            ld b, 5
_face:      ld a, (hl)
            sub c
            ld (hl), a
            inc hl
            xor a
            sub c
            ld c, a
            djnz _face
            ret

; Lists the objects that overlap the probe, for `next_found` and `next_solid`.
gather:     ld hl, found
            ld (next_to_give), hl
            ld a, (slots_used)
            ld b, a
            exx
            ld bc, (probe)
            ld de, (probe + 2)
            ld hl, OBJECTS + BOX
_slot:      ld a, (hl)
            cp b
            jr nc, _next
            inc l
            ld a, c
            cp (hl)
            jr nc, _next
            inc l
            ld a, (hl)
            cp d
            jr nc, _next
            inc l
            ld a, e
            cp (hl)
            jr nc, _next
            inc l
            ld a, (probe + 5)
            scf
            sbc a, (hl)
            jr c, _next
            inc l
            ld a, (probe + 4)
            cp (hl)
            call c, list_record
_next:      ld a, l
            and -RECORD_SIZE
            add a, RECORD_SIZE + BOX
            ld l, a
            jr nc, _same_page
            inc h
_same_page: exx
            dec b
            exx
            jp nz, _slot
            exx
            ld (hl), b
            ret

; Adds the record that HL points into to the list at HL', high byte first.
list_record:
            ld a, h
            exx
            ld (hl), a
            inc l
            exx
            ld a, l
            and -RECORD_SIZE
            exx
            ld (hl), a
            inc l
            exx
            ret

; IY = the next that was gathered, other than the object in hand; Z if there are no more. Keeps BC
; and DE.
next_found: ld hl, (next_to_give)
            ld a, (hl)
            or a
            ret z
            ld iyh, a
            inc l
            ld a, (hl)
            ld iyl, a
            inc l
            ld (next_to_give), hl
            cp ixl
            ret nz
            ld a, iyh
            cp ixh
            ret nz
            jr next_found

; The same, of those that are not passable.
next_solid: call next_found
            ret z
            ld a, (iy + FLAGS)
            cpl
            and IS_PASSABLE
            ret nz
            jr next_solid

; NZ if anything solid overlaps the probe.
probe_is_taken:
            call gather
            jr next_solid

; Z if IY is the witch.
other_is_witch:
            ld a, iyh
            cp high witch
            ret nz
            ld a, iyl
            cp low witch
            ret

; Turns speed A the way that the object faces into distance A along axis C.
heading:    ld c, (ix + FACING)
            bit 1, c
            res 1, c
            ret z
            neg
            ret

; Moves it A the way that it faces, through anything.
advance:    call heading
; Moves it A along axis C, through anything.
displace:   push ix
            pop hl
            inc l
            ld b, 0
            add hl, bc
            add a, (hl)
            ld (hl), a
            jp moved

; Moves it A the way that it faces, as `move` does.
step:       call heading
; Moves it A along axis C, or as far as it can go. Returns in A how far that was, and carry, with
; `blocker` set, if it was stopped short. What it already overlaps does not hold it.
move:       or a
            ret z
            push bc
            push af
            ld hl, 0
            ld (blocker), hl
            ld b, h
            sla c
            push bc
            call probe_self
            pop bc
            pop af
            push af
            jp m, _down
            call room_above
            jr _settle
_down:      neg
            call room_below
            neg
_settle:    pop de
            pop bc
            ld e, a
            or a
            call nz, displace
            ld a, e
            cp d
            ret z
            scf
            ret

; These two take a distance in A and twice an axis in BC, and cut the distance to the room that
; there is on that side. The probe becomes the space that the object would sweep.
room_above: ld e, a
            ld hl, probe + 1
            add hl, bc
            ld d, (hl)      ; the leading face
            push hl
            ld hl, limits + 1
            add hl, bc
            ld a, (hl)
            pop hl
            sub d
            call cut_to_limit
            ret z
            add a, d
            ld (hl), a
            dec hl
            ld (hl), d
            call gather_keeping
_other:     call next_face
            ld a, e
            ret z
            ld a, (hl)
            sub d
            call nc, cut_to_other
            jr _other

room_below: ld e, a
            ld hl, limits
            add hl, bc
            ld a, (hl)
            ld hl, probe
            add hl, bc
            ld d, (hl)
            ld b, a
            ld a, d
            sub b
            ld b, 0
            call cut_to_limit
            ret z
            ld a, d
            sub e
            ld (hl), a
            inc hl
            ld (hl), d
            call gather_keeping
_other:     call next_face
            ld a, e
            ret z
            inc l
            ld a, d
            sub (hl)
            call nc, cut_to_other
            jr _other

; A is the gap to the room's edge, with carry if the object is beyond it. A and E become the
; lesser of that and E; Z if it is 0.
cut_to_limit:
            jr nc, _inside
            xor a
_inside:    cp e
            jr nc, _clear
            ld e, a
_clear:     ld a, e
            or a
            ret

cut_to_other:
            cp e
            ret nc
            ld e, a
            ld (blocker), iy
            ret

gather_keeping:
            push bc
            push de
            call gather
            pop de
            pop bc
            ret

; As `next_solid`, with HL at that object's low face on the axis.
next_face:  call next_solid
            ret z
            push iy
            pop hl
            ld a, l
            add a, BOX
            add a, c
            ld l, a
            ret

; IY = what stopped the last move; Z if it was the room itself.
get_blocker:
            ld iy, (blocker)
            ld a, iyh
            or a
            ret

; A tick of gravity. Carry if it has come down on `blocker`, with which it then moves.
fall:       ld a, (ix + VEL_Z)
            cp -TOP_SPEED
            jr z, _move
            dec a
            ld (ix + VEL_Z), a
_move:      ld c, AXIS_Z
            call move
            ret nc
            ld a, (ix + VEL_Z)
            ld (ix + VEL_Z), 0
            rlca
            ret nc          ; it has hit its head
            call get_blocker
            scf
            ret z
            push iy
            ld a, (iy + VEL_X)
            ld c, AXIS_X
            call move
            pop iy
            push iy
            ld a, (iy + VEL_Y)
            ld c, AXIS_Y
            call move
            pop hl
            ld (blocker), hl
            scf
            ret

; Walks at speed A, and turns when stopped: about, or for a variant to the left, which takes it
; round the room.
patrol:     call step
            ret nc
            ld a, 2
            bit VARIANT, (ix + FLAGS)
            jp z, turn
            dec a
            jp turn
