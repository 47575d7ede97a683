; Broomhold, a game for the 48K ZX Spectrum. docs/broomhold.md says how it is put together.
;
; Assemble with pasmo --alocal: a label that begins with _ is known only as far as the next
; that does not. The build makes graphics.inc, sprites.asm, font.asm, title.asm and tunes.asm from
; art/. The rooms follow this file: see tape.asm, snapshot.asm and bare.asm.

            include "interface/layout.inc"
            include "engine/memory.inc"
            include "graphics.inc"
            include "engine/header.asm"

; Data comes first, since the memory below 0x8000 is slow.
            include "font.asm"
            include "title.asm"
            include "tunes.asm"
            include "sprites.asm"
            include "game/pieces.asm"

            include "engine/machine.asm"
            include "engine/input.asm"
            include "engine/sound.asm"
            include "engine/screen.asm"
            include "engine/objects.asm"
            include "engine/physics.asm"
            include "engine/sight.asm"
            include "engine/rooms.asm"
            include "engine/doors.asm"
            include "engine/project.asm"
            include "engine/compose.asm"
            include "engine/sprites.asm"

            include "game/kinds.asm"
            include "game/effects.asm"
            include "game/witch.asm"
            include "game/hands.asm"
            include "game/missiles.asm"
            include "game/guard.asm"
            include "game/sentry.asm"
            include "game/hazards.asm"
            include "game/platforms.asm"
            include "game/gates.asm"
            include "game/treasures.asm"
            include "game/panel.asm"
            include "game/play.asm"
            include "game/screens.asm"
