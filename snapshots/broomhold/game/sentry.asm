; The sentry stands, turns to the witch and shoots. Its shield stops fire, so only a jump on its
; head beats it. TIMER counts up to each shot.

TAKES_AIM   equ 26          ; from this tick it holds still, and shows that it will shoot
SHOOTS      equ 34
HEAD_BOUNCE equ 6

; Two in a room do not shoot together.
sentry_create:
            ld a, (ix + POS_X)
            add a, (ix + POS_Y)
            rrca
            rrca
            rrca
            and 15
            ld (ix + TIMER), a
            jp face_as_placed

sentry_update:
            call hold_gates
            inc (ix + TIMER)
            ld a, (ix + TIMER)
            cp TAKES_AIM
            jr nc, _aiming
            and 3
            jr nz, _show
            call bearing_of_witch
            call is_ahead
            call nc, turn_to_side
_show:      ld a, G_SENTRY
_either:    ld b, G_SENTRY_FRONT - G_SENTRY
            jp show_facing
_aiming:    cp SHOOTS
            ld a, G_SENTRY_SHOOTING
            jr c, _either
            ld (ix + TIMER), 0
            ld hl, bolt_sound
            call sound_if_quiet
            ld hl, bolt_shape
            jp shoot

sentry_burn:
            ld hl, rattle_sound
            call sound
            ld hl, _no_use
            jp say
_no_use:    db "Fire is no use. Jump on its head", 0

sentry_tread:
            ld a, HEAD_BOUNCE
            call launch_witch
            jp vanish
