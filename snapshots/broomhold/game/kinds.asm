; What each graphic does. One that is not here, such as a block, just stands there.

kinds:
;                first      count create          update          touch         tread          burn
            kind G_ARCH,    1,    arch_create,    nothing,        nothing,      nothing,       nothing
            kind G_GATE,    1,    gate_create,    gate_update,    nothing,      nothing,       nothing
            kind G_LOCK,    1,    gate_create,    lock_update,    lock_touch,   nothing,       nothing
            kind G_PLATE,   2,    nothing,        plate_update,   nothing,      nothing,       nothing
            kind G_LIFT,    1,    face_as_placed, lift_update,    nothing,      nothing,       nothing
            kind G_CRUMBLE, 3,    nothing,        crumble_update, nothing,      crumble_tread, nothing
            kind G_SPRING,  2,    nothing,        spring_update,  nothing,      spring_tread,  nothing
            kind G_CRATE,   1,    nothing,        crate_update,   nothing,      nothing,       nothing
            kind G_SPIKES,  1,    nothing,        nothing,        nothing,      hurt_witch,    nothing
            kind G_FLAME,   2,    face_as_placed, flame_update,   hurt_witch,   nothing,       nothing
            kind G_BAT,     2,    bat_create,     bat_update,     hurt_witch,   nothing,       vanish
            kind G_GUARD,   8,    face_as_placed, guard_update,   hurt_witch,   nothing,       guard_burn
            kind G_SENTRY,  4,    sentry_create,  sentry_update,  nothing,      sentry_tread,  sentry_burn
            kind G_FIREBALL, 2,   nothing,        fireball_update, nothing,     nothing,       nothing
            kind G_BOLT,    1,    nothing,        bolt_update,    nothing,      nothing,       nothing
            kind G_PUFF,    4,    nothing,        puff_update,    nothing,      nothing,       nothing
            kind G_PUMPKIN, 1,    thing_create,   fall,           nothing,      nothing,       nothing
            kind G_KEY,     1,    key_create,     fall,           nothing,      nothing,       nothing
            kind G_POTION,  1,    potion_create,  nothing,        potion_touch, nothing,       nothing
            kind G_PART,    4,    part_create,    nothing,        part_touch,   nothing,       nothing
            kind G_PERCH,   1,    nothing,        nothing,        nothing,      perch_tread,   nothing
            db 0
