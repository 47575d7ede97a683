#include "hook/survey/variant.h"

#include "hook/pilot.h"
#include "hook/rooms.h"
#include "hook/sprites.h"

#include <string.h>
#include <zlib.h>

/* With the cheats that we know undone, since those are named. */
static uLong code_crc(const Original *original, const uint8_t *memory) {
    g_autofree uint8_t *copy = g_memdup2(memory, MEMORY_SIZE);
    for (const uint16_t (*stretch)[2] = original->scratch; (*stretch)[0]; stretch++) {
        memset(copy + (*stretch)[0], 0, (*stretch)[1] - (*stretch)[0] + 1U);
    }
    for (const Cheat *cheat = original->cheats; cheat->address; cheat++) {
        copy[cheat->address] = cheat->original;
    }
    return crc32(0, copy + original->code[0], original->code[1] - original->code[0] + 1U);
}

/* Of what is built, so that it does not matter where the tables are. */
static uLong rooms_crc(const Profile *profile, const uint8_t *memory) {
    g_autoptr(GArray) rooms = rooms_decode(profile, memory);
    uLong crc = 0;
    for (guint i = 0; i < rooms->len; i++) {
        const Room *room = &g_array_index(rooms, Room, i);
        crc = crc32(
            crc,
            (uint8_t[]){room->id, room->half_size[0], room->half_size[1], room->floor, room->ink},
            5);
        for (const SceneObject *object = room->objects; object < room->objects + SCENE_SLOTS;
             object++) {
            crc = crc32(crc, (uint8_t[]){object->graphic, object->mirrored}, 2);
            crc = crc32(crc32(crc, object->position, 3), object->size, 3);
        }
    }
    return crc;
}

/* A snapshot may have been taken in the middle of a flip, so a copy is run to a sample. */
static uLong sprites_crc(const Game *game) {
    g_autofree Game *copy = g_memdup2(game, sizeof *game);
    const bool sampled = pilot_start(copy) && game_step(copy, (Probes){});
    g_autoptr(SpriteSet) sprites =
        sprites_decode(game->profile, (sampled ? copy : game)->spectrum.memory);
    uLong crc = 0;
    for (const Sprite *sprite = sprites->of; sprite < sprites->of + GRAPHIC_COUNT; sprite++) {
        crc = sprite->pixels ? crc32(crc, sprite->pixels, (uInt)(sprite->width * sprite->height))
                             : crc;
    }
    return crc;
}

static uLong charms_crc(const Profile *profile, const uint8_t *memory) {
    g_autoptr(GArray) homes = rooms_charm_homes(profile, memory);
    uLong crc = 0;
    for (guint i = 0; i < homes->len; i++) {
        const CharmHome *home = &g_array_index(homes, CharmHome, i);
        crc = crc32(crc32(crc, home->position, 3), &home->room, 1);
    }
    return crc;
}

GStrv variant_differences(const Game *game) {
    const Original *original = &game->profile->original;
    const uint8_t *memory = game->spectrum.memory;
    if (!original->scratch) {
        return nullptr;
    }
    g_autofree char *moved = g_strdup_printf("%ss in other places", game->profile->words.item);
    const struct {
        uLong found, first;
        const char *words;
    } parts[] = {
        {rooms_crc(game->profile, memory), original->rooms_crc, "changed rooms"},
        {sprites_crc(game), original->sprites_crc, "changed sprites"},
        {charms_crc(game->profile, memory), original->charms_crc, moved},
        {code_crc(original, memory), original->code_crc, "changed code or text"},
    };
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i].found != parts[i].first) {
            g_strv_builder_add(found, parts[i].words);
        }
    }
    for (const Cheat *cheat = original->cheats; cheat->address; cheat++) {
        if (memory[cheat->address] != cheat->original) {
            g_autofree char *words = g_strdup_printf("cheat: %s (POKE %d,%d)", cheat->effect,
                                                     cheat->address, memory[cheat->address]);
            g_strv_builder_add(found, words);
        }
    }
    return g_strv_builder_end(found);
}
