#include "app/files/keys_file.h"

#include <criterion/criterion.h>

static GArray *parse(const char *text, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return keys_file_parse("walk.keys", bytes, error);
}

Test(keys_file, reads_the_same_however_it_was_typed) {
    static const char *const texts[] = {
        "# walk, jump while walking, let go\n3 A\n12 A Q FIRE\n20\n",
        "\uFEFF3 a\r\n\r\n12\ta\tq  Fire \r\n20 # stop",
        "  3 A\r012 A+Q,FIRE\r20\r",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GArray) entries = parse(texts[i], nullptr);
        cr_assert_not_null(entries);
        for (uint64_t time = 0; time < 25; time++) {
            const KeySet walk = time >= 3 && time < 20 ? KEY_BIT(KEY_A) : 0;
            const KeySet jump = time >= 12 && time < 20 ? KEY_BIT(KEY_Q) | KEY_BIT(KEY_FIRE) : 0;
            cr_expect_eq(keys_at(entries, time), walk | jump);
        }
    }
}

Test(keys_file, names_the_line_of_a_mistake) {
    static const char *const cases[][2] = {
        {"0 A\r\n\r\n5 JUMP", "walk.keys, line 3: \"JUMP\" is not a key"},
        {"A 5", "walk.keys, line 1: \"A\" is not a time"},
        {"-1 A", "walk.keys, line 1: \"-1\" is not a time"},
        {"9 A\n4 Q", "walk.keys, line 2: time 4 is not after the one on line 1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = nullptr;
        cr_assert_null(parse(cases[i][0], &error));
        cr_expect(g_str_has_prefix(error->message, cases[i][1]), "%s", error->message);
    }
}
