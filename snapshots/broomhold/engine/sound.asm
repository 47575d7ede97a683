; The beeper. An effect is spread over ticks, a chirp in each, so that it hardly slows the game.

SPEAKER     equ 0x10
END_OF_TUNE equ 0xFF
LOWEST_NOTE equ 48          ; as a MIDI number
LONGEST_SLICE equ 5         ; frames of a note between two steps of an animation

effect:     dw silence
silence:    db 0
tune:       dw 0
note:       db 0
note_left:  db 0            ; in frames
slice_end:  db 0

; An effect is chirps, and then 0. This one's pitch is about 135,000 / period, and it lasts 5 ms.
chirp       macro period
            db period, 1400 / period & 0xFE
            endm

; Starts the effect at HL, in place of any other.
sound:      ld (effect), hl
            ret

; The same, unless there is another.
sound_if_quiet:
            ld de, (effect)
            ld a, (de)
            or a
            jr z, sound
            ret

play_effect:
            ld hl, (effect)
            ld a, (hl)
            or a
            ret z
            ld e, a
            inc hl
            ld c, (hl)
            inc hl
            ld (effect), hl
            xor a
_edge:      xor SPEAKER
            out (0xFE), a
            ld b, e
_wait:      djnz _wait
            dec c
            jr nz, _edge
            ret

; Plays all of the tune at HL.
play_tune:  call start_tune
_slice:     call play_slice
            jr nc, _slice
            ret

start_tune: ld (tune), hl
            xor a
            ld (note_left), a
            ld a, (frames)
            ld (slice_end), a
            ret

; Plays on for a few frames, less those that have gone by since the last slice, so that what the
; caller does in between does not drag the tempo. Carry at the end of the tune.
play_slice: ld a, (note_left)
            or a
            jr nz, _go_on
            ld hl, (tune)
            ld a, (hl)
            add a, 256 - END_OF_TUNE
            ret c
            ld de, note
            ldi
            ldi
            ld (tune), hl
_go_on:     ld a, (note_left)
            ld b, a
            ld l, LONGEST_SLICE
            call smaller
            ld c, a
            ld hl, slice_end
            add a, (hl)
            ld (hl), a
            ld a, b
            sub c
            ld (note_left), a
            jr nz, _sustain
            dec (hl)        ; a frame of silence parts one note from the next
            call sound_note
            inc (hl)
            jr rest
_sustain:   call sound_note
            or a
            ret

; These two last until the frame at HL.
rest:       ld a, (frames)
            sub (hl)
            or a
            ret p
            halt
            jr rest

sound_note: ld a, (note)
            sub LOWEST_NOTE
            jr c, rest
            push hl
            call half_period
            pop hl
_cycle:     ld a, SPEAKER
            call half_wave
            xor a
            call half_wave
            ld a, (frames)
            sub (hl)
            jp m, _cycle
            ret

half_wave:  out (0xFE), a
            ld b, d
            ld c, e
_wait:      dec c
            jr nz, _wait
            djnz _wait
            ret

; DE = the count for `half_wave`, for A semitones above the lowest note.
half_period:
            ld b, 0
_octave:    inc b
            sub 12
            jr nc, _octave
            add a, 12
            ld hl, _lowest
            call word_at
_halve:     srl h
            rr l
            djnz _halve
            ld de, 256 - 5  ; the loop's own time, and its outer count starts from 1
            add hl, de
            ex de, hl
            inc e
            dec e
            ret nz
            dec d
            ret
; A whole wave of each note of the lowest octave, in turns of 16 T-states.
_lowest:    dw 1672, 1578, 1490, 1406, 1327, 1253, 1182, 1116, 1053, 994, 938, 886
