; The table of objects, and their behaviour by kind. Throughout the program, IX is the object in
; hand, and routines keep it; any other register may be lost unless a comment says otherwise.

; A row of `kinds`: a run of graphics, and the routine for each thing that can happen to one.
kind        macro first, count, on_create, on_update, on_touch, on_tread, on_burn
            db first, count
            dw on_create, on_update, on_touch, on_tread, on_burn
            endm

ON_CREATE   equ 2           ; it has been put in the room
ON_UPDATE   equ 4           ; once a tick
ON_TOUCH    equ 6           ; the witch is in it or against it; must not call `gather` or `move`
ON_TREAD    equ 8           ; she has landed or is standing on it
ON_BURN     equ 10          ; a fireball has hit it; must not call `gather` or `move`
KIND_SIZE   equ 12

slots_used: db 0
ticks:      db 0            ; in this room

; Empties every slot and every flat picture.
clear_objects:
            ld hl, pictures
            ld bc, RECORD_SIZE * (PICTURES + SLOTS)
            call clear
            ld (ticks), a
            ld a, FIRST_ROOM_SLOT
            ld (slots_used), a
            ret

; Calls the object's routine for event A.
tell:       ld h, (ix + KIND + 1)
            inc h
            dec h
            ret z
            ld l, (ix + KIND)
            call add_to_hl
            ld a, (hl)
            inc hl
            ld h, (hl)
            ld l, a
            jp (hl)

; The same for the object at IY.
tell_other: push ix
            push iy
            pop ix
            call tell
            pop ix
nothing:    ret

; All but the witch.
update_objects:
            ld hl, ticks
            inc (hl)
            ld ix, OBJECTS + FIRST_SPARE_SLOT * RECORD_SIZE
            ld a, (slots_used)
            sub FIRST_SPARE_SLOT
            ld b, a
_slot:      ld a, (ix + KIND + 1)
            or a
            jr z, _next
            push bc
            ld a, ON_UPDATE
            call tell
            pop bc
_next:      ld de, RECORD_SIZE
            add ix, de
            djnz _slot
            ret

; Brings to life a record whose first eight bytes are filled in. Its graphic decides its kind.
create:     ld a, (RESPAWN + ROOM)
            ld (ix + ROOM), a
            xor a
            ld (ix + TIMER), a
            ld (ix + STATE), a
            ld (ix + VEL_Z), a
            ld (ix + KIND), a
            ld (ix + KIND + 1), a
            call moved
            ld hl, kinds - KIND_SIZE + 1
_kind:      ld de, KIND_SIZE - 1
            add hl, de
            ld a, (hl)
            or a
            ret z
            ld a, (ix + GRAPHIC)
            sub (hl)
            inc hl
            cp (hl)
            jr nc, _kind
            dec hl
            ld (ix + KIND), l
            ld (ix + KIND + 1), h
            ld a, ON_CREATE
            jr tell

; Copies a shape from HL, and steps past it: a graphic, three sizes and flags.
take_shape: ld a, (hl)
            inc hl
            ld (ix + GRAPHIC), a
            push ix
            pop de
            ld a, e
            add a, HALF_X
            ld e, a
            ld bc, 4
            ldir
            ret

; Makes an object of the shape at HL, where this one is and facing its way, and returns it in IY.
; Carry if there is no slot for it.
spawn:      ld iy, OBJECTS + FIRST_SPARE_SLOT * RECORD_SIZE
            ld b, FIRST_ROOM_SLOT - FIRST_SPARE_SLOT
            ld de, RECORD_SIZE
_slot:      ld a, (iy + GRAPHIC)
            or a
            jr z, _free
            add iy, de
            djnz _slot
            scf
            ret
_free:      irp field, POS_X, POS_Y, POS_Z, FACING
            ld a, (ix + field)
            ld (iy + field), a
            endm
            push ix
            push iy
            pop ix
            call take_shape
            call create
            ex (sp), ix
            pop iy
            or a
            ret

; Call after changing an object's position or size.
moved:      ld a, (ix + POS_X)
            ld b, (ix + HALF_X)
            sub b
            ld (ix + X_LOW), a
            add a, b
            add a, b
            ld (ix + X_HIGH), a
            ld a, (ix + POS_Y)
            ld b, (ix + HALF_Y)
            sub b
            ld (ix + Y_LOW), a
            add a, b
            add a, b
            ld (ix + Y_HIGH), a
            ld a, (ix + POS_Z)
            ld (ix + Z_LOW), a
            add a, (ix + HEIGHT)
            ld (ix + Z_HIGH), a
            set REDRAW, (ix + FLAGS)
            ret

; Frees the slot.
remove:     ld (ix + KIND + 1), 0
; Takes it out of sight and out of the way, but goes on updating it.
withdraw:   ld (ix + X_LOW), 255
            xor a
; Gives it graphic A.
show:       cp (ix + GRAPHIC)
            ret z
            ld (ix + GRAPHIC), a
            set REDRAW, (ix + FLAGS)
            ret

; Shows graphic A and the next in turn, for two ticks each.
flicker:    ld hl, ticks
            bit 1, (hl)
            jr z, show
            inc a
            jr show

; Shows it the way that it faces. Graphic A is from behind, and A + B from the front.
show_facing:
            ld c, a
            ld a, (ix + FACING)
            inc a
            and 2           ; for north and west
            ld a, c
            jr nz, _behind
            add a, b
_behind:    call show
            ld a, (ix + FACING)
            rrca
            rrca            ; north and south are west and east in a mirror
            ld c, IS_MIRRORED
; Sets the flags in C as they are in A.
show_flags: xor (ix + FLAGS)
            and c
            ret z
            xor (ix + FLAGS)
            or 1 << REDRAW
            ld (ix + FLAGS), a
            ret

; Turns it A quarters to the left.
turn:       add a, (ix + FACING)
            and 3
            ld (ix + FACING), a
            ret

; A map cannot turn a block, so one that is mirrored sets out north, and any other east.
face_as_placed:
            ld (ix + FACING), EAST
            bit MIRRORED, (ix + FLAGS)
            ret z
            ld (ix + FACING), NORTH
            ret
