/* The commands' results, through the real program. */
#include "tests/support/command.h"
#include "tests/support/inputs.h"
#include "tests/support/tune.h"

#include <criterion/criterion.h>
#include <stb_image.h>

TestSuite(commands, .init = scratch_enter, .fini = scratch_leave);

/* A pixel of a PNG of that size, as 0xRRGGBB. */
static uint32_t png_pixel(const char *path, int width, int height, int x, int y) {
    int size[3] = {};
    g_autofree uint8_t *pixels = stbi_load(path, &size[0], &size[1], &size[2], 3);
    cr_assert(pixels && size[0] == width && size[1] == height, "%s is %dx%d", path, size[0],
              size[1]);
    const uint8_t *pixel = pixels + (y * width + x) * 3;
    return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

Test(commands, each_has_help_and_there_is_a_version) {
    expect_output("filmation --version", "filmation 0.");
    expect_output("filmation --help", "filmation trace");
    expect_count("for c in play info run rooms trace render sprites map export import; do "
                 "filmation $c --help; done | grep "
                 "-c -e --rom",
                 10);
}

Test(commands, run_works_on_any_program_and_takes_keys_by_frame) {
    /* For ever, copy the joystick to the first attribute. */
    g_autofree Spectrum *spectrum = NEW_PROGRAM(0xDB, 0x1F, 0x32, 0x00, 0x58, 0x18, 0xF9);
    save_machine("other.szx", spectrum);
    g_free(shell_ok(
        "printf '3 up\\n4 fire' > keys; for n in 3 4 5; do "
        "filmation run other.szx --frames $n --keys keys --screen $n.png --wav $n.wav; done"));
    cr_expect_eq(png_pixel("3.png", 256, 192, 0, 0), 0x000000);
    cr_expect_eq(png_pixel("4.png", 256, 192, 0, 0), 0x0000D7);
    cr_expect_eq(png_pixel("5.png", 256, 192, 0, 0), 0xD70000);
    g_autoptr(GBytes) wav = read_file("5.wav");
    cr_expect_float_eq((g_bytes_get_size(wav) - 44) / 2.0, 5 * 69888 / 3.5e6 * 44100, 2);
    expect_output("filmation info other.szx", "not recognised");
    expect_output("filmation info other.szx --rom " OPENSE_ROM, "OpenSE BASIC");
}

Test(commands, run_in_two_parts_is_run_in_one) {
    link_real_file(PUBLIC_SNA, "game");
    g_free(shell_ok(
        "echo 0 0 > keys && filmation run game --frames 300 --keys keys --save whole.szx && "
        "filmation run game --frames 211 --keys keys --save half.szx && "
        "filmation run half.szx --frames 89 --keys keys --save halves.szx && cmp whole.szx "
        "halves.szx"));
    expect_output("filmation info whole.szx", "in room 0x2F");
}

Test(commands, run_records_the_menu_tune_at_its_pitch) {
    link_real_file(PUBLIC_Z80, "game");
    g_free(shell_ok(
        "printf '0 Q\\n5' > keys; filmation run game --frames 300 --keys keys --wav tune.wav"));
    g_autoptr(GBytes) wav = read_file("tune.wav");
    const uint8_t *bytes = g_bytes_get_data(wav, nullptr);
    cr_assert_arr_eq(bytes + 8, "WAVEfmt \20\0\0\0\1\0\1\0\x44\xAC\0\0\x88\x58\1\0\2\0\20\0data",
                     32);
    expect_menu_tune((const int16_t *)(bytes + 44), (g_bytes_get_size(wav) - 44) / 2, 1, 44100);
}

Test(commands, trace_goes_on_from_a_save_and_takes_keys_by_tick) {
    g_autofree Game *game = start_real_game();
    save_machine("saved.szx", &game->spectrum);
    g_autofree char *text =
        shell_ok("printf '0 A\\n2' > keys; filmation trace saved.szx --ticks 2 --keys keys");
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    cr_assert_eq(g_strv_length(lines), 3);
    const uint64_t opened = spectrum_now(&game->spectrum);
    run_ticks(game, KEY_BIT(KEY_A), 1);
    g_autofree char *start = g_strdup_printf(
        "{\"tick\": 1, \"tstates\": %d, \"seconds\": 0.0625, \"room\": \"0x2F\", \"lives\": 4,",
        (int)(spectrum_now(&game->spectrum) - opened));
    cr_expect(g_str_has_prefix(lines[0], start), "%s", lines[0]);
    cr_expect(strstr(
        lines[0],
        "\"player\": {\"form\": \"man\", \"facing\": \"west\", \"position\": [125, 128, 128]}"));
    cr_expect(strstr(lines[1], "\"kind\": \"man\", \"position\": [122, 128, 128], \"size\": [5, 5, "
                               "23], \"mirrored\": false"));
    expect_failure(
        1, "keys, line 2: these keys would pause",
        "printf '0 A\\n5 A SPACE' > keys; filmation trace saved.szx --ticks 6 --keys keys");
    expect_count("filmation trace saved.szx --ticks 5 --keys keys | wc -l", 5);
}

Test(commands, trace_counts_on_through_a_game_over_the_same_at_both_paces) {
    link_real_file(PUBLIC_SNA, "game");
    g_free(shell_ok("echo 0 A > keys; for pace in steady original; do "
                    "filmation trace game --room 1F --ticks 300 --keys keys --pace $pace > $pace; "
                    "sed 's/\"seconds\": [0-9.]*//' $pace > $pace.rest; done; "
                    "cmp steady.rest original.rest && ! cmp steady original"));
    expect_output("head -1 steady", "\"room\": \"0x1F\", \"lives\": 4");
    expect_output("grep game-over steady", "\"lives\": 4");
    expect_output("tail -1 steady", "{\"tick\": 300,");
}

Test(commands, render_draws_each_camera_and_the_spectrums_screen) {
    link_real_file(PUBLIC_Z80, "game");
    expect_count(
        "for c in room original top side chase castle 'room --yaw 90' 'room --pitch 60' 'room "
        "--no-hud' 'room --ticks 60' 'room'; do "
        "filmation render game --room 88 --size 160x90 --quality fast --camera $c -o "
        "out.png && cksum out.png; "
        "done | sort -u | wc -l",
        10);
    cr_expect_gt(png_pixel("out.png", 160, 90, 80, 75), 0x303030, "the floor");
    g_free(
        shell_ok("filmation render game --room 0E --look spectrum --size 256x192 -o screen.png"));
    cr_expect_eq(png_pixel("screen.png", 256, 192, 2, 170), 0x00FFFF,
                 "a scroll, in the room's ink");
    cr_expect_eq(png_pixel("screen.png", 256, 192, 1, 170), 0x000000);
}

Test(commands, find_a_game_by_content_in_the_folder_and_in_wrappers) {
    g_free(shell_ok("mkdir -p filmation/games/folder; echo hello > filmation/games/README"));
    link_real_file(PUBLIC_SNA, "filmation/games/whatever");
    expect_output("filmation info Knight-Lore", "filmation/games/whatever");
    expect_output("gzip -c filmation/games/whatever > 'a (é).gz'; filmation info 'a (é).gz'",
                  "Knight Lore");
    expect_output("cat filmation/games/whatever | filmation info /dev/stdin", "Knight Lore");
    link_real_file(PUBLIC_Z80, "plain");
    expect_output("cp plain padded; truncate -s %128 padded; filmation info padded", "Knight Lore");
    g_autofree Spectrum *other = new_spectrum();
    save_machine("other.szx", other);
    expect_output("zip -q game.zip filmation/games/README other.szx filmation/games/whatever; "
                  "filmation info game.zip",
                  "Knight Lore");
}

Test(commands, prefer_the_users_48_rom) {
    g_free(shell_ok("mkdir -p filmation/games"));
    link_real_file("48.rom", "filmation/games/48.ROM");
    link_real_file(PUBLIC_Z80, "game");
    expect_output("filmation info game", "Sinclair 48K");
    expect_output("filmation trace game --ticks 20 | tail -1", "\"kind\": \"man\"");
}
