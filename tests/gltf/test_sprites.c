/* The `sprites` command. */
#include "tests/support/command.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>
#include <stb_image.h>

static void set_up() {
    scratch_enter();
    link_real_file(PUBLIC_Z80, "game.z80");
}

TestSuite(sprite_files, .init = set_up, .fini = scratch_leave);

typedef struct {
    int width, height;
    uint8_t *pixels; /* grey and alpha */
} Picture;

static Picture load(const char *prefix, int graphic) {
    g_autofree char *path = g_strdup_printf("out/%s-%03d.png", prefix, graphic);
    Picture picture;
    picture.pixels = stbi_load(path, &picture.width, &picture.height, nullptr, 2);
    cr_assert(picture.pixels, "%s", path);
    return picture;
}

/* 0 where it is clear, 1 for black and 2 for white. */
static int shade_at(const Picture *picture, int x, int y) {
    const uint8_t *pixel = picture->pixels + (ptrdiff_t)2 * (y * picture->width + x);
    return pixel[1] ? 1 + (pixel[0] > 0) : 0;
}

Test(sprite_files, the_index_lists_every_file_and_the_shared_pictures) {
    need_program("jq");
    g_free(shell_ok(
        "filmation sprites game.z80 -o new/out && cd new/out && jq -e '"
        "(.sprites | map(.graphic) == [range(2; 188)]) and "
        "(.sprites[5] | .kind == \"block\" and .size == [32, 28] and "
        ".same_picture == [54, 55, 62, 91, 143]) and "
        "(.walls | map(.graphic) == [range(10; 16), 128, 129, 130]) and "
        "(.walls | map(select(.runs == \"east\").graphic) == [14])' index.json && "
        "test \"$(jq -r '\"index.json\", .sheet, (.sprites + .walls)[].file' index.json | sort)\" "
        "= \"$(ls -A | sort)\""));
}

/* Whether the screen shows the whole picture with its top left there. */
static bool screen_shows(const Picture *screen, const Picture *sprite, int left, int top) {
    bool same = true;
    for (int i = 0; same && i < sprite->width * sprite->height; i++) {
        const int x = i % sprite->width;
        const int y = i / sprite->width;
        const int shade = shade_at(sprite, x, y);
        same = shade == 0 || shade == shade_at(screen, left + x, top + y);
    }
    return same;
}

Test(sprite_files, a_block_is_as_the_game_draws_it_and_clear_around) {
    g_free(shell_ok("filmation sprites game.z80 -o out && filmation render game.z80 --room 88 "
                    "--look spectrum --size 256x192 -o out/screen-000.png"));
    const Picture screen = load("screen", 0);
    const Picture block = load("sprite", 7);
    int found = 0;
    for (int top = 0; top + block.height <= screen.height; top++) {
        for (int left = 0; left + block.width <= screen.width; left++) {
            found += screen_shows(&screen, &block, left, top);
        }
    }
    cr_expect(found >= 1 && found <= 8, "the room has 8 blocks, and %d were found", found);
    cr_expect_eq(shade_at(&block, 0, 0), 0);
    g_free(screen.pixels);
    g_free(block.pixels);
}

/* Counts the white pixels, and those of them that have a white one to their right. */
static void count_white(const char *prefix, int graphic, int counts[2]) {
    const Picture picture = load(prefix, graphic);
    for (int i = 0; i < picture.width * picture.height; i++) {
        const int x = i % picture.width;
        const int y = i / picture.width;
        const bool white = shade_at(&picture, x, y) == 2;
        counts[0] += white;
        counts[1] += white && x + 1 < picture.width && shade_at(&picture, x + 1, y) == 2;
    }
    g_free(picture.pixels);
}

Test(sprite_files, walls_lose_nothing_and_their_bricks_lie_level) {
    g_free(shell_ok("filmation sprites game.z80 -o out"));
    for (int graphic = 10; graphic <= 15; graphic++) {
        int slanted[2] = {};
        int level[2] = {};
        count_white("sprite", graphic, slanted);
        count_white("wall", graphic, level);
        cr_expect_eq(level[0], slanted[0]);
        cr_expect_gt(level[1], slanted[1], "graphic %d", graphic);
    }
}

Test(sprite_files, a_save_with_flipped_sprites_gives_the_same_files) {
    g_autofree Game *game = start_real_game();
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    visit_room(game, 0x6D);
    for (int tick = 0; tick < 20; tick++) {
        run_ticks(game, random_play_keys(random), 1);
    }
    save_machine("save.szx", &game->spectrum);
    g_free(shell_ok("filmation sprites game.z80 -o a && filmation sprites save.szx -o b && "
                    "diff -r a b"));
}

Test(sprite_files, the_game_is_not_overwritten) {
    g_free(shell_ok("mkdir in && cp game.z80 in/sheet.png"));
    expect_failure(1, "also an input", "filmation sprites in/sheet.png -o in");
    g_free(shell_ok("cmp game.z80 in/sheet.png && test $(ls -A in) = sheet.png"));
}

Test(sprite_files, a_failure_leaves_nothing) {
    g_autofree Spectrum *other = new_spectrum();
    save_machine("other.szx", other);
    expect_failure(1, "other.szx", "filmation sprites other.szx -o out");
    /* The sheet is the first file that is too big for this limit. */
    expect_failure(1, "sheet.png: cannot be written",
                   "trap '' XFSZ; ulimit -f 16; filmation sprites game.z80 -o out");
    cr_assert_not(g_file_test("out", G_FILE_TEST_EXISTS));
    expect_failure(1, "file: cannot be written", "touch file; filmation sprites game.z80 -o file");
    expect_failure(1, "index.json: cannot be written",
                   "mkdir -p out/index.json; filmation sprites game.z80 -o out");
    g_free(shell_ok("test $(ls -A out) = index.json"));
}
