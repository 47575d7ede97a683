; A game, from its first room to its end, a tick at a time.

TICK_FRAMES equ 3

room_is_dark: db 0          ; it has been built, and not yet drawn

new_game:   ld hl, room_memory
            ld bc, 256
            call clear
            ld hl, RESPAWN
            ld bc, found - RESPAWN
            call clear
            ld a, (start_room)
            ld (RESPAWN + ROOM), a
            ld hl, 256 * CENTRE + CENTRE
            ld (RESPAWN + POS_X), hl
; With all that she has found, from where she last came into a room.
carry_on:   call MARK_NEW_GAME
            ld a, FULL_HEALTH
            ld (HEALTH), a
            xor a
            ld (FATE), a
            ld (FATE_TICKS), a
            dec a
            ld (USE_LATCH), a
            ld hl, silence
            call sound

enter_room: call MARK_BUILD_ROOM
            call build_room
            ld a, (ROOM_COLOUR)
            ld (room_is_dark), a
            call blank_screen
            call open_panel
            call settle_witch
            call hold_gates ; until its objects have had their say

tick:       ld a, (witch + GRAPHIC)
            or a
            jr z, enter_room
            call read_controls
            call count_holds
            call update_objects
            call update_witch
            call leave_if_through
            jr c, enter_room
            ld hl, (FATE)
            ld a, h
            dec l
            jr nz, _not_dying
            cp DYING_TICKS + 1
            jp nc, game_over
_not_dying: cp FLYING_TICKS + 1
            jp nc, ending
            call update_panel
            call project_changes
            call play_effect
            call play_fanfare
            call MARK_SAMPLE
            call pause_key
            call z, pause
            call draw_tick
            call MARK_DRAWN
            ld b, TICK_FRAMES
            call keep_pace
            jr tick

draw_tick:  ld hl, room_is_dark
            ld a, (hl)
            or a
            jp z, draw_changes
            ld (hl), 0
            call draw_everything
            jp fade_in

; Not before the room can be seen.
pause:      ld a, (room_is_dark)
            or a
            ret nz
            ld hl, _paused
            ld d, HINT_LINE
            ld c, BRIGHT | YELLOW
            call print_line
_pausing:   call MARK_PAUSING
            call pause_key
            jr z, _pausing
_waiting:   call MARK_PAUSED
            call pause_key
            jr nz, _waiting
_resuming:  call pause_key
            jr z, _resuming
            jp print_hint
_paused:    db "PAUSED. SPACE GOES ON", 0
