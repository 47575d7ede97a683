#include "snapshots/broomhold/art/palette.h"

#include "render3d/assets.h"
#include "render3d/model/words.h"

#include <string.h>

/* INKS if the line names one that there is not. */
static Ink ink_of(const char *line) {
    static const char *const names[INKS] = {"shaded", "bright", "grey", "dark", "black", "hidden"};
    static const char mark[] = "# sprite: ";
    const char *note = strstr(line, mark);
    Ink ink = SHADED;
    while (note && ink < INKS && strcmp(note + strlen(mark), names[ink]) != 0) {
        ink++;
    }
    return ink;
}

/* The model has been parsed already, so its statements are known to be whole. */
static bool read_file(GArray *palette, const char *file, GPtrArray *included, GError **error) {
    g_autofree char *path = g_strconcat("models/", file, nullptr);
    g_autoptr(GBytes) text = asset_read(path);
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(text, nullptr), "\n", -1);
    bool read = true;
    for (int i = 0; read && lines[i]; i++) {
        Paint paint = {.ink = ink_of(g_strchomp(lines[i]))};
        g_autofree char **split = words_split(lines[i]);
        Words words = {file, i + 1, split, error};
        if (paint.ink == INKS) {
            read = words_fail(&words, "that is no ink of a sprite's; palette.h lists them");
        } else if (g_strcmp0(split[0], "include") == 0) {
            g_ptr_array_add(included, g_strdup(split[1]));
        } else if (g_strcmp0(split[0], "material") == 0) {
            words.next += 2;
            read = words_colour(&words, &paint.colour);
            g_array_append_val(palette, paint);
        }
    }
    return read;
}

bool palette_read(GArray *palette, const char *file, GError **error) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(files, g_strdup(file));
    bool read = true;
    for (guint i = 0; read && i < files->len; i++) {
        read = read_file(palette, files->pdata[i], files, error);
    }
    return read;
}

/* A worn bevel has a colour of its own, and goes with the first material. */
const Paint *palette_find(const GArray *palette, const Material *material) {
    for (guint i = 0; i < palette->len; i++) {
        const Paint *paint = &g_array_index(palette, Paint, i);
        if (glms_vec3_eqv(paint->colour, material->colour)) {
            return paint;
        }
    }
    return &g_array_index(palette, Paint, 0);
}
