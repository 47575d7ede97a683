#include "tests/window/desktop.h"

#include "app/files/output.h"
#include "tests/support/command.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 120, POLL_MICROSECONDS = 5000 };

static GPid server, program;
static FILE *trace;

static GPid start(const char *line, int *output) {
    GPid pid = 0;
    cr_assert(g_spawn_async_with_pipes(nullptr, (char *[]){"/bin/sh", "-c", (char *)line, nullptr},
                                       nullptr, G_SPAWN_DO_NOT_REAP_CHILD, nullptr, nullptr, &pid,
                                       nullptr, output, nullptr, nullptr));
    return pid;
}

static int stop(GPid *pid) {
    int status = -1;
    if (*pid) {
        kill(*pid, SIGTERM);
        waitpid(*pid, &status, 0);
        *pid = 0;
    }
    return status;
}

static void start_server() {
    int output = -1;
    server = start(
        "exec Xvfb -displayfd 1 -screen 0 640x360x24 -fbdir . -nolisten tcp -noreset 2> /dev/null",
        &output);
    char display[16] = ":";
    FILE *number = fdopen(output, "r");
    g_assert(number);
    cr_assert(fgets(display + 1, sizeof display - 1, number), "Xvfb did not start");
    fclose(number);
    g_setenv("DISPLAY", g_strchomp(display), TRUE);
}

void desktop_open() {
    scratch_enter();
    g_setenv("ALSOFT_DRIVERS", "none", TRUE); /* never the tester's own speakers */
}

void desktop_close() {
    stop(&program);
    stop(&server);
    g_clear_pointer(&trace, fclose);
    scratch_leave();
}

void desktop_play(const char *arguments) {
    g_autofree char *line = g_strdup_printf(
        "exec filmation play --size 640x360 --trace trace %s > said 2>&1", arguments);
    if (!server) {
        start_server();
    }
    g_clear_pointer(&trace, fclose);
    trace = fopen("trace", "w+");
    program = start(line, nullptr);
    xdotool("search --sync --onlyvisible --name '. - filmation' windowfocus --sync");
}

char *desktop_quit() {
    const int status = stop(&program);
    char *said = shell_ok("cat said");
    cr_expect_eq(status, 0, "%s", said);
    return said;
}

void xdotool(const char *arguments) {
    g_free(shell_ok("timeout %d xdotool %s", PATIENCE_SECONDS, arguments));
}

void await_tick(const char *words) {
    const gint64 deadline = g_get_monotonic_time() + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC;
    g_autoptr(GString) line = g_string_new("");
    while (g_get_monotonic_time() < deadline) {
        const int next = fgetc(trace);
        if (next == EOF) {
            clearerr(trace);
            g_usleep(POLL_MICROSECONDS);
        } else if (next != '\n') {
            g_string_append_c(line, (char)next);
        } else if (strstr(line->str, words)) {
            return;
        } else {
            g_string_truncate(line, 0);
        }
    }
    cr_assert_fail("no tick had %s", words);
}

void await_title(const char *words) {
    g_autofree char *arguments = g_strdup_printf("search --sync --name '%s'", words);
    xdotool(arguments);
}

/* Xvfb keeps its screen in a file, which ends with the pixels, as blue, green, red and a spare. */
uint8_t *desktop_shot(const char *name) {
    g_autoptr(GBytes) file = read_file("Xvfb_screen0");
    const uint8_t *screen = (const uint8_t *)g_bytes_get_data(file, nullptr) +
                            g_bytes_get_size(file) - 4 * DESKTOP_PIXELS;
    uint8_t *rgb = g_malloc(3 * DESKTOP_PIXELS);
    for (int i = 0; i < 3 * DESKTOP_PIXELS; i++) {
        rgb[i] = screen[i / 3 * 4 + 2 - i % 3];
    }
    if (g_getenv("FILMATION_SHOTS")) {
        g_autofree char *path = g_strdup_printf("%s/%s.png", g_getenv("FILMATION_SHOTS"), name);
        cr_assert(output_png(path, rgb, DESKTOP_WIDTH, DESKTOP_HEIGHT, 3, nullptr));
    }
    return rgb;
}
