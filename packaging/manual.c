/* Prints the manual page: manual TEMPLATE. The lines @SYNOPSIS@, @COMMANDS@ and @GAMES@ there are
 * filled in from the program's own tables. */
#include "app/commands/commands.h"
#include "app/files/input.h"
#include "base/text.h"
#include "hook/profile.h"

#include <stdio.h>

G_GNUC_PRINTF(1, 2) static void put_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autoptr(GString) line = g_string_new("");
    g_string_append_vprintf(line, format, arguments);
    va_end(arguments);
    g_string_replace(line, "-", "\\-", 0); /* or roff makes it a hyphen, which no shell takes */
    puts(line->str);
}

static void put_synopsis() {
    for (int i = 0; i < command_count; i++) {
        put_line(".B filmation %s\n%s [OPTION...]\n.br", commands[i].name, commands[i].usage);
    }
}

static void put_command(const Command *command) {
    put_line(".SS \"%s %s\"\n%s", command->name, command->usage, command->summary);
    OptionFacts option;
    for (int cursor = 0; options_describe(command, &cursor, &option);) {
        g_autofree char *help = option_help(&option);
        put_line(".TP\n\\fB%s--%s\\fR \\fI%s\\fR\n\\&%s.",
                 option.letter ? (char[]){'-', option.letter, ',', ' ', 0} : "", option.name,
                 option.value ? option.value : "", help);
    }
}

static void fill_in(const char *line) {
    if (g_str_equal(line, "@SYNOPSIS@")) {
        put_synopsis();
    } else if (g_str_equal(line, "@COMMANDS@")) {
        for (int i = 0; i < command_count; i++) {
            put_command(&commands[i]);
        }
    } else if (g_str_equal(line, "@GAMES@")) {
        for (const Profile *const *profile = profiles; *profile; profile++) {
            put_line(".BR %s %s", (*profile)->name, profile[1] ? "," : ".");
        }
    } else {
        g_autoptr(GString) text = g_string_new(line);
        g_string_replace(text, "@VERSION@", VERSION, 0);
        puts(text->str);
    }
}

int main(int argc, char **argv) {
    g_autoptr(GError) error = nullptr;
    g_autoptr(GBytes) template = input_read(argc > 1 ? argv[1] : "/dev/stdin", &error);
    g_auto(GStrv) lines = template ? text_lines(template) : nullptr;
    if (!lines) {
        say("%s.", error ? error->message : "the template is not plain text");
        return APP_FAILED;
    }
    for (char **line = lines; *line; line++) {
        fill_in(*line);
    }
    return fflush(stdout) != 0;
}
