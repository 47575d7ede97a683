#include "app/commands/commands.h"
#include "app/commands/completion.h"
#include "app/progress.h"
#include "hook/profile.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static void print_help() {
    puts("Plays Knight Lore and its sister games in 3D, and reads their data.\n\nUsage:");
    for (const Command *command = commands; command < commands + command_count; command++) {
        printf("  filmation %s %s\n      %s\n", command->name, command->usage, command->summary);
    }
    puts("\nGAME is a snapshot or a tape, zipped or not, or the name of a game:");
    for (const Profile *const *profile = profiles; *profile; profile++) {
        printf("  %s", (*profile)->name);
    }
    puts("\nWith no command, it plays. `filmation COMMAND --help` lists a command's options.");
}

/* A bare word that is no file and no game was probably meant as a command. */
static bool is_mistyped_command(const char *word) {
    return word && word[0] != '-' && !strpbrk(word, "./") && !profile_named(word) &&
           !g_file_test(word, G_FILE_TEST_EXISTS);
}

static bool run(char **argv, GError **error) {
    const Command *named = command_named(argv[1]);
    if (g_strcmp0(argv[1], "--version") == 0) {
        puts("filmation " VERSION);
        return true;
    }
    if (g_strcmp0(argv[1], "--complete") == 0) {
        completion_print(argv + 2);
        return true;
    }
    if (argv[1] && g_strv_contains((const char *[]){"--help", "-h", "help", nullptr}, argv[1])) {
        print_help();
        return true;
    }
    if (!named && is_mistyped_command(argv[1])) {
        return fail_usage(error, "\"%s\" is not a command, a file or a game that is known",
                          argv[1]);
    }
    const Command *command = named ? named : &commands[0];
    g_autofree char *name = g_strconcat("filmation ", command->name, nullptr);
    g_set_prgname(name);
    g_auto(Options) options = {};
    return options_parse(&options, command, argv + (named != nullptr), error) &&
           command->run(&options, error);
}

int main(int, char **argv) {
    setlocale(LC_CTYPE, ""); /* for file names; numbers keep their C form */
    g_autoptr(GError) error = nullptr;
    /* A reader that has had enough, such as head, is no failure. */
    signal(SIGPIPE, SIG_IGN);
    if (run(argv, &error) && (fflush(stdout) != 0 || ferror(stdout)) && errno != EPIPE) {
        fail(&error, "the output could not be written (%s). Check that the disk has room",
             g_strerror(errno));
    }
    progress_end();
    if (!error) {
        return 0;
    }
    if (g_error_matches(error, APP_ERROR, APP_BAD_USAGE)) {
        say("%s. See `%s --help`.", error->message,
            g_get_prgname() ? g_get_prgname() : "filmation");
        return APP_BAD_USAGE;
    }
    say("%s.", error->message);
    return APP_FAILED;
}
