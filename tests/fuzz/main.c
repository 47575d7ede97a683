/* For libFuzzer; see docs/architecture.md. $FUZZ names a target, or "hook" or "picture", which poke
 * a game of Knight Lore. */
#include "app/headless.h"
#include "app/opening.h"
#include "tests/fuzz/targets.h"

// NOLINTNEXTLINE(misc-use-internal-linkage): libFuzzer calls it
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void poke_and_observe(GBytes *bytes, bool draw) {
    static GameFile *file;
    static Headless *context;
    static Game game;
    if (!file) {
        file = game_file_open("knight-lore", nullptr, nullptr, nullptr);
        g_assert_true(file && enter_room(file, 0x88, nullptr));
        for (int tick = 0; tick < 20; tick++) {
            game_step(&file->game, (Probes){});
        }
        context = draw ? headless_new(FUZZ_SIDE, FUZZ_SIDE, nullptr) : nullptr;
    }
    fuzz_poke(&game, &file->game, bytes);
    fuzz_observe(&game, context != nullptr);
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
    poke_and_observe(bytes, g_str_equal(name, "picture"));
    return 0;
}
