/* `play` under random keys, with saves, loads, rewinds, cameras, looks, sizes and rooms chosen at
 * random too. It fails at an OpenGL error or an unknown graphic, and reports the heap.
 *
 *     bench-soak              an hour of each game
 *     bench-soak GAME TICKS
 */
#include "app/headless.h"
#include "app/play/events.h"
#include "app/play/loop.h"
#include "app/play/shelf.h"
#include "app/progress.h"
#include "hook/rooms.h"
#include "tests/bench/bench.h"

#include <malloc.h>

enum { LONGEST_SIDE = 320, TICKS_PER_HOUR = 3600 * USUAL_TICK_RATE, FRAMES_PER_PICTURE = 256 };

/* A game that shows no room for this many frames has hung. */
enum { LONGEST_ABSENCE = 300 * USUAL_TICK_RATE };

static bool one_in(int count) {
    return g_random_int_range(0, count) == 0;
}

static void hold_by_chance(Play *play, Action action, int presses_one_in, int releases_one_in) {
    const int key = play->settings.bindings.of[action][FIRST_KEY];
    const bool held = play->routes[key].kind != ROUTE_NONE;
    if (one_in(held ? releases_one_in : presses_one_in)) {
        events_control(play, key, !held);
    }
}

static void meddle(Play *play, const GArray *rooms) {
    static const Action seldom[] = {ACTION_NEXT_CAMERA, ACTION_VIEW_LEFT,  ACTION_ZOOM_IN,
                                    ACTION_ZOOM_OUT,    ACTION_LOOK,       ACTION_INSET,
                                    ACTION_QUICK_SAVE,  ACTION_QUICK_LOAD, ACTION_REWIND};
    for (Action action = ACTION_UP; action <= ACTION_USE; action++) {
        hold_by_chance(play, action, 24, 6);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(seldom); i++) {
        hold_by_chance(play, seldom[i], 4000, 10);
    }
    if (one_in(500)) {
        const int index = g_random_int_range(0, (int)rooms->len);
        shelf_go_to_room(play, g_array_index(rooms, Room, index).id);
    }
}

static bool is_sound(const Play *play, long ticks) {
    const Room *room = &play_game(play)->scene.room;
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        if (room->objects[slot].graphic && g_str_equal(room->objects[slot].kind, "unknown")) {
            printf("tick %ld: unknown graphic %d in room 0x%02X\n", ticks,
                   room->objects[slot].graphic, room->id);
            return false;
        }
    }
    const GLenum error = glGetError();
    if (error != GL_NO_ERROR) {
        printf("tick %ld: OpenGL error 0x%X\n", ticks, error);
    }
    return error == GL_NO_ERROR;
}

static double heap_mib(const Play *play) {
    const struct mallinfo2 heap = mallinfo2();
    return ((double)(heap.uordblks + heap.hblkhd) - (double)history_bytes(play->runner->history)) /
           (1 << 20);
}

static bool soak(Play *play, long wanted) {
    const Game *game = play_game(play);
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    double early_heap = 0;
    long ticks = 0;
    for (long frame = 0, absence = 0; ticks < wanted; frame++) {
        const uint64_t before = play->runner->ticker.last.stamp.tick;
        if (game->has_scene) {
            meddle(play, rooms);
        } else {
            play_release_all(play);
            play->runner->helm.starting = true;
        }
        play_advance(play, (double)frame / USUAL_TICK_RATE);
        if (frame % FRAMES_PER_PICTURE == 0) {
            play_draw(play, g_random_int_range(16, LONGEST_SIDE),
                      g_random_int_range(16, LONGEST_SIDE));
        }
        const bool ticked = play->runner->ticker.last.stamp.tick == before + 1;
        ticks += ticked;
        progress_show("Playing", (float)ticks / (float)wanted);
        absence = ticked ? 0 : absence + 1;
        early_heap = ticked && ticks == wanted / 6 ? heap_mib(play) : early_heap;
        if (absence > LONGEST_ABSENCE) {
            printf("tick %ld: it has hung at 0x%04X\n", ticks, game->spectrum.cpu.pc);
        }
        if (absence > LONGEST_ABSENCE || !is_sound(play, ticks)) {
            return false;
        }
    }
    progress_end();
    printf("%-11s %ld ticks", game->profile->name, ticks);
    if (early_heap > 0) { /* a sanitizer has a heap of its own, which this cannot see */
        printf(
            ": the heap is %.1f MiB without the history, and was %.1f MiB a sixth of the way in: "
            "%.2f x",
            heap_mib(play), early_heap, heap_mib(play) / early_heap);
    }
    putchar('\n');
    return true;
}

static bool soak_here(const char *path, const char *rom, long ticks) {
    g_autoptr(Headless) context = headless_new(LONGEST_SIDE, LONGEST_SIDE, nullptr);
    GameFile *file = context ? game_file_open(path, rom, nullptr, nullptr) : nullptr;
    g_autoptr(Play) play = file ? play_new(file, &(Options){.room = NOT_GIVEN, .pitch = NAN},
                                           nullptr, nullptr, nullptr)
                                : nullptr;
    g_random_set_seed(1);
    return play && soak(play, ticks);
}

/* In a process of its own, which has a folder of its own for its saves. */
static bool soak_apart(const Profile *profile, const char *ticks) {
    g_autoptr(GameFile) file = bench_open(profile);
    g_autofree char *folder = bench_scratch();
    g_autofree char *own = bench_own_path();
    const bool passed =
        !file || !isnan(bench_run(
                     folder, (const char *[]){own, file->path, file->rom_path, ticks, nullptr}));
    bench_remove(folder);
    return passed;
}

int main(int argc, char **argv) {
    if (argc == 4) {
        return !soak_here(argv[1], argv[2], strtol(argv[3], nullptr, 10));
    }
    if (argc == 3 && profile_named(argv[1])) {
        return !soak_apart(profile_named(argv[1]), argv[2]);
    }
    if (argc != 1) {
        fputs("Give the name of a game and a count of ticks, or nothing\n", stderr);
        return 2;
    }
    g_autofree char *hour = g_strdup_printf("%d", TICKS_PER_HOUR);
    bool passed = true;
    for (const Profile *const *profile = profiles; *profile; profile++) {
        passed &= soak_apart(*profile, hour);
    }
    return !passed;
}
