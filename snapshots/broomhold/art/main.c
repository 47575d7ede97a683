/* Makes Broomhold's pictures and tunes into assembly, as part of the build. It needs no display. */
#include "snapshots/broomhold/art/outputs.h"

#include <stdlib.h>

static const struct {
    const char *name;
    bool (*write)(GString *text, const char *folder, GError **error);
} outputs[] = {
    {"graphics.inc", write_equates}, {"sprites.asm", write_sprites}, {"font.asm", write_font},
    {"title.asm", write_title},      {"tunes.asm", write_tunes},
};

int main(int argc, char **argv) {
    if (argc != 3) {
        g_printerr("Usage: %s SOURCE-FOLDER OUTPUT-FOLDER\n", argv[0]);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        g_autoptr(GString) text =
            g_string_new("; Made by the build from snapshots/broomhold/art.\n");
        g_autofree char *path = g_build_filename(argv[2], outputs[i].name, nullptr);
        g_autoptr(GError) error = nullptr;
        if (!outputs[i].write(text, argv[1], &error) ||
            !g_file_set_contents(path, text->str, (gssize)text->len, &error)) {
            g_printerr("%s\n", error->message);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
