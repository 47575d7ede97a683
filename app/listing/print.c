#include "app/listing/rooms.h"

#include <string.h>

static json_int_t number_in(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

/* A room to a line. */
static void print_json(const json_t *listing) {
    const json_t *rooms = json_object_get(listing, "rooms");
    printf("{\"game\": \"%s\", \"rooms\": [", json_string_value(json_object_get(listing, "game")));
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        g_autofree char *line = json_dumps(json_array_get(rooms, i), 0);
        printf("%s\n%s", i ? "," : "", line);
    }
    g_autofree char *summary = json_dumps(json_object_get(listing, "summary"), JSON_SORT_KEYS);
    printf("\n], \"summary\": %s}\n", summary);
}

/* Not GLib's printf, which allocates: a castle's table has 50,000 cells. */
static void append_scalar(GString *text, const json_t *value) {
    if (json_is_integer(value)) {
        char digits[sizeof "-2147483648"];
        g_string_append_len(text, digits,
                            snprintf(digits, sizeof digits, "%d", (int)json_integer_value(value)));
    } else if (value) {
        g_string_append(text, json_is_string(value) ? json_string_value(value)
                              : json_is_true(value) ? "true"
                                                    : "false");
    }
}

/* A member as plain text: one item of a list or, with an index below 0, all of them. */
static void append_member(GString *text, const json_t *object, const char *key, int index) {
    const json_t *value = json_object_get(object, key);
    if (!json_is_array(value) || index >= 0) {
        append_scalar(text, index >= 0 ? json_array_get(value, (size_t)index) : value);
        return;
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        append_scalar(g_string_append(text, i ? " " : ""), json_array_get(value, i));
    }
}

static char *text_of(const json_t *object, const char *key) {
    GString *text = g_string_new("");
    append_member(text, object, key, -1);
    return g_string_free(text, FALSE);
}

enum { KIND_COLUMN = 2 };

/* A width below 0 is set to the left. The kinds' grows to fit the longest. */
static const struct {
    const char *heading, *key;
    int index, width;
} columns[] = {
    {"slot", "slot", -1, 4},
    {"graphic", "graphic", -1, 7},
    {"kind", "kind", -1, -15},
    {"x", "position", 0, 3},
    {"y", "position", 1, 3},
    {"z", "position", 2, 3},
    {"half_width", "size", 0, 10},
    {"half_depth", "size", 1, 10},
    {"height", "size", 2, 6},
    {"mirrored", "mirrored", -1, -8},
    {"background", "background", -1, 10},
    {"block_type", "block_type", -1, 10},
    {"cell_x", "cell", 0, 6},
    {"cell_y", "cell", 1, 6},
    {"cell_z", "cell", 2, 6},
    {"behaviour", "behaviour", -1, -1},
};

/* With no object, the headings. */
static void print_row(const char *first, const json_t *object, const char *last, Format format,
                      int kind_width) {
    g_autoptr(GString) line = g_string_new(first);
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        const size_t start = g_string_append(line, format == FORMAT_CSV ? "," : "  ")->len;
        if (object) {
            append_member(line, object, columns[i].key, columns[i].index);
        } else {
            g_string_append(line, columns[i].heading);
        }
        const int width = i == KIND_COLUMN ? MIN(columns[i].width, -kind_width) : columns[i].width;
        while (format != FORMAT_CSV && line->len < start + (size_t)ABS(width)) {
            g_string_insert_c(line, width < 0 ? -1 : (gssize)start, ' ');
        }
    }
    printf("%s%s%s\n", g_strchomp(line->str), *last ? "," : "", last);
}

static const char *string_in(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static void print_heading(const json_t *room, const char *item, int kind_width) {
    const json_t *size = json_object_get(room, "size");
    const json_t *exits = json_object_get(room, "exits");
    const json_t *charms = json_object_get(room, "charms");
    printf("Room %s: %s, %d x %d. Exits:", string_in(room, "id"),
           ink_name((uint8_t)number_in(room, "colour")),
           2 * (int)json_integer_value(json_array_get(size, 0)),
           2 * (int)json_integer_value(json_array_get(size, 1)));
    for (size_t i = 0; i < json_array_size(exits); i++) {
        const json_t *exit = json_array_get(exits, i);
        printf("%s %s to %s", i ? "," : "", string_in(exit, "side"), string_in(exit, "to"));
        if (number_in(exit, "z") != json_integer_value(json_array_get(size, 2))) {
            printf(" (raised, at z = %d)", (int)number_in(exit, "z"));
        }
        fputs(json_is_true(json_object_get(exit, "portcullis")) ? " (portcullis)" : "", stdout);
    }
    g_autofree char *backgrounds = text_of(room, "backgrounds");
    printf("\n  %d bytes at %s. Backgrounds: %s.%s\n", (int)number_in(room, "bytes"),
           string_in(room, "address"), backgrounds,
           json_is_true(json_object_get(room, "start")) ? " A game can start here." : "");
    for (size_t i = 0; i < json_array_size(charms); i++) {
        g_autofree char *place = text_of(json_array_get(charms, i), "position");
        printf("  A %s's home is at %s.\n", item, place);
    }
    print_row("", nullptr, "", FORMAT_TABLE, kind_width);
}

static void print_summary(const json_t *summary, const Profile *profile) {
    json_t *kinds = json_object_get(summary, "kinds");
    printf("In all: rooms %d, objects %d", (int)number_in(summary, "rooms"),
           (int)number_in(summary, "objects"));
    if (profile->homes.bytes) {
        printf(", %ss' homes %d", profile->words.item, (int)number_in(summary, "charms"));
    }
    puts(".");
    g_autoptr(GList) names = nullptr;
    for (void *each = json_object_iter(kinds); each; each = json_object_iter_next(kinds, each)) {
        names =
            g_list_insert_sorted(names, (void *)json_object_iter_key(each), (GCompareFunc)strcmp);
    }
    for (const GList *name = names; name; name = name->next) {
        printf("  %5d  %s\n", (int)number_in(kinds, name->data), (const char *)name->data);
    }
}

static int longest_kind(const json_t *listing) {
    json_t *kinds = json_object_get(json_object_get(listing, "summary"), "kinds");
    size_t longest = 0;
    for (void *each = json_object_iter(kinds); each; each = json_object_iter_next(kinds, each)) {
        longest = MAX(longest, strlen(json_object_iter_key(each)));
    }
    return (int)longest;
}

void room_listing_print(const json_t *listing, const Profile *profile, Format format) {
    const json_t *rooms = json_object_get(listing, "rooms");
    const bool csv = format == FORMAT_CSV;
    if (format == FORMAT_JSON) {
        print_json(listing);
        return;
    }
    const int kind_width = longest_kind(listing);
    if (csv) {
        print_row("room", nullptr, "room_address", format, 0);
    }
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        const json_t *room = json_array_get(rooms, i);
        const json_t *objects = json_object_get(room, "objects");
        if (!csv) {
            print_heading(room, profile->words.item, kind_width);
        }
        for (size_t j = 0; j < json_array_size(objects); j++) {
            print_row(csv ? string_in(room, "id") : "", json_array_get(objects, j),
                      csv ? string_in(room, "address") : "", format, kind_width);
        }
        fputs(csv ? "" : "\n", stdout);
    }
    if (!csv) {
        print_summary(json_object_get(listing, "summary"), profile);
    }
}
