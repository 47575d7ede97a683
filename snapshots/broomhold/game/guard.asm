; The guard patrols, and chases the witch while he sees her and for three seconds more. Only fire
; hurts him. TIMER is the ticks of chase left, MEMO where he last saw her, and STATE his burns.

CHASE_TICKS equ 50
GUARD_BURNS equ 2           ; that beat him
PATROL_SPEED equ 1
CHASE_SPEED equ 2
SIGHT_RANGE equ 96          ; on patrol
SIGHT_RISE  equ 24          ; she is out of sight on a ledge this far above him

guard_update:
            call hold_gates
            call fall
            call guard_sees_witch
            call c, alert_guard
            ld a, (ix + TIMER)
            or a
            jr z, _patrol
            dec (ix + TIMER)
            call chase
            jr _show
_patrol:    ld a, PATROL_SPEED
            call patrol
_show:      ld a, (ix + POS_X)
            add a, (ix + POS_Y)
            rra
            rra
            and 3
            add a, G_GUARD
            ld b, G_GUARD_FRONT - G_GUARD
            jp show_facing

; Carry if he does. On patrol he looks only ahead.
guard_sees_witch:
            ld a, (witch + POS_Z)
            sub (ix + POS_Z)
            call absolute
            cp SIGHT_RISE
            ret nc
            ld a, (ix + TIMER)
            or a
            jp nz, line_is_clear
            call bearing_of_witch
            call is_ahead
            ret nc
            ld a, b
            cp SIGHT_RANGE / 2
            ret nc
            jp line_is_clear

alert_guard:
            ld a, (ix + TIMER)
            or a
            ld hl, alarm_sound
            call z, sound
            ld (ix + TIMER), CHASE_TICKS
            ld hl, (witch + POS_X)
            ld (ix + MEMO_1), l
            ld (ix + MEMO_2), h
            ret

; He goes straight on until he is level with the place or is stopped, and then turns towards it.
; He is slow to turn, which is her chance.
chase:      ld e, (ix + MEMO_1)
            ld d, (ix + MEMO_2)
            call bearing
            ld a, b
            dec a
            jp m, _turn
            push bc
            ld a, CHASE_SPEED
            call step
            pop bc
            ret nc
_turn:      ld a, (ticks)
            and 3
            ret nz
            ld a, c
            call absolute
            cp 2
            jp nc, turn_to_side
            ld a, b
            add a, 2
            ret p
            jp turn_to_side

guard_burn: inc (ix + STATE)
            ld a, (ix + STATE)
            cp GUARD_BURNS
            jp nc, vanish
            call alert_guard
            ld hl, puff_sound
            call sound
            ld hl, puff_shape
            jp spawn
