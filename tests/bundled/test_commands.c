/* The commands that read and run a game, as a user with no other game types them. */
#include "tests/bundled/keep.h"
#include "tests/support/command.h"

#include <criterion/criterion.h>

#define BUILT "'" BUILD_FOLDER "/snapshots/broomhold/broomhold'"

TestSuite(commands, .init = keep_set_up, .fini = scratch_leave);

Test(commands, info_knows_it_by_name_and_as_a_snapshot_under_opense) {
    g_autofree char *rooms = g_strdup_printf("rooms:   %d\n", keep_count_maps());
    expect_output("filmation info broomhold", rooms);
    expect_output("filmation info broomhold", "OpenSE");
    expect_output("filmation info broomhold", "not in a room");
    expect_output("cp " BUILT ".sna nameless && filmation info nameless", "Broomhold (broomhold)");
    expect_failure(1, "no copy of Knight Lore", "filmation info knight-lore");
}

/* The pitch of some sixteen-bit samples, from how often they cross zero. */
static double pitch_of(const int16_t *samples, int count, int rate) {
    int rises = 0;
    for (int i = 1, low = 0; i < count; i++) {
        rises += low && samples[i] > 1000;
        low = samples[i] < -1000 || (low && samples[i] <= 1000);
    }
    return (double)rises * rate / count;
}

Test(commands, run_shows_the_title_and_plays_its_tune) {
    enum { RATE = 44100, HEADER = 44, WINDOW = RATE / 10 };
    g_free(shell_ok("filmation run broomhold --frames 100 --screen title.png --wav title.wav"));
    g_auto(Snap) title = snap_read("title.png");
    cr_expect(title.width == 256 && title.height == 192);
    cr_expect_gt(snap_count_hue(&title, (Region){0, 85, 100, 100}, 1), 200, "the green prompt");

    g_autoptr(GBytes) wav = read_file("title.wav");
    const int16_t *samples = (const int16_t *)g_bytes_get_data(wav, nullptr) + HEADER / 2;
    const int count = (int)(g_bytes_get_size(wav) - HEADER) / 2;
    cr_expect_float_eq(count, 100.0 * 69888 / 3500000 * RATE, 5);
    int first = 0;
    while (first < count - WINDOW && samples[first] > -1000) {
        first++;
    }
    double highest = 0; /* of short stretches, since she is drawn between them in silence */
    for (int i = first; i < MIN(first + 2 * WINDOW, count - WINDOW); i += WINDOW / 10) {
        highest = MAX(highest, pitch_of(samples + i, WINDOW / 2, RATE));
    }
    cr_expect_float_eq(highest, 293.7, 25, "tunes.txt begins on D4, not %.0f Hz", highest);
}

Test(commands, run_takes_keys_and_goes_on_from_its_own_save) {
    g_free(shell_ok("printf '30 0\\n40\\n' > start.keys && "
                    "filmation run broomhold --frames 200 --keys start.keys --save half.szx && "
                    "filmation run half.szx --frames 50 --save halves.szx && "
                    "filmation run broomhold --frames 250 --keys start.keys --save whole.szx && "
                    "cmp halves.szx whole.szx"));
    expect_output("filmation info whole.szx | grep ^state", "0x42");
}

Test(commands, rooms_lists_what_the_maps_hold_in_every_format) {
    g_free(shell_ok("filmation rooms broomhold --format json > rooms.json"));
    expect_count("jq .summary.rooms rooms.json", keep_count_maps());
    g_free(shell_ok("grep -c '<object .*gid=' " KEEP_MAPS "*.tmx | sed 's/.*://' | sort -n > maps; "
                    "jq '.rooms[] | [.objects[] | select(.cell)] | length' rooms.json | sort -n | "
                    "diff - maps"));
    expect_json("cat rooms.json", "[.[0].rooms[] | select(.start).id] == [\"0x42\"]");
    expect_json("cat rooms.json", "[.[0].rooms[] | .id as $id | .exits[] | [$id, .to]] | "
                                  "length > 30 and sort == (map(reverse) | sort)");
    g_free(shell_ok("jq -r '.rooms[] | .id as $id | .objects[] | [$id, .slot, .graphic, .kind] + "
                    ".position | join(\",\")' rooms.json > rows && filmation rooms broomhold "
                    "--format csv | sed 1d | cut -d, -f1-7 | diff - rows"));
    expect_output("filmation rooms broomhold", " 1  perch\n");
    g_free(
        shell_ok("filmation rooms broomhold | grep -x 'In all: rooms [0-9]*, objects [0-9]*\\.'"));
    need_program("/usr/bin/jsonschema");
    g_free(shell_ok("/usr/bin/jsonschema '%s/docs/rooms.schema.json' < rooms.json", SOURCE_FOLDER));
}

Test(commands, trace_follows_her_through_a_jump_a_throw_and_the_door) {
    g_free(shell_ok("printf '2 Q\\n10\\n24 W\\n26\\n40 A\\n' > walk.keys && "
                    "filmation trace broomhold --ticks 80 --keys walk.keys > trace.json"));
    expect_json("cat trace.json", "map(.tick) == [range(1; 81)] and .[0].health == 6 and "
                                  ".[0].player == {form: \"witch\", facing: \"east\", "
                                  "position: [128, 128, 128]}");
    expect_json("cat trace.json", ".[:24] | map(.player.position[2]) | max > 140 and last == 128");
    expect_json("cat trace.json", "[.[].objects[] | select(.kind == \"fireball\").position[0]] | "
                                  "length > 3 and . == unique");
    expect_json("cat trace.json", "map(select(.events == [\"room-entered\"]).room) == "
                                  "[\"0x42\", \"0x43\"]");
    expect_json("filmation trace broomhold --ticks 1 --room 44",
                ".[0] | .room == \"0x44\" and any(.objects[]; .kind == \"spikes\")");
}

static Snap rendered(const char *options) {
    g_free(shell_ok("filmation render broomhold -o room.png %s", options));
    return snap_read("room.png");
}

Test(commands, render_draws_each_look_and_the_tick_that_is_asked_for) {
#define FLAT "--size 256x192 --camera original --quality fast --no-hud --look "
    g_auto(Snap) spectrum = rendered(FLAT "spectrum");
    g_auto(Snap) classic = rendered(FLAT "classic");
    g_auto(Snap) lit = rendered(FLAT "lit");
    cr_expect_gt(snap_count_hue(&spectrum, (Region){0, 75, 25, 95}, 0), 300, "its own hearts");
    spectrum.height = classic.height = lit.height = 152; /* which leaves out its panel */
    cr_expect_lt(snap_count_changes(&spectrum, &classic, nullptr), 256 * 152 / 50);
    cr_expect_gt(snap_count_changes(&spectrum, &lit, nullptr), 256 * 152 / 3);

    g_free(shell_ok("echo 0 A > walk.keys"));
    g_auto(Snap) walked = rendered(FLAT "spectrum --ticks 8 --keys walk.keys");
    walked.height = 152;
    cr_expect_gt(snap_count_changes(&spectrum, &walked, nullptr), 300);

    g_auto(Snap) full = rendered("--size 480x270");
    cr_expect(full.width == 480 && full.height == 270);
    cr_expect_gt(snap_count_hue(&full, hud_hearts, 0), 100);
    cr_expect_eq(snap_count_hue(&lit, hud_hearts, 0), 0);
}

Test(commands, models_measures_ours_and_the_users_own_and_draws_a_sheet) {
#define BLOCK_FIT "filmation models broomhold --model hold-block --quality fast "
#define AS_JSON " | awk '$1 + 0 { print $NF }'"
    expect_json(BLOCK_FIT "--cell 32 -o sheet.png" AS_JSON, "length > 0 and min > 0.95");
    g_auto(Snap) sheet = snap_read("sheet.png");
    cr_expect(sheet.width == 10 * 32 && sheet.height == 32);
    g_free(shell_ok("mkdir mine && printf 'material red #ff0000 glow 1\\nbox red 16 16 2\\n' > "
                    "mine/hold-block.model"));
    expect_json(BLOCK_FIT "--assets mine --cell 32 -o mine.png" AS_JSON, "max < 0.5");
    g_auto(Snap) mine = snap_read("mine.png");
    constexpr Region views = {20, 0, 100, 100};
    cr_expect(snap_count_hue(&sheet, views, 0) == 0 && snap_count_hue(&mine, views, 0) > 8 * 50);
}

Test(commands, bench_times_the_fullest_rooms_and_saves_its_last_frame) {
    g_free(shell_ok("filmation bench broomhold --size 160x90 --quality fast --camera top --shot "
                    "shot.png > bench.json"));
    expect_json("cat bench.json",
                ".[0] | [.game, .size, .quality, .camera] == [\"broomhold\", [160, 90], \"fast\", "
                "\"top\"] and (.renderer | length > 0) and .emulated_mhz > 3.5 and .quad_ms > 0 "
                "and .frames >= 4 * (.rooms | length) and (.frame_ms | 0 < .median and "
                ".median <= .p99 and .p99 <= .worst)");
    expect_json("{ cat bench.json; filmation rooms broomhold --format json; }",
                "(.[1].rooms | map({(.id): (.objects | map(select(.kind != \"keep-wall\")) | "
                "length)}) | add) as $things | .[0].rooms | length > 1 and "
                "map($things[.]) == ([$things[]] | sort | reverse)[:length]");
    g_auto(Snap) shot = snap_read("shot.png");
    cr_expect(shot.width == 160 && shot.height == 90);
    cr_expect_gt(snap_count_hue(&shot, (Region){0, 0, 50, 30}, 0), 5, "the hearts");
}
