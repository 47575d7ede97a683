#include "app/vocabulary.h"

#include "hook/profile.h"

static void add_once(GPtrArray *words, const char *word) {
    if (word && !g_ptr_array_find_with_equal_func(words, word, g_str_equal, nullptr)) {
        g_ptr_array_add(words, (char *)word);
    }
}

Vocabulary vocabulary_of_games() {
    const Vocabulary vocabulary = {g_ptr_array_new(), g_ptr_array_new()};
    /* The renderer strikes these by itself. */
    add_once(vocabulary.poses, "classic");
    add_once(vocabulary.poses, "jump");
    for (const Profile *const *profile = profiles; *profile; profile++) {
        add_once(vocabulary.games, (*profile)->bare_graphic_names ? nullptr : (*profile)->name);
        for (const GraphicRun *run = (*profile)->runs; run->kind; run++) {
            add_once(vocabulary.poses, run->action);
            add_once(vocabulary.poses, run->gesture);
        }
    }
    return vocabulary;
}
