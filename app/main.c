#include "app/commands/commands.h"
#include "app/progress.h"
#include "hook/profile.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static const Command commands[] = {
    {"play", PLAY, "[GAME]", "Play in a window. F1 there is help.", command_play},
    {"info", INFO, "GAME", "Say what a file holds, and which ROM is in use.", command_info},
    {"run", RUN, "GAME --frames N", "Run any 48K program, and save its state, screen or sound.",
     command_run},
    {"rooms", ROOMS, "GAME", "List the rooms and their objects.", command_rooms},
    {"trace", TRACE, "GAME --ticks N", "Print every object at each tick, as lines of JSON.",
     command_trace},
    {"render", RENDER, "GAME -o FILE.png", "Draw a room.", command_render},
    {"sprites", SPRITES, "GAME -o DIR", "Save every sprite and wall texture, with a contact sheet.",
     command_sprites},
    {"map", MAP, "GAME -o FILE", "Draw the castle as one .png, or as an .html atlas.", command_map},
    {"export", EXPORT, "GAME -o FILE",
     "Save a room or the castle as a .glb model, or a Tiled .world.", command_export},
    {"import", IMPORT, "FILE.world --into GAME -o FILE.szx",
     "Put a castle edited in Tiled into a new snapshot.", command_import},
    {"models", MODELS, "GAME", "Show each model beside its sprite, and say how well it fits.",
     command_models},
};

static void print_help() {
    puts("Plays Knight Lore in 3D, and reads its data.\n\nUsage:");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        printf("  filmation %s %s\n      %s\n", commands[i].name, commands[i].usage,
               commands[i].summary);
    }
    puts("\nGAME is a snapshot or a tape, zipped or not, or knight-lore to look in the games "
         "folder.\n"
         "With no command, it plays. `filmation COMMAND --help` lists a command's options.");
}

static const Command *command_named(const char *name) {
    for (size_t i = 0; name && i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(commands[i].name, name) == 0) {
            return &commands[i];
        }
    }
    return nullptr;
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
