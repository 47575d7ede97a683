/* whole_game.keys, played on the game as it is shipped. */
#include "app/files/keys_file.h"
#include "emu/display.h"
#include "hook/pilot.h"
#include "hook/rooms.h"
#include "tests/broomhold/keep.h"
#include "tests/support/command.h"

#include <string.h>

#define KEYS SOURCE_FOLDER "/tests/broomhold/whole_game.keys"

TestSuite(whole_game, .init = scratch_enter, .fini = scratch_leave);

enum { LONGEST_GAME = 6000 };

/* Starts from the title, and calls `check` after every tick until there are no more. */
static void play_through(Game *game, void (*check)(const Game *game, int tick)) {
    g_autoptr(GArray) keys = keys_file_read(KEYS, nullptr);
    cr_assert(keys && pilot_start(game));
    for (int tick = 0; tick < LONGEST_GAME; tick++) {
        game->spectrum.keys = keys_at(keys, tick);
        if (!game_step(game, (Probes){})) {
            return;
        }
        check(game, tick);
    }
    cr_assert_fail("she is still in room 0x%02X", game->scene.room.id);
}

static void expect_unhurt(const Game *game, int tick) {
    static int victories;
    victories += (game->scene.events & VICTORY) != 0;
    cr_assert_leq(victories, 1);
    cr_assert_eq(health(game), 6, "at tick %d, in %s", tick, game->scene.status.place);
    cr_assert(*game->scene.status.place && *game->scene.status.caption, "at tick %d", tick);
}

Test(whole_game, is_won_through_every_room_without_a_hit_or_a_rom) {
    g_autofree Game *game = switch_on();
    memset(game->spectrum.memory, 0xC7, ROM_SIZE); /* RST 0: a call there never comes back */
    play_through(game, expect_unhurt);
    cr_assert(game->ending);
    cr_expect_eq(game->scene.status.delivered, game->scene.status.wanted);
    g_autoptr(GArray) rooms = rooms_decode(&broomhold, game->spectrum.memory);
    cr_expect_geq(rooms->len, 16);
    for (guint i = 0; i < rooms->len; i++) {
        const uint8_t id = g_array_index(rooms, Room, i).id;
        cr_expect(room_set_has(game->scene.visited, id), "room 0x%02X is not visited", id);
    }
    run_frames(game, 0, 50 * 5);
    cr_expect(game->ending, "the ending and the credits take a while");
    run_frames(game, 0, 50 * 55);
    cr_expect(!game->ending && game->mode == GAME_ON_SCREEN, "and then comes the title");
}

/* A room's fade and a part's fanfare stop the game on purpose. */
static void expect_ten_ticks_in_a_second(const Game *game, int tick) {
    enum { TEN = 10 };
    static uint64_t times[TEN];
    static int unbroken;
    const uint64_t now = spectrum_now(&game->spectrum);
    unbroken = game->scene.cut || game->scene.events & DELIVERY ? -1 : unbroken + 1;
    cr_assert(unbroken < TEN || now - times[tick % TEN] < TSTATES_PER_SECOND, "in %s",
              game->scene.status.place);
    times[tick % TEN] = now;
}

Test(whole_game, never_falls_below_ten_ticks_a_second) {
    g_autofree Game *game = switch_on();
    play_through(game, expect_ten_ticks_in_a_second);
}

static void expect_no_stale_pixel(const Game *game, int tick) {
    if (tick % 40 == 0) {
        g_autofree Game *afresh = g_memdup2(game, sizeof *game);
        g_autofree Display *pictures = g_new0(Display, 2);
        afresh->spectrum.memory[label("dirty_count")] = UINT8_MAX;
        pilot_paint_tick(game, &pictures[0]);
        pilot_paint_tick(afresh, &pictures[1]);
        cr_expect(memcmp(pictures[0].colours, pictures[1].colours, sizeof pictures->colours) == 0,
                  "at tick %d, in %s", tick, game->scene.status.place);
    }
}

Test(whole_game, drawing_only_what_changes_gives_the_same_as_drawing_everything) {
    g_autofree Game *game = switch_on();
    play_through(game, expect_no_stale_pixel);
}

Test(whole_game, begins_alike_from_the_name_the_snapshot_and_the_tape) {
    need_program("jq");
    expect_count("for game in broomhold '" GAME_BUILD "/broomhold.sna' '" GAME_BUILD
                 "/broomhold.tap'; do filmation trace \"$game\" --rom " OPENSE_ROM " --keys '" KEYS
                 "' --ticks 200 | jq -c 'del(.tstates)' > trace; "
                 "grep -q 0x45 trace && cksum < trace; done | uniq -c | awk '{print $1}'",
                 3);
}
