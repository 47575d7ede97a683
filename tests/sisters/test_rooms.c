/* The decoded rooms, against the running games. */
#include "hook/survey/variant.h"
#include "tests/sisters/sisters.h"

/* With the object table as the game's builder leaves it. Returns the count. */
static int compare_with_builder(const Sister *sister, Game *game, const Room *room) {
    const Profile *profile = sister->profile;
    g_autofree Watch *watch = g_new0(Watch, 1);
    watch->at[sister->pc_built] = 1;
    cr_assert(pilot_send_to_room(game, room));
    cr_assert(spectrum_run(&game->spectrum, UINT64_MAX, (Probes){.watch = watch}));
    const uint8_t *memory = game->spectrum.memory;
    cr_expect_arr_eq(memory + profile->at.half_size, room->half_size, 2);
    cr_expect_eq(memory[profile->at.floor], room->floor);
    cr_expect_eq(memory[profile->at.attribute] & 7, room->ink);

    int count = 0;
    for (int slot = profile->first_room_slot; slot < profile->slots; slot++) {
        const uint8_t *record = record_in(game, slot);
        const SceneObject *object = &room->objects[slot];
        cr_assert(object->graphic == record[0] &&
                      (!object->graphic ||
                       (!memcmp(object->position, record + 1, 3) &&
                        !memcmp(object->size, record + 4, 3) && object->flags == record[7] &&
                        !g_str_equal(object->kind, "unknown"))),
                  "room %02X, slot %d", room->id, slot);
        count += object->graphic != 0;
    }
    return count;
}

SisterTest(rooms, all_equal_what_the_games_own_builder_writes) {
    g_autofree Game *fresh = open_game_of(sister->profile);
    g_autofree Game *game = start_game_of(sister->profile);
    g_autoptr(GArray) rooms = rooms_decode(sister->profile, fresh->spectrum.memory);
    cr_assert_eq((int)rooms->len, sister->rooms);
    int objects = 0;
    for (guint i = 0; i < rooms->len; i++) {
        objects += compare_with_builder(sister, game, &g_array_index(rooms, Room, i));
    }
    cr_expect_eq(objects, sister->objects);
}

/* The pilot chooses among a room's doors, so it is shown only one. */
static void send_to_door(Game *game, Room room, Compass side) {
    for (SceneObject *object = room.objects; object < room.objects + SCENE_SLOTS; object++) {
        object->graphic = object_side(object) == side ? object->graphic : 0;
    }
    cr_assert(pilot_send_to_room(game, &room));
    run_ticks(game, 0, 1);
}

static void walk_out(Game *game, const Room *room, Compass side) {
    const Door door = room_door(room, side);
    send_to_door(game, *room, side);
    const uint8_t *at = player_in(game)->position;
    cr_assert(game->scene.room.id == room->id && game->scene.cut &&
                  game->scene.room.beyond[side] == room->beyond[side] &&
                  player_in(game)->facing == compass_opposite(side) && abs(at[2] - door.z) <= 2 &&
                  abs(at[0] - door.centre[0]) + abs(at[1] - door.centre[1]) <= 3,
              "he is not in the %s door of %02X", compass_name(side), room->id);
    clear_room(game, door.z > room->floor ? "block" : nullptr);
    Steering steering = {};
    for (int tick = 0;
         !(steer_for(game, &steering, (Held){side, .firmly = true}, 1) & ROOM_ENTERED); tick++) {
        cr_assert_lt(tick, 60, "he cannot leave %02X by its %s door", room->id, compass_name(side));
    }
    cr_assert(game->scene.room.id == room->beyond[side] &&
                  room_door(&game->scene.room, compass_opposite(side)).present,
              "the %s door of %02X led to %02X", compass_name(side), room->id, game->scene.room.id);
}

SisterTest(rooms, every_door_is_walked_through_and_leads_where_it_is_said_to) {
    g_autofree Game *start = start_game_of(sister->profile);
    g_autofree Game *game = g_new(Game, 1);
    g_autoptr(GArray) rooms = rooms_decode(sister->profile, start->spectrum.memory);
    int doors = 0;
    int raised = 0;
    for (guint i = 0; i < rooms->len * COMPASS_POINTS; i++) {
        const Room *room = &g_array_index(rooms, Room, i / COMPASS_POINTS);
        const Door door = room_door(room, i % COMPASS_POINTS);
        if (door.present) {
            *game = *start;
            walk_out(game, room, i % COMPASS_POINTS);
            uint8_t visited[VISITED_BYTES];
            memcpy(visited, start->scene.visited, sizeof visited);
            visited[room->id / 8] |= 1 << room->id % 8;
            visited[game->scene.room.id / 8] |= 1 << game->scene.room.id % 8;
            cr_assert_arr_eq(game->scene.visited, visited, sizeof visited, "from %02X", room->id);
            cr_assert_eq(game->scene.status.lives, start->scene.status.lives);
            doors++;
            raised += door.z > room->floor;
        }
    }
    cr_expect(doors == sister->doors && raised == sister->raised_doors, "%d, %d", doors, raised);
}

/* What comes of a thing that is alone in the middle of its room. */
typedef struct {
    bool kills, moves, goes, carries;
} Trial;

static Trial try_thing(const Game *start, int slot, int height, bool ridden) {
    g_autofree Game *game = g_memdup2(start, sizeof *start);
    const SceneObject *thing = &game->scene.room.objects[slot];
    const char *kind = thing->kind;
    for (int other = 2; other < game->profile->slots; other++) {
        record_in(game, other)[RECORD_GRAPHIC] *= other == slot;
    }
    const uint8_t place[] = {ROOM_CENTRE, ROOM_CENTRE, game->scene.room.floor + height};
    memcpy(record_in(game, slot) + RECORD_POSITION, place, sizeof place);
    put_player(game, ridden ? place[0] : place[0] - 22, place[1], place[2] + thing->size[2]);
    Trial trial = {};
    for (int tick = 0; tick < 14; tick++) {
        trial.kills |= steer_for(game, &(Steering){}, nothing_held, 1) & DEATH;
        trial.goes |= g_strcmp0(thing->kind, kind) != 0;
        trial.moves |= !trial.goes && memcmp(thing->position, place, sizeof place) != 0;
    }
    trial.carries = !trial.moves && !trial.goes && memcmp(player_in(game)->position, place, 2) != 0;
    return trial;
}

static void check_thing(const Game *game, int slot) {
    enum { MOVABLE = 0x04 };
    const SceneObject *thing = &game->scene.room.objects[slot];
    const Trial trial = try_thing(game, slot, 0, true);
    unsigned seen = trial.kills ? DEADLY : 0;
    unsigned told = DEADLY | PUSHABLE;
    seen |= thing->flags & MOVABLE ? thing->behaviour & PUSHABLE : 0;
    /* What kills him is soon left alone, and the drone moves only when it is driven. */
    if (!trial.kills && !g_str_equal(thing->kind, "drone") && !strstr(thing->kind, "sparkle")) {
        const int height = MIN(thing->position[2] - game->scene.room.floor, 24);
        const bool sinks = !trial.moves && try_thing(game, slot, height, true).moves &&
                           !try_thing(game, slot, height, false).moves;
        seen |= (trial.goes ? CRUMBLING : 0) | (trial.moves ? MOVING : 0) | (sinks ? SINKING : 0);
        told |= CRUMBLING | MOVING | SINKING;
        cr_expect_eq(trial.carries, g_str_equal(thing->kind, "conveyor"), "%s", thing->kind);
    }
    cr_expect_eq(thing->behaviour & told, seen, "%s (%d) has behaviour %u", thing->kind,
                 thing->graphic, seen);
}

SisterTest(rooms, each_thing_behaves_as_it_is_said_to) {
    g_autofree Game *start = start_game_of(sister->profile);
    g_autofree Game *game = g_new(Game, 1);
    g_autoptr(GArray) rooms = rooms_decode(sister->profile, start->spectrum.memory);
    struct {
        const SceneObject *thing;
        const Room *room;
    } highest[UINT8_MAX + 1] = {}; /* of each graphic, since what is on the floor cannot sink */
    for (guint i = 0; i < rooms->len * SCENE_SLOTS; i++) {
        const Room *room = &g_array_index(rooms, Room, i / SCENE_SLOTS);
        const SceneObject *thing = &room->objects[i % SCENE_SLOTS];
        auto best = &highest[thing->graphic];
        if (object_is_solid(thing) &&
            (!best->thing || thing->position[2] > best->thing->position[2])) {
            best->thing = thing;
            best->room = room;
        }
    }
    for (int graphic = 0; graphic <= UINT8_MAX; graphic++) {
        const Room *room = highest[graphic].room;
        if (room) {
            *game = *start;
            visit_room(game, room->id);
            check_thing(game, (int)(highest[graphic].thing - room->objects));
        }
    }
}

/* They are in no room's entry. Each is waited for, and then put on him. */
Test(rooms, pentagram_what_falls_from_the_sky_is_deadly_only_if_it_is_said_to_be) {
    enum { FALLING_SLOT = 4, KINDS = 5 };
    g_autofree Game *game = start_game_of(&pentagram);
    visit_room(game, 0x5C); /* nothing falls where there is a well */
    clear_room(game, nullptr);
    put_player(game, 72, 72, game->scene.room.floor);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GHashTable) kinds = g_hash_table_new(g_str_hash, g_str_equal);
    for (int tick = 0; g_hash_table_size(kinds) < KINDS; tick++) {
        cr_assert_lt(tick, 3000, "only %u kinds fell", g_hash_table_size(kinds));
        run_ticks(game, g_rand_boolean(random) ? KEY_BIT(KEY_Z) : 0, 1);
        const SceneObject *fallen = &game->scene.room.objects[FALLING_SLOT];
        if (fallen->graphic && g_hash_table_add(kinds, (void *)fallen->kind)) {
            cr_expect_eq(try_thing(game, FALLING_SLOT, 0, true).kills, fallen->behaviour & DEADLY,
                         "%s", fallen->kind);
        }
        clear_room(game, nullptr);
    }
    g_auto(GStrv) differences = variant_differences(game);
    cr_expect_null(differences[0], "choosing what falls writes among the code");
}
