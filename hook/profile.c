#include "hook/profile.h"

#include "emu/spectrum.h"

#include <glib.h>
#include <string.h>
#include <zlib.h>

const Profile *const profiles[] = {&knight_lore, &alien_8, &pentagram, &broomhold, nullptr};

static bool matches_at(const Fingerprint *print, const uint8_t *bytes) {
    return crc32(0, bytes, print->last - print->first + 1U) == print->crc;
}

static bool matches(const Fingerprint *print, const uint8_t *memory) {
    return matches_at(print, memory + print->first);
}

static bool recognises(const Profile *profile, const uint8_t *memory) {
    if (!matches(&profile->fingerprints[0], memory)) {
        return false;
    }
    int lead = 0; /* of those that match over those that do not */
    for (int i = 1; i < PROFILE_FINGERPRINTS && profile->fingerprints[i].last; i++) {
        lead += matches(&profile->fingerprints[i], memory) ? 1 : -1;
    }
    return lead >= 0;
}

static bool matches_anywhere(const Fingerprint *print, const uint8_t *memory) {
    for (int at = ROM_SIZE; at + print->last - print->first < MEMORY_SIZE; at++) {
        if (matches_at(print, memory + at)) {
            return true;
        }
    }
    return false;
}

const Profile *profile_resembled(const uint8_t *memory) {
    for (const Profile *const *profile = profiles; *profile; profile++) {
        int found = 0;
        for (int i = 0; i < PROFILE_TRACES && (*profile)->traces[i].last; i++) {
            found += matches_anywhere(&(*profile)->traces[i], memory);
        }
        if (2 * found > PROFILE_TRACES) {
            return *profile;
        }
    }
    return nullptr;
}

static uint16_t table_at(const uint8_t *memory, uint16_t operand) {
    return operand ? memory_word(memory, operand) : 0;
}

Tables profile_tables(const Profile *profile, const uint8_t *memory) {
    const Tables *at = &profile->table_operands;
    return (Tables){table_at(memory, at->room_sizes),  table_at(memory, at->rooms),
                    table_at(memory, at->rooms_end),   table_at(memory, at->block_types),
                    table_at(memory, at->backgrounds), table_at(memory, at->sprites),
                    table_at(memory, at->charms),      table_at(memory, at->charms_end),
                    table_at(memory, at->starts),      table_at(memory, at->fixtures)};
}

const Profile *profile_recognise(const uint8_t *memory) {
    const Profile *const *profile = profiles;
    while (*profile && !recognises(*profile, memory)) {
        profile++;
    }
    return *profile;
}

int profile_first_built_slot(const Profile *profile) {
    return profile->dialect.built_downwards ? profile->slots - 1 : profile->first_room_slot;
}

const Profile *profile_named(const char *name) {
    const Profile *const *profile = profiles;
    while (*profile && g_ascii_strcasecmp((*profile)->name, name) != 0) {
        profile++;
    }
    return *profile;
}

const GraphicRun *profile_graphic(const Profile *profile, uint8_t graphic) {
    static const GraphicRun unknown = {
        .last = UINT8_MAX, .kind = "unknown", .model = "unknown", .facing = {EAST, SOUTH}};
    for (const GraphicRun *run = profile->runs; run->kind; run++) {
        if (graphic >= run->first && graphic <= run->last) {
            return run;
        }
    }
    return &unknown;
}

bool profile_is_busy(const Profile *profile, const uint8_t *memory) {
    return profile->at.busy && memory_word(memory, profile->at.busy) != 0;
}

void profile_read_carried(const Profile *profile, const uint8_t *graphics, int stride,
                          Status *status) {
    for (int i = 0; i < MIN(status->pockets, SCENE_CARRIED); i++, graphics += stride) {
        if (*graphics) {
            const GraphicRun *run = profile_graphic(profile, *graphics);
            status->carried[i].kind = run->kind;
            status->carried[i].model = run->model;
        }
    }
}

SceneObject profile_describe(const Profile *profile, const uint8_t *record) {
    const GraphicRun *run = profile_graphic(profile, record[RECORD_GRAPHIC]);
    const bool mirrored = record[RECORD_FLAGS] & RECORD_MIRRORED;
    SceneObject object = {
        .graphic = record[RECORD_GRAPHIC],
        .mirrored = mirrored,
        .from_behind = run->from_behind,
        .diagonal = run->diagonal,
        .trap = run->trap,
        .gate = run->gate,
        .behaviour = run->behaviour,
        .flags = record[RECORD_FLAGS],
        .role = run->role,
        .facing = run->facing[mirrored],
        .drawn_facing = run->facing[mirrored],
        .turn_lag = run->diagonal ? -45 : 0,
        .reverse = run->reverse ? run->reverse + record[RECORD_GRAPHIC] - run->first : 0,
        .aura = run->aura,
        .kind = run->kind,
        .model = run->model,
        .action = run->action,
        .frame = record[RECORD_GRAPHIC] - run->first,
        .gesture = run->gesture,
    };
    memcpy(object.position, record + RECORD_POSITION, sizeof object.position);
    memcpy(object.size, record + RECORD_SIZE, sizeof object.size);
    return object;
}
