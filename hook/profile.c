#include "hook/profile.h"

#include "emu/spectrum.h"

#include <glib.h>
#include <string.h>
#include <zlib.h>

const Profile *const profiles[] = {&knight_lore, nullptr};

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
    int others = 0;
    for (int i = 1; i < PROFILE_FINGERPRINTS; i++) {
        others += matches(&profile->fingerprints[i], memory);
    }
    return 2 * others >= PROFILE_FINGERPRINTS - 1;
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
        for (int i = 0; i < PROFILE_TRACES; i++) {
            found += matches_anywhere(&(*profile)->traces[i], memory);
        }
        if (2 * found > PROFILE_TRACES) {
            return *profile;
        }
    }
    return nullptr;
}

Tables profile_tables(const Profile *profile, const uint8_t *memory) {
    const Tables *at = &profile->table_operands;
    return (Tables){memory_word(memory, at->room_sizes),  memory_word(memory, at->rooms),
                    memory_word(memory, at->rooms_end),   memory_word(memory, at->block_types),
                    memory_word(memory, at->backgrounds), memory_word(memory, at->sprites),
                    memory_word(memory, at->charms),      memory_word(memory, at->charms_end),
                    memory_word(memory, at->starts)};
}

const Profile *profile_recognise(const uint8_t *memory) {
    const Profile *const *profile = profiles;
    while (*profile && !recognises(*profile, memory)) {
        profile++;
    }
    return *profile;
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
    for (size_t i = 0; i < profile->run_count; i++) {
        if (graphic >= profile->runs[i].first && graphic <= profile->runs[i].last) {
            return &profile->runs[i];
        }
    }
    return &unknown;
}

SceneObject profile_describe(const Profile *profile, const uint8_t *record) {
    const GraphicRun *run = profile_graphic(profile, record[RECORD_GRAPHIC]);
    const bool mirrored = record[RECORD_FLAGS] & RECORD_MIRRORED;
    SceneObject object = {
        .graphic = record[RECORD_GRAPHIC],
        .mirrored = mirrored,
        .from_behind = run->from_behind,
        .trap = run->trap,
        .gate = run->gate,
        .behaviour = run->behaviour,
        .flags = record[RECORD_FLAGS],
        .role = run->role,
        .facing = run->facing[mirrored],
        .drawn_facing = run->facing[mirrored],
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
