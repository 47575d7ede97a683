#include "tests/broomhold/keep.h"

#include "app/files/game_file.h"
#include "app/tiled/legend.h"
#include "hook/pilot.h"
#include "hook/rooms.h"

#include <string.h>

enum { PATIENCE = 100, WHITE = 7 };

static void add_piece(RoomEntry *entry, const Legend *legend, const Piece *piece) {
    const int type = legend_find(legend->block_types, legend->limits.block_types, piece->name);
    const int back = legend_find(legend->backgrounds, legend->limits.backgrounds, piece->name);
    cr_assert(type >= 0 || back >= 0, "there is no %s", piece->name);
    if (type >= 0) {
        entry->blocks[entry->block_count++] =
            (Placement){.type = type, .cell = {piece->cell[0], piece->cell[1], piece->cell[2]}};
    } else {
        entry->backgrounds[entry->background_count++] = back;
    }
}

static void replace_rooms(uint8_t *memory, const Piece *pieces) {
    g_autofree Legend *legend = legend_new(&broomhold, memory);
    RoomEntry rooms[] = {{.id = FIRST_ROOM, .ink = WHITE}, {.id = NEXT_ROOM, .ink = WHITE}};
    add_piece(&rooms[0], legend, &(Piece){.name = "east-arch"});
    add_piece(&rooms[1], legend, &(Piece){.name = "west-arch"});
    for (; pieces->name; pieces++) {
        add_piece(&rooms[0], legend, pieces);
    }
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof *rooms);
    g_array_append_vals(entries, rooms, G_N_ELEMENTS(rooms));
    g_autoptr(GBytes) table = room_table_encode(&legend->limits, entries, nullptr);
    cr_assert_not_null(table);
    room_table_write(&broomhold, memory, table);
}

Game *switch_on() {
    g_autoptr(GameFile) file = game_file_open(broomhold.name, OPENSE_ROM, nullptr, nullptr);
    cr_assert_not_null(file);
    return g_memdup2(&file->game, sizeof file->game);
}

Game *keep_of(const Piece *pieces) {
    Game *game = switch_on();
    uint8_t *memory = game->spectrum.memory;
    replace_rooms(memory, pieces);
    cr_assert(pilot_start(game));
    memory[BROOMHOLD_RESPAWN + RECORD_POSITION] = cell(1);
    memory[BROOMHOLD_RESPAWN + RECORD_POSITION + 1] = cell(3);
    run_ticks(game, 0, 1);
    return game;
}

int cell(int index) {
    return FIRST_CELL + CELL_WIDTH * index;
}

const SceneObject *witch(const Game *game) {
    return &game->scene.room.objects[SCENE_PLAYER_SLOT];
}

int health(const Game *game) {
    return game->scene.status.tallies[0].value;
}

const SceneObject *find(const Game *game, const char *kind) {
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &game->scene.room.objects[slot];
        if (object->graphic && g_str_equal(object->kind, kind)) {
            return object;
        }
    }
    return nullptr;
}

void face(Game *game, Compass way) {
    for (int turns = 0; witch(game)->facing != way; turns++) {
        cr_assert_lt(turns, COMPASS_POINTS);
        run_ticks(game, KEY_BIT(KEY_Z), 1);
        run_ticks(game, 0, 1);
    }
}

void walk_to(Game *game, Compass way, int coordinate) {
    const int axis = way == NORTH || way == SOUTH;
    const uint8_t *at = &witch(game)->position[axis];
    face(game, way);
    for (int tick = 0; (coordinate - *at) * compass_step(way, axis) > 0; tick++) {
        cr_assert_lt(tick, PATIENCE, "she is stuck at %d, short of %d", *at, coordinate);
        run_ticks(game, WALK, 1);
    }
}

void leave_by(Game *game, Compass side) {
    const uint8_t from = game->scene.room.id;
    face(game, side);
    for (int tick = 0; game->scene.room.id == from; tick++) {
        cr_assert_lt(tick, PATIENCE, "she cannot leave");
        run_ticks(game, WALK, 1);
    }
}

int highest_in(Game *game, KeySet keys, int ticks) {
    int highest = 0;
    for (int tick = 0; tick < ticks; tick++) {
        run_ticks(game, keys, 1);
        highest = MAX(highest, witch(game)->position[2] - FLOOR);
    }
    return highest;
}

void run_frames(Game *game, KeySet keys, int frames) {
    const uint64_t end = spectrum_now(&game->spectrum) + (uint64_t)frames * TSTATES_PER_FRAME;
    game->spectrum.keys = keys;
    while (game_run(game, end, (Probes){}) != GAME_DEADLINE) {
    }
}

uint16_t label(const char *name) {
    g_autofree char *symbols = nullptr;
    cr_assert(g_file_get_contents(GAME_BUILD "/broomhold.sym", &symbols, nullptr, nullptr));
    g_autofree char *start = g_strdup_printf("\n%s\t", name);
    const char *line = strstr(symbols, start);
    cr_assert_not_null(line, "there is no label %s", name);
    return (uint16_t)strtol(strstr(line, "EQU") + strlen("EQU"), nullptr, 16);
}
