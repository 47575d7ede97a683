/* --assets and the models command, as a modder uses them. */
#include "tests/support/command.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>
#include <stb_image.h>

#define RENDER "filmation render game --room 88 --size 160x120 --quality fast"
#define WRITE_BLOCK "printf 'material m #ff0000\\nbox m 16 16 12 at 0 0 6' >"

static void set_up() {
    scratch_enter();
}

TestSuite(assets, .init = set_up, .fini = scratch_leave);

Test(assets, come_from_a_folder_or_a_zip_and_a_mistake_leaves_the_picture_as_it_was) {
    link_real_file(PUBLIC_SNA, "game");
    need_program("zip");
    g_free(shell_ok("mkdir -p mine/models mine/__MACOSX && " WRITE_BLOCK
                    " mine/models/Block.model && "
                    "echo litter > mine/__MACOSX/._Block.model && zip -qr mine.zip mine"));
    g_autofree char *quiet =
        shell_ok("(" RENDER " -o plain.png && " RENDER " -o folder.png --assets mine && " RENDER
                 " -o zip.png --assets mine.zip) 2>&1");
    cr_expect_str_empty(quiet);
    g_free(shell_ok("cmp folder.png zip.png && ! cmp -s folder.png plain.png"));

    g_autofree char *said = shell_ok("echo ' turn' >> mine/models/Block.model && " RENDER
                                     " -o broken.png --assets mine 2>&1");
    cr_expect_str_eq(said, "filmation: mine/models/Block.model, line 2: \"turn\" takes 3 numbers. "
                           "The built-in model is used.\n");
    g_free(shell_ok("cmp broken.png plain.png"));
    g_free(shell_ok("cp plain.png mine/stone.png"));
    expect_failure(1, "mine/stone.png: is also an input",
                   RENDER " -o mine/stone.png --assets mine");
    expect_failure(1, "nowhere: cannot be read", RENDER " -o a.png --assets nowhere");
}

Test(assets, the_models_command_measures_and_draws_them, .timeout = 300) {
    link_real_file(PUBLIC_SNA, "game");
    g_autofree char *table =
        shell_ok("mkdir mine && " WRITE_BLOCK " mine/table.model && "
                 "filmation models game --assets mine --quality fast --cell 24 -o sheet.png");
    cr_expect(g_regex_match_simple("^table +1 +0\\.[4-7]\\d\\d +0\\.\\d+ +12$", table,
                                   G_REGEX_MULTILINE, 0),
              "%s", table);
    cr_expect(g_regex_match_simple("^block +6 +(1\\.0|0\\.9)", table, G_REGEX_MULTILINE, 0), "%s",
              table);
    g_auto(GStrv) lines = g_strsplit(table, "\n", 0);
    int size[2];
    cr_assert(stbi_info("sheet.png", &size[0], &size[1], nullptr));
    cr_expect(size[0] == 10 * 24 && size[1] == 24 * ((int)g_strv_length(lines) - 2));
}
