#include "tests/support/inputs.h"

#include "app/files/game_file.h"
#include "emu/formats/snapshot.h"
#include "hook/pilot.h"
#include "hook/rooms.h"
#include "tests/support/command.h"

#include <criterion/criterion.h>

/* A skip leaves by longjmp, so a test asks for its inputs before it allocates anything. */
static char *path_or_skip(const char *folder, const char *subfolder, const char *name) {
    static char path[4096];
    g_snprintf(path, sizeof path, "%s/%s%s", folder, subfolder, name);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        skip_without(path);
    }
    return g_strdup(path);
}

char *read_vectors(const char *name) {
    const char *folder = g_getenv("FILMATION_VECTORS");
    g_autofree char *path = path_or_skip(folder ? folder : "$FILMATION_VECTORS", "", name);
    size_t length = 0;
    return g_bytes_unref_to_data(read_file(path), &length);
}

const char *real_data_folder() {
    static char folder[4096];
    const char *chosen = g_getenv("XDG_DATA_HOME");
    if (!*folder) {
        g_snprintf(folder, sizeof folder, "%s%s", chosen ? chosen : g_get_home_dir(),
                   chosen ? "" : "/.local/share");
    }
    return folder;
}

char *real_file(const char *name) {
    return path_or_skip(real_data_folder(), "filmation/games/", name);
}

Spectrum *new_spectrum() {
    g_autoptr(GBytes) rom = read_file(OPENSE_ROM);
    Spectrum *spectrum = g_new(Spectrum, 1);
    spectrum_reset(spectrum, g_bytes_get_data(rom, nullptr));
    return spectrum;
}

Spectrum *new_program(const uint8_t *code, size_t length) {
    Spectrum *spectrum = new_spectrum();
    memcpy(spectrum->memory + PROGRAM_START, code, length);
    spectrum->cpu.pc = PROGRAM_START;
    spectrum->cpu.sp = 0xFF00;
    spectrum->frame_tstate = 100;
    return spectrum;
}

Game *open_real_game(const char *name) {
    g_autofree char *path = real_file(name);
    g_autoptr(GBytes) file = read_file(path);
    g_autofree Spectrum *spectrum = new_spectrum();
    SnapshotInfo info;
    cr_assert(snapshot_load(spectrum, file, name, &info, nullptr));
    Game *game = g_new0(Game, 1);
    game->spectrum = *spectrum;
    game_attach(game);
    return game;
}

void run_ticks(Game *game, KeySet keys, int ticks) {
    game->spectrum.keys = keys;
    for (int tick = 0; tick < ticks; tick++) {
        cr_assert(game_step(game, (Probes){}), "the game left its room");
    }
}

static void wait_for_player(Game *game) {
    int ticks = 0;
    do {
        run_ticks(game, 0, 1);
        cr_assert_lt(++ticks, 100, "the player never appeared");
    } while (!game->scene.appeared);
}

static Game *started(Game *game) {
    cr_assert(pilot_start(game));
    wait_for_player(game);
    return game;
}

Game *start_real_game() {
    return started(open_real_game(PUBLIC_SNA));
}

/* Of several copies, the first by name. nullptr if there is none. */
static GameFile *find_copy(const Profile *profile) {
    g_autofree char *folder = g_build_filename(real_data_folder(), "filmation", "games", nullptr);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, nullptr);
    GameFile *found = nullptr;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, nullptr);
        g_autoptr(GameFile) file = game_file_glance(path, OPENSE_ROM);
        if (file && file->game.profile == profile && (!found || strcmp(path, found->path) < 0)) {
            g_clear_pointer(&found, game_file_free);
            found = g_steal_pointer(&file);
        }
    }
    return found;
}

static GameFile *copy_or_skip(const Profile *profile) {
    GameFile *file = find_copy(profile);
    if (!file) {
        static char what[80];
        g_snprintf(what, sizeof what, "a snapshot of %s in the games folder", profile->title);
        skip_without(what);
    }
    return file;
}

char *real_file_of(const Profile *profile) {
    g_autoptr(GameFile) file = copy_or_skip(profile);
    return g_steal_pointer(&file->path);
}

Game *open_game_of(const Profile *profile) {
    g_autoptr(GameFile) file = copy_or_skip(profile);
    return g_memdup2(&file->game, sizeof file->game);
}

Game *start_game_of(const Profile *profile) {
    return started(open_game_of(profile));
}

void visit_room(Game *game, uint8_t id) {
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    cr_assert(pilot_send_to_room(game, rooms_find(rooms, id)));
    wait_for_player(game);
}

void expect_valid_glb(const char *name) {
    need_program("node");
    if (!g_file_test(SOURCE_FOLDER "/build-tools/node_modules/gltf-validator",
                     G_FILE_TEST_EXISTS)) {
        skip_without("gltf-validator, which ./check installs,");
    }
    g_free(shell_ok("'%s/scripts/validate-glb.sh' %s.glb | tee /dev/stderr | "
                    "jq -ne 'input.issues | .numErrors + .numWarnings == 0'",
                    SOURCE_FOLDER, name));
}

KeySet random_play_keys(GRand *random) {
    static const struct {
        Key key;
        int percent;
    } odds[] = {{KEY_A, 80}, {KEY_Z, 10}, {KEY_X, 10}, {KEY_Q, 15}, {KEY_1, 10}};
    KeySet keys = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(odds); i++) {
        keys |= g_rand_int_range(random, 0, 100) < odds[i].percent ? KEY_BIT(odds[i].key) : 0;
    }
    return keys;
}
