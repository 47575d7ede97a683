#include "tests/fuzz/targets.h"

#include "app/files/game_file.h"
#include "app/files/keys_file.h"
#include "app/files/wrappers.h"
#include "app/json_forms.h"
#include "app/play/keeping/replay.h"
#include "app/play/keeping/settings.h"
#include "app/tiled/reader.h"
#include "emu/formats/cursor.h"
#include "emu/formats/snapshot.h"
#include "emu/formats/tape.h"
#include "hook/rooms.h"
#include "hook/scene_reader.h"
#include "hook/sprites.h"
#include "hook/steering.h"
#include "render3d/model/parser.h"

#include <string.h>

static Spectrum machine;

static void wrappers(GBytes *bytes) {
    [[maybe_unused]] g_autoptr(GPtrArray) members = wrappers_open("file", bytes, nullptr);
}

static void snapshot(GBytes *bytes) {
    snapshot_load(&machine, bytes, "file", &(SnapshotInfo){}, nullptr);
}

static void tape(GBytes *bytes) {
    g_autoptr(Tape) read = tape_format(bytes) ? tape_read(bytes, TAPE_TO_STOP, nullptr) : nullptr;
    [[maybe_unused]] g_autoptr(Tape) whole =
        read && read->stops ? tape_read(bytes, TAPE_WHOLE, nullptr) : nullptr;
    if (read) {
        tape_has_header(read, TAPE_CODE);
    }
}

static void keys(GBytes *bytes) {
    [[maybe_unused]] g_autoptr(GArray) entries = keys_file_parse("file", bytes, nullptr);
}

/* In the current folder. */
static const char *as_named_file(const char *name, const char *text, size_t size) {
    g_file_set_contents_full(name, size ? text : "", (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600,
                             nullptr);
    return name;
}

static const char *as_file(GBytes *bytes) {
    return as_named_file("input", g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes));
}

static void settings(GBytes *bytes) {
    [[maybe_unused]] g_auto(Settings) read = settings_load(as_file(bytes));
}

static void replay(GBytes *bytes) {
    [[maybe_unused]] g_autoptr(Replay) read = replay_read(as_file(bytes), &machine, nullptr);
}

static void model(GBytes *bytes) {
    g_autoptr(Overrides) overrides = overrides_new();
    overrides_add(overrides, "block.model", bytes);
    [[maybe_unused]] g_autoptr(Model) read =
        model_parse("block.model", overrides, QUALITY_FAST, nullptr);
}

/* A world, a 0 byte, and a map that the world can list as "map". */
static void tiled(GBytes *bytes) {
    static Legend *legend;
    if (!legend) {
        g_autoptr(GameFile) file = game_file_open(profiles[0]->name, nullptr, nullptr, nullptr);
        g_assert_nonnull(file);
        legend = legend_new(file->game.profile, file->game.spectrum.memory);
    }
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    const size_t split = size ? strnlen(text, size) : 0;
    if (split < size) {
        as_named_file("map", text + split + 1, size - split - 1);
        [[maybe_unused]] g_autoptr(World) read =
            world_read(as_named_file("input", text, split), legend, nullptr);
    }
}

const FuzzTarget fuzz_targets[] = {
    {"wrappers", wrappers}, {"snapshot", snapshot}, {"tape", tape},
    {"keys", keys},         {"settings", settings}, {"replay", replay},
    {"model", model},       {"tiled", tiled},       {nullptr, nullptr}};

void fuzz_poke(Game *game, const Game *base, GBytes *bytes) {
    *game = *base;
    for (Cursor pokes = {g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes), false};
         pokes.left > 0;) {
        const uint32_t address = cursor_take(&pokes, 2);
        const uint32_t run = cursor_take(&pokes, 3);
        for (uint32_t i = 0; i <= (run & 0xFF); i++) {
            game->spectrum.memory[MAX((uint16_t)(address + i), ROM_SIZE)] =
                (uint8_t)((run >> 8) + i * (run >> 16));
        }
    }
}

static void draw_each_way(Picture *picture, const Game *game, const Scene *before) {
    for (int way = 0; way < 3; way++) {
        const Frame frame = {before,
                             &game->scene,
                             0.5F,
                             .view = view_default((game->scene.room.id + way) % CAMERA_CASTLE),
                             .quality = way == 2 ? QUALITY_HIGH : QUALITY_FAST,
                             .width = FUZZ_SIDE,
                             .height = FUZZ_SIDE,
                             .classic = way == 1,
                             .aids = {true, true, true, true, .boxed = UINT64_MAX}};
        picture_draw_room(picture, game, &frame, true);
    }
}

/* The scene is read as the memory stands, and then again after whatever the game makes of it. */
void fuzz_observe(Game *game, Picture *picture) {
    const uint8_t *memory = game->spectrum.memory;
    const Scene before = game->scene;
    g_autoptr(GArray) rooms = rooms_decode(game->profile, memory);
    [[maybe_unused]] g_autoptr(SpriteSet) sprites = sprites_decode(game->profile, memory);
    [[maybe_unused]] json_auto_t *room =
        rooms->len ? json_of_room(&g_array_index(rooms, Room, rooms->len - 1)) : nullptr;
    scene_read(&game->scene, game->profile, memory, &before, false);
    if (picture) {
        draw_each_way(picture, game, &before);
    }
    game->spectrum.keys = steering_keys(&(Steering){}, game, (Held){NORTH, true, true});
    game_step(game, (Probes){});
}
