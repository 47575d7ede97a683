#include "tests/sisters/sisters.h"

#include "hook/record.h"

const Sister sister_alien_8 = {
    &alien_8,           .rooms = 128,         .objects = 4058,    .doors = 300,
    .raised_doors = 27, .pc_built = 0xCAAE,   .at_ticks = 0x5B02, .at_method = 0x5B04,
    .at_input = 0x5B15, .at_pockets = 0x5B7C, .methods = 8,       .portable = 96,
    .open_room = 0x4E,
};

const Sister sister_pentagram = {
    &pentagram,         .rooms = 139,         .objects = 3439,    .doors = 290,
    .raised_doors = 20, .pc_built = 0xC6C0,   .at_ticks = 0xA715, .at_method = 0xA709,
    .at_input = 0xA737, .at_pockets = 0xA726, .methods = 4,       .portable = 144,
    .open_room = 0x33,
};

const Held nothing_held = {.heading = NO_HEADING};

const SceneObject *player_in(const Game *game) {
    return &game->scene.room.objects[SCENE_PLAYER_SLOT];
}

uint8_t *record_in(Game *game, int slot) {
    return (uint8_t *)record_of(game->profile, game->spectrum.memory, slot);
}

int slot_of_kind(const Game *game, const char *kind) {
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &game->scene.room.objects[slot];
        if (object->graphic && g_str_has_suffix(object->kind, kind)) {
            return slot;
        }
    }
    return -1;
}

void put_player(Game *game, int x, int y, int z) {
    for (int half = 0; half < 2; half++) {
        memcpy(record_in(game, half) + RECORD_POSITION, (uint8_t[]){x, y, z + 12 * half}, 3);
    }
}

void clear_room(Game *game, const char *spared) {
    for (int slot = 2; slot < game->profile->slots; slot++) {
        uint8_t *graphic = &record_in(game, slot)[RECORD_GRAPHIC];
        const GraphicRun *run = profile_graphic(game->profile, *graphic);
        if (run->role != ROLE_WALL && run->role != ROLE_ARCH &&
            !(spared && g_str_has_suffix(run->kind, spared))) {
            *graphic = 0;
        }
    }
}

Game *start_in_the_open(const Sister *sister) {
    Game *game = start_game_of(sister->profile);
    visit_room(game, sister->open_room);
    clear_room(game, nullptr);
    put_player(game, ROOM_CENTRE, ROOM_CENTRE, game->scene.room.floor);
    run_ticks(game, 0, 4);
    return game;
}

unsigned steer_for(Game *game, Steering *steering, Held held, int ticks) {
    unsigned events = 0;
    for (int tick = 0; tick < ticks; tick++) {
        run_ticks(game, steering_keys(steering, game, held), 1);
        events |= game->scene.events;
    }
    return events;
}

unsigned press_use(Game *game) {
    Steering steering = {};
    steering_tap_use(&steering);
    return steer_for(game, &steering, nothing_held, 3);
}

void strike_player(Game *game) {
    enum { STRUCK_AT = 13, STRUCK = 0x40 };
    record_in(game, SCENE_PLAYER_SLOT)[STRUCK_AT] |= STRUCK;
}
