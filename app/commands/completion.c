#include "app/commands/completion.h"

#include "app/commands/commands.h"
#include "hook/profile.h"

#include <stdio.h>
#include <string.h>

static void offer(const char *typed, const char *prefix, const char *word, const char *meaning) {
    g_autofree char *whole = g_strconcat(prefix, word, nullptr);
    if (g_str_has_prefix(whole, typed)) {
        printf("%s\t%s\n", whole, meaning);
    }
}

static void offer_games(const char *typed, const char *prefix) {
    for (const Profile *const *profile = profiles; *profile; profile++) {
        offer(typed, prefix, (*profile)->name, (*profile)->title);
    }
}

static void offer_options(const Command *command, const char *typed) {
    puts("words");
    OptionFacts option;
    for (int cursor = 0; options_describe(command, &cursor, &option);) {
        offer(typed, "--", option.name, option.help);
    }
    offer(typed, "--", "help", "List the options");
}

/* False unless `before` is an option that takes a value. */
static bool offer_values(const Command *command, const char *before, const char *typed) {
    OptionFacts option;
    for (int cursor = 0; options_describe(command, &cursor, &option);) {
        g_autofree char *joined = g_strconcat("--", option.name, "=", nullptr);
        const bool is_joined = g_str_has_prefix(typed, joined);
        const bool follows =
            (g_str_has_prefix(before, "--") && g_str_equal(before + 2, option.name)) ||
            (option.letter && g_str_equal(before, ((char[]){'-', option.letter, 0})));
        if (option.value && (is_joined || follows)) {
            const char *prefix = is_joined ? joined : "";
            puts(option.is_path ? "files" : "words");
            for (int i = 0; !option.is_path && option.choices && option.choices[i]; i++) {
                offer(typed, prefix, option.choices[i], "");
            }
            if (g_str_equal(option.value, "GAME")) {
                offer_games(typed, prefix);
            }
            return true;
        }
    }
    return false;
}

void completion_print(char *const *words) {
    const guint count = g_strv_length((char **)words);
    const char *typed = count > 0 ? words[count - 1] : "";
    const Command *named = count > 1 ? command_named(words[0]) : nullptr;
    const Command *command = named ? named : &commands[0];
    if (offer_values(command, count > 1 ? words[count - 2] : "", typed)) {
        return;
    }
    if (typed[0] == '-') {
        offer_options(command, typed);
        if (count == 1) {
            offer(typed, "--", "version", "Print the version");
        }
        return;
    }
    puts("files");
    for (int i = 0; count <= 1 && i < command_count; i++) {
        offer(typed, "", commands[i].name, commands[i].summary);
    }
    if (command->bit != IMPORT) {
        offer_games(typed, "");
    }
}
