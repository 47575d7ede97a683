#include "app/play/keeping/replay.h"

#include "app/files/input.h"
#include "app/files/output.h"
#include "app/files/rom.h"
#include "app/ticker.h"
#include "emu/formats/snapshot.h"

#include <jansson.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

enum { VERSION = 1, MOST_STEPS = 5000000 }; /* over a day of play */

static const char format_name[] = "filmation-replay";
static const char lives_name[] = "LIVES";
static const char *const mode_names[] = {
    [GAME_ON_SCREEN] = "screen", [GAME_IN_ROOM] = "room", [GAME_PAUSED] = "paused", nullptr};

Replay *replay_new(const Game *start) {
    Replay *replay = g_new(Replay, 1);
    replay->start = *start;
    replay->keys = g_array_new(FALSE, FALSE, sizeof(KeySet));
    return replay;
}

void replay_free(Replay *replay) {
    g_array_unref(replay->keys);
    g_free(replay);
}

static json_t *json_of_run(KeySet keys, guint steps) {
    json_t *run = json_pack("[I]", (json_int_t)steps);
    for (Key key = 0; key <= KEY_COUNT; key++) {
        if (keys & KEY_BIT(key)) {
            json_array_append_new(run, json_string(key < KEY_COUNT ? key_name(key) : lives_name));
        }
    }
    return run;
}

bool replay_write(const Replay *replay, const char *path, GError **error) {
    const KeySet *keys = (const KeySet *)replay->keys->data;
    json_t *runs = json_array();
    for (guint first = 0, next = 0; first < replay->keys->len; first = next) {
        while (next < replay->keys->len && keys[next] == keys[first]) {
            next++;
        }
        json_array_append_new(runs, json_of_run(keys[first], next - first));
    }
    g_autoptr(GBytes) snapshot = snapshot_save(&replay->start.spectrum);
    g_autofree char *start =
        g_base64_encode(g_bytes_get_data(snapshot, nullptr), g_bytes_get_size(snapshot));
    g_autofree char *rom = g_strdup_printf("%08X", spectrum_rom_crc(&replay->start.spectrum));
    const Profile *profile = replay->start.profile;
    g_autoptr(json_t) root =
        json_pack("{ss si ss ss ss so ss}", "format", format_name, "version", VERSION, "game",
                  profile ? profile->name : "", "rom", rom, "mode", mode_names[replay->start.mode],
                  "keys", runs, "start", start);
    char *text = json_dumps(root, 0);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return output_with_folders(path, bytes, error);
}

static bool read_run(const json_t *run, GArray *all, GError **error) {
    const json_int_t steps = json_integer_value(json_array_get(run, 0));
    if (steps < 1 || steps > MOST_STEPS - (json_int_t)all->len) {
        return fail(error, "each run of keys needs a count of steps, and there can be %d in all",
                    MOST_STEPS);
    }
    KeySet keys = 0;
    for (size_t i = 1; i < json_array_size(run); i++) {
        const char *name = json_string_value(json_array_get(run, i));
        Key key = KEY_COUNT;
        if (!name || (g_ascii_strcasecmp(name, lives_name) != 0 && !key_from_name(name, &key))) {
            return fail(error, "\"%.40s\" is not a key", name ? name : "");
        }
        keys |= KEY_BIT(key);
    }
    for (json_int_t i = 0; i < steps; i++) {
        g_array_append_val(all, keys);
    }
    return true;
}

static bool read_start(Game *game, const char *base64, const char *known_as, const char *mode,
                       GError **error) {
    gsize size = 0;
    guchar *data = g_base64_decode(base64, &size);
    g_autoptr(GBytes) snapshot = g_bytes_new_take(data, size);
    SnapshotInfo info;
    if (!snapshot_load(&game->spectrum, snapshot, "start.szx", &info, error)) {
        return false;
    }
    game_attach(game);
    /* Its steps are all frames unless the game was known when it was made, so it must stay unknown.
     */
    if (game->profile && strcmp(game->profile->name, known_as) != 0) {
        game->profile = nullptr;
        memset(&game->watch, 0, sizeof game->watch);
    }
    for (GameMode each = 0; mode_names[each]; each++) {
        if (strcmp(mode_names[each], mode) == 0 && (game->profile || each == GAME_ON_SCREEN)) {
            game->mode = each;
            return true;
        }
    }
    return fail(error, "\"%.40s\" is not a mode of its game", mode);
}

static bool read_replay(Replay *replay, GBytes *text, GError **error) {
    g_autoptr(json_t) root =
        json_loadb(g_bytes_get_data(text, nullptr), g_bytes_get_size(text), 0, nullptr);
    const char *format = nullptr;
    const char *rom = nullptr;
    const char *mode = nullptr;
    const char *start = nullptr;
    const char *known_as = knight_lore.name; /* the only one, in a file that does not say */
    json_t *runs = nullptr;
    int version = 0;
    if (json_unpack(root, "{ss si}", "format", &format, "version", &version) != 0 ||
        strcmp(format, format_name) != 0) {
        return fail(error, "is not a whole replay. Try another copy");
    }
    if (version != VERSION ||
        json_unpack(root, "{s?s ss ss so ss}", "game", &known_as, "rom", &rom, "mode", &mode,
                    "keys", &runs, "start", &start) != 0 ||
        !json_is_array(runs)) {
        return fail(error, "is damaged, or is from a later version of filmation");
    }
    g_autofree char *mismatch = rom_mismatch(
        (uint32_t)MIN(g_ascii_strtoull(rom, nullptr, 16), UINT32_MAX), &replay->start.spectrum);
    if (mismatch) {
        return fail(error, "%s, and would go differently. Give that one with --rom", mismatch);
    }
    bool read = read_start(&replay->start, start, known_as, mode, error);
    for (size_t i = 0; read && i < json_array_size(runs); i++) {
        read = read_run(json_array_get(runs, i), replay->keys, error);
    }
    return read;
}

Replay *replay_read(const char *path, const Spectrum *machine, GError **error) {
    g_autoptr(GBytes) text = input_read(path, error);
    g_autofree Game *blank = g_new0(Game, 1);
    spectrum_reset(&blank->spectrum, machine->memory);
    g_autoptr(Replay) replay = replay_new(blank);
    if (text && !read_replay(replay, text, error)) {
        g_prefix_error(error, "%s: ", path);
        return nullptr;
    }
    return text ? g_steal_pointer(&replay) : nullptr;
}
