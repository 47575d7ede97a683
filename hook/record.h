/* An object's live record, in words. All Filmation games lay it out alike. */
#pragma once

#include "hook/profile.h"

#include <glib.h>

static inline const uint8_t *record_of(const Profile *profile, const uint8_t *memory, int slot) {
    return memory + profile->at.objects + (ptrdiff_t)slot * RECORD_BYTES;
}

typedef enum {
    FIELD_GRAPHIC,
    FIELD_NUMBERS,
    FIELD_SIGNED,
    FIELD_FLAGS,
    FIELD_ROOM,
    FIELD_RAW
} FieldForm;

typedef struct {
    const char *name;
    uint8_t first, count;
    FieldForm form;
} RecordField;

/* They cover every byte, in order. Ends in a nullptr name. */
extern const RecordField record_fields[];

/* Such as "88 80 8C". The caller frees it. */
char *record_hex(const uint8_t *bytes, int count);

/* Such as "136, 128, 140"; empty where that depends on the kind of object. The caller frees it. */
char *record_field_meaning(const Profile *profile, const uint8_t *record, const RecordField *field);
