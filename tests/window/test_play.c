/* Plays as a new user would. Each step waits for its result, so a slow machine only takes longer.
 */
#include "tests/support/command.h"
#include "tests/support/inputs.h"
#include "tests/support/tune.h"
#include "tests/window/desktop.h"

#include <criterion/criterion.h>

TestSuite(window, .init = desktop_open, .fini = desktop_close);

enum { POLLS = 600, POLL_MICROSECONDS = 100000 };

static int count_colour(const uint8_t *shot, uint32_t hex) {
    int count = 0;
    for (const uint8_t *pixel = shot; pixel < shot + 3 * DESKTOP_PIXELS; pixel += 3) {
        count += (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == hex;
    }
    return count;
}

static int count_changed(const uint8_t *left, const uint8_t *right) {
    int count = 0;
    for (int i = 0; i < DESKTOP_PIXELS; i++) {
        count += abs(left[3 * i + 1] - right[3 * i + 1]) > 12;
    }
    return count;
}

/* Waits for the screen to have from `least` to `most` pixels of a Spectrum colour. */
static void await_colour(const char *name, uint32_t hex, int least, int most) {
    for (int poll = 0; poll < POLLS; poll++, g_usleep(POLL_MICROSECONDS)) {
        g_autofree uint8_t *shot = desktop_shot(name);
        if (count_colour(shot, hex) >= least && count_colour(shot, hex) <= most) {
            return;
        }
    }
    cr_assert_fail("\"%s\" never showed", name);
}

/* Does something, and waits for a tenth of the screen to change. */
static void expect_new_view(const char *name, const char *action) {
    g_autofree uint8_t *before = desktop_shot(name);
    xdotool(action);
    for (int poll = 0; poll < POLLS; poll++, g_usleep(POLL_MICROSECONDS)) {
        g_autofree uint8_t *shot = desktop_shot(name);
        if (count_changed(before, shot) > DESKTOP_PIXELS / 10) {
            return;
        }
    }
    cr_assert_fail("`%s` changed nothing", action);
}

Test(window, a_game_is_started_walked_jumped_lost_and_turned_into_a_wolf) {
    link_real_file(PUBLIC_SNA, "game");
    desktop_play("game --quality fast");
    xdotool("key 0"); /* during the tune, which always gives the same first room */
    await_tick("\"kind\": \"man\"");
    await_title("room 0x2F, room camera");
    g_free(desktop_shot("start"));

    xdotool("key Down");
    await_tick("\"player\": {\"form\": \"man\", \"facing\": \"south\"");
    xdotool("keydown space");
    await_tick(", 156]}, \"objects\""); /* the top of a high jump */
    g_free(desktop_shot("jump"));
    xdotool("keyup space keydown s");
    await_tick("\"room\": \"0x1F\"");
    await_tick("death-sparkle");
    xdotool("keyup s");
    g_free(desktop_shot("death"));
    await_tick("\"room\": \"0x1F\", \"lives\": 3");

    for (const char **camera =
             (const char *[]){"original", "top", "side", "chase", "first-person", "room", nullptr};
         *camera; camera++) {
        expect_new_view(*camera, "key Tab");
        g_autofree char *title = g_strdup_printf("0x1F, %s camera", *camera);
        await_title(title);
    }
    expect_new_view("orbit",
                    "mousemove 300 200 mousedown 1 mousemove 400 200 mousemove 560 210 mouseup 1");

    await_tick("transformation");
    await_tick("\"kind\": \"wolf\"");
    expect_new_view("wolf", "key bracketright");
    xdotool("key F2 F2");
    await_colour("spectrum", 0xFF00FF, 5000, DESKTOP_PIXELS);
    g_autofree char *said = desktop_quit();
    cr_expect_str_eq(said, "filmation: there is no sound device, so the game is silent.\n");
}

Test(window, the_common_z80_goes_from_its_loading_screen_to_a_room_with_sound) {
    link_real_file(PUBLIC_Z80, "game");
    g_free(shell_ok("printf "
                    "'[general]\\nchannels=stereo\\nsample-type=int16\\nfrequency=48000\\n[wave]"
                    "\\nfile=heard.wav\\n' > alsoft.conf"));
    g_setenv("ALSOFT_CONF", "alsoft.conf", TRUE);
    g_setenv("ALSOFT_DRIVERS", "wave", TRUE);
    desktop_play("game");
    await_colour("loading", 0x00FFFF, 1000, DESKTOP_PIXELS);
    expect_new_view("menu", "key Return");
    /* Six seconds of the tune. */
    g_free(shell_ok("end=$(($(stat -c %%s heard.wav) + 6 * 192000)); timeout 60 sh -c "
                    "\"while [ \\$(stat -c %%s heard.wav) -lt $end ]; do sleep 0.1; done\""));
    xdotool("key 0");
    await_tick("\"kind\": \"man\"");
    xdotool("keydown a");
    await_tick("\"facing\": \"west\", \"position\": [119, 128, 128]");
    xdotool("keyup a");
    g_autofree char *said = desktop_quit();
    cr_expect_str_empty(said, "%s", said);

    g_autoptr(GBytes) wav = read_file("heard.wav");
    const int16_t *samples = g_bytes_get_data(wav, nullptr);
    expect_menu_tune(samples + 34, g_bytes_get_size(wav) / 4 - 17, 2, 48000); /* past the header */
}

Test(window, another_program_shows_its_screen_takes_keys_and_fits_the_window) {
    /* For ever, copy the keys A to D to the border. */
    g_autofree Spectrum *spectrum =
        NEW_PROGRAM(0x3E, 0xFD, 0xDB, 0xFE, 0xE6, 0x07, 0xD3, 0xFE, 0x18, 0xF6);
    save_machine("other.szx", spectrum);
    desktop_play("other.szx");
    await_colour("white", 0xD7D7D7, DESKTOP_PIXELS / 2, DESKTOP_PIXELS);
    xdotool("keydown a");
    await_colour("yellow", 0xD7D700, DESKTOP_PIXELS / 2, DESKTOP_PIXELS);
    xdotool("search --name filmation windowsize --sync 320 360");
    await_colour("resized", 0xD7D700, 320 * 360 - 256 * 192, 320 * 360 - 256 * 192);
    g_free(desktop_quit());
    expect_failure(1, "OpenGL 3.3 is not available",
                   "MESA_GL_VERSION_OVERRIDE=2.1 filmation other.szx");
}

Test(window, offers_the_games_then_saves_on_quitting_and_offers_to_continue) {
    g_free(shell_ok("mkdir -p filmation/games"));
    link_real_file(PUBLIC_SNA, "filmation/games/mine");
    desktop_play("");
    await_title("Games");
    xdotool("mousemove 320 199 sleep 0.5 click 1");
    await_title("Knight Lore");
    xdotool("key 0");
    await_tick("\"kind\": \"man\"");
    xdotool("keydown Down");
    await_tick("\"room\": \"0x1F\"");
    xdotool("keyup Down");
    g_free(desktop_quit());
    desktop_play("filmation/games/mine");
    xdotool("key Return");
    await_tick("\"room\": \"0x1F\"");
    g_free(desktop_quit());
}

Test(window, escape_stops_the_ticks_and_f12_saves_the_picture) {
    link_real_file(PUBLIC_SNA, "game");
    g_setenv("HOME", ".", TRUE);
    desktop_play("game --room 44 --quality fast");
    await_tick("\"kind\": \"man\"");
    expect_new_view("pause", "key Escape");
    g_free(shell_ok("cp trace held; xdotool key F12; sleep 1; cmp trace held"));
    g_autofree char *next = shell_ok("printf '{\"tick\": %%d,' $(($(wc -l < held) + 1))");
    xdotool("key Return");
    await_tick(next);
    g_autofree char *said = desktop_quit();
    cr_expect(strstr(said, "saved ./filmation-"), "%s", said);
    g_free(shell_ok("test -s filmation-*.png && filmation trace game --room 44 --ticks $(wc -l < "
                    "trace) | cmp - trace"));
}
