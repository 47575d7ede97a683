/* Turns Broomhold's Tiled world into assembly: its room table, and each room's captions.
 *
 *     broomhold-rooms WORLD BARE.bin OUT.asm OUT.d
 *
 * BARE.bin is the game with no rooms, whose tables say what rooms can be made of. OUT.d lists the
 * files that were read, for the build. */
#include "app/files/input.h"
#include "app/tiled/document.h"
#include "app/tiled/reader.h"
#include "emu/spectrum.h"
#include "hook/rooms.h"
#include "snapshots/broomhold/interface/layout.h"

#include <string.h>

enum { BYTES_PER_LINE = 16 };

static bool load_program(const char *path, uint8_t *memory, GError **error) {
    g_autoptr(GBytes) program = input_read(path, error);
    if (!program) {
        return false;
    }
    if (g_bytes_get_size(program) > MEMORY_SIZE - BROOMHOLD_ENTRY) {
        return fail(error, "%s: is too big for a Spectrum. Take something out", path);
    }
    memcpy(memory + BROOMHOLD_ENTRY, g_bytes_get_data(program, nullptr), g_bytes_get_size(program));
    return true;
}

static void append_table(GString *text, const uint8_t *memory) {
    const Tables tables = profile_tables(&broomhold, memory);
    g_string_append(text, "room_table:");
    for (int i = 0; tables.rooms + i < tables.rooms_end; i++) {
        g_string_append_printf(text, "%s%d", i % BYTES_PER_LINE ? "," : "\n    db ",
                               memory[tables.rooms + i]);
    }
    g_string_append(text, "\nroom_table_end:\n");
}

/* The font runs from the space to Z, and the game shows small letters as capitals. */
static bool append_caption(GString *text, const json_t *map, const char *property, GError **error) {
    const char *given = json_string_value(document_property(map, property));
    const char *words = given ? given : "";
    g_string_append(text, "    db ");
    for (const char *letter = words; *letter; letter++) {
        if (*letter < ' ' || g_ascii_toupper(*letter) > 'Z' ||
            letter - words >= BROOMHOLD_CAPTION_LENGTH) {
            return fail(error,
                        "its `%s` cannot be shown. Keep to %d plain letters, digits and "
                        "punctuation marks",
                        property, BROOMHOLD_CAPTION_LENGTH);
        }
        g_string_append_printf(text, "%d,", *letter);
    }
    g_string_append_printf(text, "0 ; %s\n", words);
    return true;
}

/* The world has an entry for each of its maps, in their order. */
static bool append_captions(GString *text, const char *path, const World *world, GError **error) {
    g_autoptr(GPtrArray) read = g_ptr_array_new_with_free_func(g_free);
    json_auto_t *json = document_read(path, read, error);
    g_string_append_printf(text, "CAPTIONS equ %u\ncaptions:\n", world->entries->len);
    for (guint i = 0; json && i < world->entries->len; i++) {
        const json_t *listed = json_array_get(json_object_get(json, "maps"), i);
        g_autofree char *map_path = document_resolve(path, document_text(listed, "fileName"));
        json_auto_t *map = document_read(map_path, read, error);
        g_string_append_printf(text, "    db %d\n", g_array_index(world->entries, RoomEntry, i).id);
        if (!map || !append_caption(text, map, "name", error) ||
            !append_caption(text, map, "hint", error)) {
            g_prefix_error(error, "%s: ", map_path);
            return false;
        }
    }
    return json != nullptr;
}

static bool write_dependencies(const char *path, const char *target, const World *world,
                               GError **error) {
    g_autoptr(GString) text = g_string_new(target);
    g_string_append_c(text, ':');
    for (guint i = 0; i < world->paths->len; i++) {
        g_autoptr(GString) name = g_string_new(world->paths->pdata[i]);
        g_string_replace(name, " ", "\\ ", 0);
        g_string_append_printf(text, " %s", name->str);
    }
    g_string_append_c(text, '\n');
    return g_file_set_contents(path, text->str, -1, error);
}

static bool fill_table(uint8_t *memory, const char *path, const Legend *legend, const World *world,
                       GError **error) {
    const uint8_t start = memory[profile_tables(&broomhold, memory).starts];
    if (!room_entries_find(world->entries, start)) {
        return fail(error, "%s: has no room 0x%02X. Put a map there, or change `start_room`", path,
                    start);
    }
    g_autoptr(GBytes) table = room_table_encode(&legend->limits, world->entries, error);
    if (!table) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    room_table_write(&broomhold, memory, table);
    return true;
}

static bool convert(const char *path, const char *program, const char *output,
                    const char *dependencies, GError **error) {
    g_autofree uint8_t *memory = g_malloc0(MEMORY_SIZE);
    if (!load_program(program, memory, error)) {
        return false;
    }
    g_autofree Legend *legend = legend_new(&broomhold, memory);
    g_autoptr(World) world = world_read(path, legend, error);
    if (!world || !fill_table(memory, path, legend, world, error)) {
        return false;
    }
    for (guint i = 0; i < world->remarks->len; i++) {
        say("%s: warning: %s.", path, (const char *)world->remarks->pdata[i]);
    }
    g_autoptr(GString) text = g_string_new("; Made by the build from snapshots/broomhold/rooms.\n");
    append_table(text, memory);
    return append_captions(text, path, world, error) &&
           g_file_set_contents(output, text->str, -1, error) &&
           write_dependencies(dependencies, output, world, error);
}

int main(int argc, char **argv) {
    g_autoptr(GError) error = nullptr;
    if (argc != 5) {
        say("usage: broomhold-rooms WORLD BARE.bin OUT.asm OUT.d");
        return APP_BAD_USAGE;
    }
    if (!convert(argv[1], argv[2], argv[3], argv[4], &error)) {
        say("%s.", error->message);
        return APP_FAILED;
    }
    return 0;
}
