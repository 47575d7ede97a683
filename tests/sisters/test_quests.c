/* Each game played to its victory with the pick-up and fire keys. The player is carried from place
 * to place, and hazards are taken away. */
#include "hook/survey/variant.h"
#include "tests/sisters/sisters.h"

enum { AT_SHELTERED = 0xA742 }; /* in Pentagram: nothing falls into this room */

/* To a clear room that keeps only that kind. Gives its slot, or -1. */
static int go_to(Game *game, uint8_t id, const char *kind) {
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    cr_assert(pilot_send_to_room(game, rooms_find(rooms, id)));
    run_ticks(game, 0, 1);
    clear_room(game, kind);
    if (game->profile == &pentagram) {
        game->spectrum.memory[AT_SHELTERED] = true;
    }
    run_ticks(game, 0, 24);
    return slot_of_kind(game, kind);
}

static void stand_on(Game *game, int slot) {
    const SceneObject *thing = &game->scene.room.objects[slot];
    put_player(game, thing->position[0], thing->position[1], thing->position[2] + thing->size[2]);
    run_ticks(game, 0, 2);
}

static void pick_up(Game *game, int slot) {
    const char *kind = game->scene.room.objects[slot].kind;
    while (game->scene.room.objects[slot].velocity[2] < 0) {
        run_ticks(game, 0, 1);
    }
    stand_on(game, slot);
    cr_assert_eq(press_use(game), PICK_UP, "%s in %02X", kind, game->scene.room.id);
    cr_assert_str_eq(game->scene.status.carried[0].kind, kind);
    cr_assert_eq(game->scene.room.objects[slot].graphic, 0);
}

/* Drops what he has just picked up, and waits for the game to take it. Gives the events. */
static unsigned deliver(Game *game) {
    const int before = game->scene.status.delivered;
    unsigned events = 0;
    for (int press = 0; press < SCENE_CARRIED; press++) {
        Steering steering = {};
        steering_tap_use(&steering);
        for (int tick = 0; tick < (press < 2 ? 2 : 300) && !(events & DELIVERY); tick++) {
            events |= steer_for(game, &steering, nothing_held, 1);
            if (game->scene.events & DROP) {
                put_player(game, 180, 76, game->scene.room.floor);
            }
        }
    }
    cr_assert(events & DROP && events & DELIVERY && game->scene.status.delivered == before + 1,
              "in %02X, the events were %X", game->scene.room.id, events);
    return events;
}

/* Sees the ending out. */
static void expect_victory(Game *game, unsigned events, uint32_t identity) {
    cr_expect(events & VICTORY);
    cr_expect_not(game_step(game, (Probes){}));
    cr_expect(game->ending);
    g_auto(GStrv) differences = variant_differences(game);
    cr_expect_null(differences[0], "play has made a variant: %s", differences[0]);
    cr_expect_eq(room_table_identity(game->profile, game->spectrum.memory), identity);
    cr_assert(pilot_start(game));
    run_ticks(game, 0, 1);
    cr_expect(game->scene.status.delivered == 0 && game->scene.status.lives == 4);
}

static GArray *rooms_with_landmark(const Game *game, int landmark) {
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    GArray *ids = g_array_new(FALSE, FALSE, 1);
    for (guint i = 0; i < rooms->len; i++) {
        const Room *room = &g_array_index(rooms, Room, i);
        if (room_landmarks(game->profile, game->spectrum.memory, room) >> landmark & 1) {
            g_array_append_val(ids, room->id);
        }
    }
    return ids;
}

/* The room of a valve of that shape which has not been fitted. */
static uint8_t find_valve(const Game *game, int shape) {
    g_autoptr(GArray) homes = rooms_charm_homes(game->profile, game->spectrum.memory);
    for (guint i = 0; i < homes->len; i++) {
        const uint8_t *entry = game->spectrum.memory + g_array_index(homes, CharmHome, i).address;
        if (entry[0] == sister_alien_8.portable + shape) {
            return entry[CHARM_NOW + PLACE_ROOM];
        }
    }
    cr_assert_fail("there is no valve of shape %d left", shape);
    return 0;
}

Test(quests, alien_8_is_won_by_fitting_a_valve_in_each_of_24_chambers) {
    g_autofree Game *game = start_game_of(&alien_8);
    const uint32_t identity = room_table_identity(game->profile, game->spectrum.memory);
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    g_autoptr(GArray) chambers = rooms_with_landmark(game, 0);
    cr_assert_eq(chambers->len, 24);
    unsigned events = 0;
    for (guint i = 0; i < chambers->len; i++) {
        cr_assert_not(events & VICTORY);
        const uint8_t id = (uint8_t)chambers->data[i];
        const SceneObject *socket = rooms_find(rooms, id)->objects;
        while (!socket->graphic || !g_str_has_suffix(socket->kind, "socket")) {
            socket++;
        }
        const int shape = socket->graphic % 4;
        const char *valve = profile_graphic(&alien_8, sister_alien_8.portable + shape)->kind;
        pick_up(game, go_to(game, find_valve(game, shape), valve));
        stand_on(game, go_to(game, id, "socket"));
        events = deliver(game);
        cr_expect(events & VICTORY || game->scene.room.ink == 7, "a working chamber is white");
    }
    rooms_repaint(game->profile, game->spectrum.memory, rooms);
    for (guint i = 0; i < chambers->len; i++) {
        cr_expect_eq(rooms_find(rooms, (uint8_t)chambers->data[i])->ink, 7);
    }
    expect_victory(game, events, identity);
}

Test(quests, alien_8_an_arrow_drives_the_drone_which_clears_a_spiked_dome) {
    g_autofree Game *game = start_game_of(&alien_8);
    visit_room(game, 0x8B);
    const int drone = slot_of_kind(game, "drone");
    const int dome = slot_of_kind(game, "spiked-dome");
    const SceneObject *objects = game->scene.room.objects;
    stand_on(game, slot_of_kind(game, "arrow-pad"));
    cr_assert(objects[drone].velocity[0] || objects[drone].velocity[1]);
    for (int axis = 0; axis < 3; axis++) {
        const int way = (objects[drone].velocity[axis] > 0) - (objects[drone].velocity[axis] < 0);
        record_in(game, drone)[RECORD_POSITION + axis] = objects[dome].position[axis] - 15 * way;
    }
    run_ticks(game, 0, 16);
    cr_expect(objects[drone].graphic && !objects[dome].graphic);
}

/* Room 34 has a spider. Anything in slot 4 counts as having fallen from the sky. */
Test(quests, pentagram_a_bolt_kills_and_scores_only_what_has_fallen) {
    enum { FALLING_SLOT = 4, ZOMBIE = 168, ZOMBIE_SCORE = 522 };
    for (int fallen = 0; fallen < 2; fallen++) {
        g_autofree Game *game = start_game_of(&pentagram);
        const int home = go_to(game, 0x34, "spider");
        const int slot = fallen ? FALLING_SLOT : home;
        memmove(record_in(game, slot), record_in(game, home), RECORD_BYTES);
        if (fallen) {
            record_in(game, home)[RECORD_GRAPHIC] = 0;
            record_in(game, slot)[RECORD_GRAPHIC] = ZOMBIE;
        }
        Steering steering = {};
        steering_tap_fire(&steering);
        bool fired = false;
        for (int tick = 0; tick < 16; tick++) {
            memcpy(record_in(game, slot) + RECORD_POSITION, (uint8_t[]){140, 128, 128}, 3);
            steer_for(game, &steering, nothing_held, 1);
            fired |= slot_of_kind(game, "bolt") >= 0;
        }
        cr_expect(fired && (game->scene.room.objects[slot].graphic == 0) == fallen);
        cr_expect_eq(game->scene.status.tallies[0].value, fallen ? ZOMBIE_SCORE : 0, "%d",
                     game->scene.status.tallies[0].value);
    }
}

Test(quests, alien_8_loses_a_light_year_in_7_ticks_and_ends_at_none) {
    enum { AT_LIGHT_YEARS = 0x5B36 };
    g_autofree Game *game = start_in_the_open(&sister_alien_8);
    const int before = game->scene.status.tallies[0].value;
    run_ticks(game, 0, 140);
    cr_expect_eq(game->scene.status.tallies[0].value, before - 20);
    memcpy(game->spectrum.memory + AT_LIGHT_YEARS, (uint8_t[]){0, 0, 0, 0x30}, 4);
    int ticks = 0;
    while (game_step(game, (Probes){})) {
        cr_assert_lt(++ticks, 30);
    }
    cr_expect(game->ending && ticks >= 14, "%d ticks", ticks);
}

static int shoot_well(Game *game, uint8_t id) {
    const int slot = go_to(game, id, "well");
    const SceneObject well = game->scene.room.objects[slot];
    const int way = well.position[0] > ROOM_CENTRE ? 1 : -1;
    record_in(game, slot)[RECORD_POSITION + 2] = game->scene.room.floor;
    put_player(game, well.position[0] - 36 * way, well.position[1], game->scene.room.floor);
    Steering steering = {};
    steering_tap_heading(&steering, game, way > 0 ? EAST : WEST);
    for (int shots = 0; slot_of_kind(game, "bucket") < 0; shots++) {
        cr_assert_lt(shots, 200, "the well in %02X gave nothing", id);
        steering_tap_fire(&steering);
        steer_for(game, &steering, nothing_held, 3);
    }
    run_ticks(game, 0, 12);
    return slot_of_kind(game, "bucket");
}

Test(quests, pentagram_is_won_with_4_buckets_and_5_runes) {
    enum { AT_RUNES = 0xD472, ENTRY_BYTES = 16 };
    g_autofree Game *game = start_game_of(&pentagram);
    const uint32_t identity = room_table_identity(game->profile, game->spectrum.memory);
    g_autoptr(GArray) last = rooms_with_landmark(game, 0);
    g_autoptr(GArray) obelisks = rooms_with_landmark(game, 1);
    g_autoptr(GArray) wells = rooms_with_landmark(game, 2);
    cr_assert(last->len == 1 && obelisks->len == 4 && wells->len == 3);
    for (guint i = 0; i < obelisks->len; i++) {
        pick_up(game, shoot_well(game, (uint8_t)wells->data[i % wells->len]));
        cr_assert_geq(go_to(game, (uint8_t)obelisks->data[i], "obelisk"), 0);
        put_player(game, ROOM_CENTRE, 96, game->scene.room.floor);
        run_ticks(game, 0, 2);
        deliver(game);
        cr_expect_eq(game->scene.status.lives, 5 + (int)i);
    }
    g_autoptr(GArray) homes = rooms_charm_homes(game->profile, game->spectrum.memory);
    unsigned events = 0;
    for (int i = 0; i < 5; i++) {
        cr_assert_not(events & VICTORY);
        const uint8_t *entry = game->spectrum.memory + AT_RUNES + (ptrdiff_t)i * ENTRY_BYTES;
        bool at_home = false;
        for (guint j = 0; j < homes->len; j++) {
            const CharmHome *home = &g_array_index(homes, CharmHome, j);
            at_home |= home->room == entry[RECORD_ROOM] && !memcmp(home->position, entry + 1, 3);
        }
        cr_expect(at_home);
        pick_up(game, go_to(game, entry[RECORD_ROOM], profile_graphic(&pentagram, *entry)->kind));
        cr_assert_geq(go_to(game, (uint8_t)last->data[0], "pentagram"), 0);
        put_player(game, ROOM_CENTRE, ROOM_CENTRE, game->scene.room.floor);
        run_ticks(game, 0, 2);
        events = deliver(game);
    }
    expect_victory(game, events, identity);
}
