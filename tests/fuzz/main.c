/* For libFuzzer; see docs/architecture.md. $FUZZ names a target, or "hook" or "picture", which poke
 * each game that can be found by its name. */
#include "app/headless.h"
#include "app/opening.h"
#include "tests/fuzz/targets.h"

// NOLINTNEXTLINE(misc-use-internal-linkage): libFuzzer calls it
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Each GameFile, a little way into its first room. */
static GPtrArray *start_games() {
    GPtrArray *files = g_ptr_array_new();
    for (const Profile *const *profile = profiles; *profile; profile++) {
        GameFile *file = game_file_open((*profile)->name, nullptr, nullptr, nullptr);
        say("%s is %s.", (*profile)->title, file ? "fuzzed" : "not there");
        if (file) {
            g_assert_true(enter_room(file, NOT_GIVEN, nullptr));
            for (int tick = 0; tick < 20; tick++) {
                game_step(&file->game, (Probes){});
            }
            g_ptr_array_add(files, file);
        }
    }
    g_assert_true(files->len > 0);
    return files;
}

/* The first byte chooses the game. A new picture takes seconds to paint its textures, so only a
 * first byte from NEW_PICTURE up has one, and with it the sprites as they have been poked. */
static void poke_and_observe(const uint8_t *data, size_t size, bool draw) {
    enum { NEW_PICTURE = 0xF8 };
    static GPtrArray *files;
    static Picture *kept;
    static Headless *context;
    static Game game;
    if (!files) {
        files = start_games();
        kept = g_new0(Picture, files->len);
        context = draw ? headless_new(FUZZ_SIDE, FUZZ_SIDE, nullptr) : nullptr;
        g_assert_true(context || !draw);
    }
    if (size > 0) {
        const guint which = data[0] % files->len;
        const GameFile *file = files->pdata[which];
        g_auto(Picture) fresh = {};
        g_autoptr(GBytes) pokes = g_bytes_new_static(data + 1, size - 1);
        fuzz_poke(&game, &file->game, pokes);
        fuzz_observe(&game, !draw ? nullptr : data[0] >= NEW_PICTURE ? &fresh : &kept[which]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *name = g_getenv("FUZZ");
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
        if (g_strcmp0(name, target->name) == 0) {
            target->run(bytes);
            return 0;
        }
    }
    g_assert_true(g_strcmp0(name, "hook") == 0 || g_strcmp0(name, "picture") == 0);
    poke_and_observe(data, size, g_str_equal(name, "picture"));
    return 0;
}
