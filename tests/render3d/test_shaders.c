/* Mesa forgives what other drivers do not, so the shaders go through Khronos's own compiler. */
#include "render3d/assets.h"
#include "render3d/gl/program.h"
#include "tests/support/command.h"

#include <criterion/criterion.h>

TestSuite(shaders, .init = scratch_enter, .fini = scratch_leave);

/* The names that its conditions test, apart from those of the stages. */
static GPtrArray *options_of(const char *name) {
    g_autofree char *source = program_source(name, "", GL_VERTEX_SHADER);
    g_autoptr(GRegex) tested =
        g_regex_new("(?:#ifn?def |defined\\()(?!VERTEX|FRAGMENT)(\\w+)", 0, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    GPtrArray *options = g_ptr_array_new_with_free_func(g_free);
    for (g_regex_match(tested, source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, nullptr)) {
        g_autofree char *option = g_match_info_fetch(match, 1);
        if (!g_ptr_array_find_with_equal_func(options, option, g_str_equal, nullptr)) {
            g_ptr_array_add(options, g_steal_pointer(&option));
        }
    }
    return options;
}

static void write_variant(const char *name, const GPtrArray *options, unsigned chosen) {
    g_autoptr(GString) defines = g_string_new("");
    for (guint i = 0; i < options->len; i++) {
        if (chosen >> i & 1) {
            g_string_append_printf(defines, "#define %s\n", (char *)options->pdata[i]);
        }
    }
    for (int vertex = 0; vertex < 2; vertex++) {
        g_autofree char *path = g_strdup_printf("%s-%u.%s", name, chosen, vertex ? "vert" : "frag");
        g_autofree char *source =
            program_source(name, defines->str, vertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        cr_assert(g_file_set_contents_full(path, source, -1, 0, 0600, nullptr));
    }
}

Test(shaders, pass_glslang_with_every_set_of_options) {
    need_program("glslangValidator");
    g_auto(GStrv) files = asset_list("shaders");
    int variants = 0;
    for (char **file = files; *file; file++) {
        *strchr(*file, '.') = '\0';
        g_autoptr(GPtrArray) options = options_of(*file);
        for (unsigned chosen = 0; !g_str_equal(*file, "common") && chosen < 1U << options->len;
             chosen++, variants++) {
            write_variant(*file, options, chosen);
        }
    }
    cr_expect_gt(variants, 64);
    g_free(shell_ok("glslangValidator --quiet *.vert *.frag"));
}
