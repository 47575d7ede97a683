; The title, game over, the ending and the credits.

LOGO_LINE   equ 0
LOGO_COLUMN equ (32 - TITLE_WIDTH) / 2
LOGO_LINES  equ TITLE_HEIGHT / 8
SKYLINE_LINE equ 14
SKY_ROW     equ 88          ; the lowest that she flies
FLIGHT_STEPS equ 96         ; to cross the screen and come round again
FLIGHT_STRIDE equ 4
BAT_LAG     equ 12          ; in steps

flight:     db 0            ; the step that she has come to

start:      di
            ld sp, STACK_TOP
            call take_machine
            call find_joystick

title_screen:
            call MARK_MENU
            ld hl, title_page
            call open_sky
            call draw_logo
            call fade_in
_again:     ld hl, tune_title
            call start_tune
_step:      call MARK_MENU
            call any_key
            jr nz, _go
            call fly_on
            call shimmer_logo
            call play_slice
            jr nc, _step
            jr _again
_go:        call MARK_START_TAKEN
            ld hl, tune_start
            call play_tune
            jp new_game

game_over:  call MARK_ENDING
            ld hl, game_over_page
            call open_page
            call fade_in
            ld hl, tune_over
            call play_tune
            call wait_for_no_keys
_wait:      halt
            call MARK_ENDING
            call any_key
            jr z, _wait
            ld a, (controls)
            bit START, a
            jr nz, _give_up
            call MARK_START_TAKEN
            jp carry_on
_give_up:   call wait_for_no_keys
            jr title_screen

ending:     call MARK_ENDING
            ld hl, ending_page
            call fly_over_page
            ld hl, credits_page
            call fly_over_page
            call wait_for_no_keys
            jr title_screen

; Shows the page at HL for the length of the ending's tune, or until a key is pressed afresh.
fly_over_page:
            call open_sky
            call fade_in
            call wait_for_no_keys
            ld hl, tune_ending
            call start_tune
_step:      call MARK_ENDING
            call any_key
            ret nz
            call fly_on
            call play_slice
            jr nc, _step
            ret

wait_for_no_keys:
            halt
            call MARK_ENDING
            call any_key
            jr nz, wait_for_no_keys
            ret

; These two leave the page at HL ready to be faded in.
open_sky:   push hl
            ld hl, stars_page
            call open_page
            ld a, 24
            ld (flight), a
            call fly_on
            call draw_skyline
            pop hl
            jp print_page

open_page:  push hl
            call clear_objects
            ld a, BRIGHT | MAGENTA
            call blank_screen
            pop hl
            jp print_page

; Moves the witch, and the bat that follows her, a step across the sky.
fly_on:     ld hl, ticks
            inc (hl)
            inc (hl)
            ld hl, flight
            inc (hl)
            ld a, (hl)
            cp FLIGHT_STEPS
            jr c, _place
            xor a
            ld (hl), a
_place:     ld ix, pictures
            ld bc, 256 * G_FLYING + SKY_ROW
            call place_in_sky
            ld a, (flight)
            sub BAT_LAG
            jr nc, _bat
            xor a
_bat:       ld ix, pictures + RECORD_SIZE
            ld bc, 256 * G_BAT + SKY_ROW + 14
            call place_in_sky
            call project_changes
            jp draw_changes

; Graphic B at step A, bobbing above row C.
place_in_sky:
            ld e, a
            and 15
            ld hl, _bob
            call add_to_hl
            ld a, (hl)
            add a, c
            ld c, a
            ld l, e
            ld h, 0
            add hl, hl
            add hl, hl
            assert FLIGHT_STRIDE = 4
            ld a, b
            call put_picture
            jp flicker
_bob:       db 0, 0, 1, 3, 5, 7, 9, 10, 10, 10, 9, 7, 5, 3, 1, 0

; Copies the picture at HL, which is C bytes wide and B rows high, to line D and column E.
draw_picture:
            ld a, d
            add a, a
            add a, a
            add a, a
            cpl
            add a, SCREEN_ROWS
_row:       push af
            push bc
            push de
            push hl
            ld l, a
            ld h, high row_addresses
            ld a, (hl)
            add a, e
            ld e, a
            inc h
            ld d, (hl)
            pop hl
            ld b, 0
            ldir
            pop de
            pop bc
            pop af
            dec a
            djnz _row
            ret

; Before the fade in, which shows its colours.
draw_skyline:
            ld hl, skyline
            ld de, 256 * SKYLINE_LINE
            ld bc, 256 * SKYLINE_HEIGHT + SKYLINE_WIDTH
            call draw_picture
            ld hl, skyline_colours
            ld de, colours + 32 * SKYLINE_LINE
            ld bc, SKYLINE_WIDTH * SKYLINE_HEIGHT / 8
            ldir
            ret

draw_logo:  ld hl, title
            ld de, 256 * LOGO_LINE + LOGO_COLUMN
            ld bc, 256 * TITLE_HEIGHT + TITLE_WIDTH
            call draw_picture
            ld de, 256 * LOGO_LINE
            ld bc, 256 * 32 + (BRIGHT | YELLOW)
            ld a, LOGO_LINES
            jp colour_block

; A glint runs along it.
shimmer_logo:
            ld a, (flight)
            ld c, BRIGHT | WHITE
            call _column
            ld a, (flight)
            sub 2
            ld c, BRIGHT | YELLOW
_column:    and 31
            ld e, a
            ld d, LOGO_LINE
            ld b, 1
            ld a, LOGO_LINES
            jp colour_block

stars_page: db 0, CYAN,            "  .         .             .   . ", 0
            db 6, BRIGHT | WHITE,  ".     .           .          .  ", 0
            db 13, BLUE | BRIGHT,  "   .       .           .       .", 0
            db END_OF_PAGE

title_page: db 6, BRIGHT | WHITE, " FIND YOUR BROOM AND FLY AWAY ", 0
            db 19, CYAN, "Z X TURN   A WALK   Q JUMP", 0
            db 20, CYAN, "W THROW FIRE   1 TAKE OR DROP", 0
            db 21, CYAN, "SPACE PAUSE   OR USE KEMPSTON", 0
            db 23, BRIGHT | GREEN, "PRESS 0 TO START", 0
            db END_OF_PAGE

game_over_page:
            db 8, BRIGHT | RED, "G A M E   O V E R", 0
            db 13, BRIGHT | WHITE, "PRESS A KEY TO TRY AGAIN", 0
            db 15, CYAN, "OR 0 TO GIVE UP", 0
            db END_OF_PAGE

ending_page:
            db 3, BRIGHT | YELLOW, "F R E E   A T   L A S T", 0
            db 19, BRIGHT | WHITE, "THE BROOM LEAPS FROM THE ROOF,", 0
            db 21, BRIGHT | WHITE, "AND BROOMHOLD FALLS AWAY BELOW.", 0
            db 23, BRIGHT | WHITE, "SHE WILL BE HOME BY MOONSET.", 0
            db END_OF_PAGE

credits_page:
            db 1, BRIGHT | YELLOW, "B R O O M H O L D", 0
            db 3, BRIGHT | WHITE, "MADE FOR THE FILMATION PROJECT", 0
            db 5, CYAN, "FREE UNDER THE GPL, 2 OR LATER", 0
            db 19, CYAN, "IN HOMAGE TO KNIGHT LORE,", 0
            db 20, CYAN, "BY ULTIMATE PLAY THE GAME", 0
            db 23, BRIGHT | GREEN, "THANK YOU FOR PLAYING", 0
            db END_OF_PAGE
