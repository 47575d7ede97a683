; What the game promises to those who watch it run. The build turns these names into a C header
; for hook/games/broomhold.c.
;
; This file is append-only. Saves and replays hold the whole machine, and every later release reads
; them by these numbers: add at the ends, and change nothing. tests/broomhold/test_interface.c has
; the released values.

; The header, at the start of the program. engine/header.asm fills it in.
ENTRY               equ 0x6000
SIGNATURE           equ 0x6003
SIGNATURE_END       equ 0x6020

; Each of these is a RET, which the game calls on reaching that point.
MARK_SAMPLE         equ 0x6020      ; every object has been updated, and none drawn
MARK_DRAWN          equ 0x6021
MARK_BUILD_ROOM     equ 0x6022
MARK_START_TAKEN    equ 0x6023
MARK_NEW_GAME       equ 0x6024
MARK_PAUSING        equ 0x6025      ; waiting for the pause key to be let go
MARK_PAUSED         equ 0x6026      ; waiting for it to be pressed again
MARK_MENU           equ 0x6027
MARK_ENDING         equ 0x6028
MARKS_END           equ 0x6030

; Each of these holds an address.
TO_ROOM_SIZES       equ 0x6030
TO_ROOMS            equ 0x6032
TO_ROOMS_END        equ 0x6034
TO_BLOCK_TYPES      equ 0x6036
TO_BACKGROUNDS      equ 0x6038
TO_SPRITES          equ 0x603A
TO_START_ROOM       equ 0x603C
HEADER_END          equ 0x603E

; The objects. Slot 0 is the witch, and slot 1, a Filmation hero's upper body, stays empty.
OBJECTS             equ 0xE100
RECORD_SIZE         equ 32
SLOTS               equ 60
FIRST_SPARE_SLOT    equ 2           ; for what is thrown, shot or put down
FIRST_ROOM_SLOT     equ 10

; Two records. The first says where she comes in: its room, and an x or y of 0 for the door on the
; high side or 255 for the low. Emptying slot 0 sends her there.
RESPAWN             equ 0xE880

VISITED             equ 0xE8C0      ; a bit for each room
ROOM_HALF_SIZE      equ 0xE8E0      ; x, then y
ROOM_FLOOR          equ 0xE8E2
ROOM_COLOUR         equ 0xE8E3
HEALTH              equ 0xE8E4      ; in half hearts
SAFETY              equ 0xE8E5      ; ticks left in which nothing hurts her
PARTS               equ 0xE8E6      ; a bit for each part of the broom that she has
CARRIED             equ 0xE8E7      ; a graphic, or 0
FATE                equ 0xE8E8      ; 0 while she is the player's to steer
FATE_TICKS          equ 0xE8E9
FOOTING             equ 0xE8EA      ; ticks left in which she can jump
JUMPING             equ 0xE8EB
TURN_DELAY          equ 0xE8EC
USE_LATCH           equ 0xE8ED      ; the pick-up key has been taken, and not let go
ROOM_NAME           equ 0xE8EE      ; the address of up to 32 characters and a 0
HINT                equ 0xE8F0      ; the same
THROW_DELAY         equ 0xE8F2      ; ticks until she can throw again

; How many of each game/pieces.asm has. These may grow.
ROOM_SIZES          equ 3
BLOCK_TYPES         equ 29
BACKGROUNDS         equ 15

DYING               equ 1           ; her fates
FLYING              equ 2
FULL_HEALTH         equ 6
PART_COUNT          equ 4
CAPTION_LENGTH      equ 32
HIDDEN              equ 5           ; the bit of a record's flags that blinking sets
