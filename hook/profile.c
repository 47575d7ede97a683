#include "hook/profile.h"

#include <glib.h>
#include <string.h>
#include <zlib.h>

const Profile *const profiles[] = {&knight_lore, NULL};

static bool matches(const Fingerprint *print, const uint8_t *memory) {
    return crc32(0, memory + print->first, print->last - print->first + 1U) == print->crc;
}

static bool recognises(const Profile *profile, const uint8_t *memory) {
    int others = 0;
    for (int i = 1; i < PROFILE_FINGERPRINTS; i++) {
        others += matches(&profile->fingerprints[i], memory);
    }
    return matches(&profile->fingerprints[0], memory) && 2 * others >= PROFILE_FINGERPRINTS - 1;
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
