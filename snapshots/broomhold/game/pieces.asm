; What rooms are made of. Maps name these by their place in the lists, so add only at the ends.

start_room: db 0x42

room_sizes: db 64, 64, FLOOR
            db 32, 64, FLOOR
            db 64, 32, FLOOR
            assert $ = room_sizes + 3 * ROOM_SIZES

; A block type of one piece. `offset` is as `add_block` says.
block       macro graphic, half_x, half_y, height, flags, offset
            db graphic, half_x, half_y, height, flags, offset, 0
            endm

BETWEEN_CELLS equ 3

block_types:
            dw plain_block, veil, crate, crumbling_block
            dw east_lift, north_lift, rising_lift, spring
            dw spikes, plate, still_flame, east_flame
            dw north_flame, east_guard, north_guard, circling_guard
            dw sentry, bat, pumpkin, key
            dw potion, perch, handle, bristles
            dw binding, charm, barrel, bookcase
            dw pillar
            assert $ = block_types + 2 * BLOCK_TYPES
            assert BLOCK_TYPES <= 32    ; a room's entry has five bits for the type

plain_block:     block G_BLOCK,   8, 8, 12, 0, 0
veil:            block G_VEIL,    8, 8, 12, IS_PASSABLE, 0
crate:           block G_CRATE,   8, 8, 12, IS_PUSHABLE, 0
crumbling_block: block G_CRUMBLE, 8, 8, 12, 0, 0
east_lift:       block G_LIFT,    8, 8, 12, 0, 0
north_lift:      block G_LIFT,    8, 8, 12, IS_MIRRORED, 0
rising_lift:     block G_LIFT,    8, 8, 12, IS_VARIANT, 0
spring:          block G_SPRING,  8, 8, 12, 0, 0
spikes:          block G_SPIKES,  6, 6, 8,  0, 0
plate:           block G_PLATE,   8, 8, 2,  IS_PASSABLE, 0
still_flame:     block G_FLAME,   6, 6, 12, IS_PASSABLE, 0
east_flame:      block G_FLAME,   6, 6, 12, IS_PASSABLE | IS_VARIANT, 0
north_flame:     block G_FLAME,   6, 6, 12, IS_PASSABLE | IS_VARIANT | IS_MIRRORED, 0
east_guard:      block G_GUARD_FRONT, 6, 6, 24, 0, 0
north_guard:     block G_GUARD,   6, 6, 24, IS_MIRRORED, 0
circling_guard:  block G_GUARD_FRONT, 6, 6, 24, IS_VARIANT, 0
sentry:          block G_SENTRY_FRONT, 6, 6, 16, 0, 0
bat:             block G_BAT,     5, 5, 8,  IS_PASSABLE, 0
pumpkin:         block G_PUMPKIN, 5, 5, 12, IS_PORTABLE, 0
key:             block G_KEY,     5, 5, 8,  IS_PORTABLE, 0
potion:          block G_POTION,  4, 4, 10, IS_PASSABLE, 0
perch:           block G_PERCH,   8, 8, 12, 0, BETWEEN_CELLS
handle:          block G_PART,    5, 5, 12, IS_PASSABLE, 0
bristles:        block G_BRISTLES, 5, 5, 12, IS_PASSABLE, 0
binding:         block G_BINDING, 5, 5, 12, IS_PASSABLE, 0
charm:           block G_CHARM,   5, 5, 12, IS_PASSABLE, 0
barrel:          block G_BARREL,  8, 8, 12, 0, 0
bookcase:        block G_BOOKCASE, 8, 8, 12, 0, 0
pillar:          block G_COLUMN,  8, 8, 12, 0, 0

; Doors, in a wall that runs north at that x, or east at that y.
arch_at_x   macro x
            db G_ARCH, x, CENTRE - 13, FLOOR, 5, 3, 40, 0
            db G_FAR_ARCH, x, CENTRE + 13, FLOOR, 5, 3, 40, 0, 0
            endm

arch_at_y   macro y
            db G_ARCH, CENTRE + 13, y, FLOOR, 3, 5, 40, IS_MIRRORED
            db G_FAR_ARCH, CENTRE - 13, y, FLOOR, 3, 5, 40, IS_MIRRORED, 0
            endm

gate_at_x   macro graphic, x
            db graphic, x, CENTRE, FLOOR, 1, 12, 32, 0, 0
            endm

gate_at_y   macro graphic, y
            db graphic, CENTRE, y, FLOOR, 12, 1, 32, IS_MIRRORED, 0
            endm

; A patch of the west or the north wall, `along` it from the middle towards the far corner.
west_patch  macro half_size, patch, along, up, half_width, height
            db G_WALL + patch, CENTRE - half_size - 1, CENTRE + (along), FLOOR + up
            db 0, half_width, height, IS_PASSABLE
            endm

north_patch macro half_size, patch, along, up, half_width, height
            db G_WALL + patch, CENTRE - (along), CENTRE + half_size, FLOOR + up
            db half_width, 0, height, IS_PASSABLE | IS_MIRRORED
            endm

NEAR_DOOR   equ 59
FAR_DOOR    equ 196

backgrounds:
            dw north_arch, east_arch, south_arch, west_arch
            dw north_gate, east_gate, south_gate, west_gate
            dw north_lock, east_lock, south_lock, west_lock
            dw square_walls, narrow_walls, wide_walls
            assert $ = backgrounds + 2 * BACKGROUNDS

north_arch: arch_at_y FAR_DOOR
east_arch:  arch_at_x FAR_DOOR
south_arch: arch_at_y NEAR_DOOR
west_arch:  arch_at_x NEAR_DOOR
north_gate: gate_at_y G_GATE, FAR_DOOR
east_gate:  gate_at_x G_GATE, FAR_DOOR
south_gate: gate_at_y G_GATE, NEAR_DOOR
west_gate:  gate_at_x G_GATE, NEAR_DOOR
north_lock: gate_at_y G_LOCK, FAR_DOOR
east_lock:  gate_at_x G_LOCK, FAR_DOOR
south_lock: gate_at_y G_LOCK, NEAR_DOOR
west_lock:  gate_at_x G_LOCK, NEAR_DOOR

long_west_wall macro half_size
            west_patch half_size, 1, -56, 0, 8, 47
            west_patch half_size, 3, -34, 30, 8, 11
            west_patch half_size, 2, 36, 18, 12, 29
            west_patch half_size, 3, 54, 2, 8, 11
            endm

long_north_wall macro half_size
            north_patch half_size, 1, -56, 0, 8, 47
            north_patch half_size, 3, -34, 8, 8, 11
            north_patch half_size, 0, 42, 12, 16, 23
            endm

square_walls:
            long_west_wall 64
            long_north_wall 64
            db 0

narrow_walls:
            long_west_wall 32
            north_patch 64, 3, -24, 44, 8, 11
            north_patch 64, 3, 24, 44, 8, 11
            db 0

wide_walls: west_patch 64, 3, -24, 44, 8, 11
            west_patch 64, 3, 24, 44, 8, 11
            long_north_wall 32
            db 0
