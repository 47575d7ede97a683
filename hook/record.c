#include "hook/record.h"

const RecordField record_fields[] = {
    {"Graphic", RECORD_GRAPHIC, 1, FIELD_GRAPHIC},
    {"Position", RECORD_POSITION, 3, FIELD_NUMBERS},
    {"Size", RECORD_SIZE, 3, FIELD_NUMBERS},
    {"Flags", RECORD_FLAGS, 1, FIELD_FLAGS},
    {"Room", RECORD_ROOM, 1, FIELD_ROOM},
    {"Velocity", RECORD_VELOCITY, 3, FIELD_SIGNED},
    {"State", 12, 6, FIELD_RAW},
    {"Anchor", RECORD_ANCHOR, 2, FIELD_SIGNED},
    {"Own", 20, 4, FIELD_RAW},
    {"Drawn", 24, 4, FIELD_NUMBERS},
    {"Before", 28, 4, FIELD_NUMBERS},
    {0},
};

char *record_hex(const uint8_t *bytes, int count) {
    GString *text = g_string_new("");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(text, "%s%02X", i ? " " : "", bytes[i]);
    }
    return g_string_free(text, FALSE);
}

char *record_field_meaning(const Profile *profile, const uint8_t *record,
                           const RecordField *field) {
    static const char *const flags[8] = {"doorway", "passable", "movable",  "doors",
                                         "redraw",  "erase",    "mirrored", "inverted"};
    const uint8_t *bytes = record + field->first;
    GString *text = g_string_new("");
    for (int i = 0; i < (field->form == FIELD_FLAGS ? 8 : field->count); i++) {
        const char *comma = text->len ? ", " : "";
        switch (field->form) {
        case FIELD_GRAPHIC:
            g_string_printf(text, "%d, %s", *bytes, profile_graphic(profile, *bytes)->kind);
            break;
        case FIELD_NUMBERS: g_string_append_printf(text, "%s%d", comma, bytes[i]); break;
        case FIELD_SIGNED: g_string_append_printf(text, "%s%d", comma, (int8_t)bytes[i]); break;
        case FIELD_ROOM: g_string_printf(text, "0x%02X", *bytes); break;
        case FIELD_FLAGS:
            if (*bytes >> i & 1) {
                g_string_append_printf(text, "%s%s", comma, flags[i]);
            }
            break;
        case FIELD_RAW: break;
        }
    }
    return g_string_free(text, FALSE);
}
