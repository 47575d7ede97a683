#include "tests/support/command.h"

#include "emu/formats/snapshot.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch[4096];

typedef struct {
    int status; /* the exit code, or -1 if a signal ended it */
    char *out, *err;
} Outcome;

static void outcome_clear(Outcome *outcome) {
    g_free(outcome->out);
    g_free(outcome->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

void scratch_enter() {
    g_snprintf(scratch, sizeof scratch, "%s/filmation-test-XXXXXX", g_get_tmp_dir());
    cr_assert(g_mkdtemp(scratch) && chdir(scratch) == 0);
    g_autofree char *path = g_strconcat(BUILD_FOLDER ":", g_getenv("PATH"), nullptr);
    g_setenv("PATH", path, TRUE);
    /* The user's own games, ROM, saves and settings stay out of it. */
    real_data_folder();
    g_setenv("XDG_DATA_HOME", scratch, TRUE);
    g_setenv("XDG_CONFIG_HOME", scratch, TRUE);
    g_unsetenv("DISPLAY");
    g_unsetenv("WAYLAND_DISPLAY");
}

void scratch_leave() {
    if (!scratch[0]) {
        return;
    }
    g_spawn_sync(nullptr, (char *[]){"rm", "-rf", scratch, nullptr}, nullptr, G_SPAWN_SEARCH_PATH,
                 nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
}

static Outcome run_line(const char *line) {
    Outcome outcome = {};
    int status = 0;
    cr_assert(g_spawn_sync(nullptr, (char *[]){"/bin/sh", "-c", (char *)line, nullptr}, nullptr, 0,
                           nullptr, nullptr, &outcome.out, &outcome.err, &status, nullptr));
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return outcome;
}

char *shell_ok(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_auto(Outcome) outcome = run_line(line);
    cr_assert_eq(outcome.status, 0, "`%s` gave %d: %s%s", line, outcome.status, outcome.out,
                 outcome.err);
    return g_steal_pointer(&outcome.out);
}

void expect_failure(int status, const char *words, const char *line) {
    g_auto(Outcome) outcome = run_line(line);
    cr_expect_eq(outcome.status, status, "`%s` gave %d: %s", line, outcome.status, outcome.err);
    cr_expect_str_empty(outcome.out, "`%s` printed %s", line, outcome.out);
    cr_expect(strstr(outcome.err, words), "`%s` said: %s", line, outcome.err);
    cr_expect_eq(strchr(outcome.err, '\n'), strrchr(outcome.err, '\n'), "`%s` said: %s", line,
                 outcome.err);
}

void skip_without(const char *what) {
    scratch_leave(); /* Criterion runs no .fini after a skip */
    cr_skip_test("%s is not there", what);
}

void need_program(const char *name) {
    char *path = g_find_program_in_path(name);
    const bool found = path != nullptr;
    g_free(path);
    if (!found) {
        skip_without(name);
    }
}

void link_real_file(const char *name, const char *link) {
    g_autofree char *path = real_file(name);
    cr_assert_eq(symlink(path, link), 0);
}

void write_file(const char *path, GBytes *bytes) {
    cr_assert(g_file_set_contents(path, g_bytes_get_data(bytes, nullptr),
                                  (gssize)g_bytes_get_size(bytes), nullptr));
}

GBytes *read_file(const char *path) {
    char *contents = nullptr;
    size_t length = 0;
    cr_assert(g_file_get_contents(path, &contents, &length, nullptr), "cannot read %s", path);
    return g_bytes_new_take(contents, length);
}

void save_machine(const char *path, const Spectrum *spectrum) {
    g_autoptr(GBytes) szx = snapshot_save(spectrum);
    write_file(path, szx);
}

void expect_output(const char *line, const char *words) {
    g_autofree char *output = shell_ok("%s", line);
    cr_expect(strstr(output, words), "`%s` printed:\n%.2000s", line, output);
}

void expect_count(const char *line, int count) {
    g_autofree char *output = shell_ok("%s", line);
    cr_expect_eq(strtol(output, nullptr, 10), count, "`%s` printed %s", line, output);
}

void expect_said(const char *line, const char *words) {
    g_autofree char *both = g_strconcat(line, " 2>&1", nullptr);
    expect_output(both, words);
}
