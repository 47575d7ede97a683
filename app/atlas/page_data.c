#include "app/atlas/page_data.h"

#include "app/json_forms.h"
#include "hook/rooms.h"

static json_t *tags_of(const Chart *chart, unsigned signs) {
    json_t *tags = json_array();
    for (Sign sign = 0; sign < SIGN_COUNT; sign++) {
        if (signs >> sign & 1 && sign != SIGN_ROOM && sign != SIGN_DOOR) {
            json_array_append_new(tags, json_string(sign_words(chart->profile, sign).tag));
        }
    }
    return tags;
}

static void describe_exits(json_t *exits, const Chart *chart, const Room *room) {
    size_t index = 0;
    for (int i = 0; i < COMPASS_POINTS; i++) {
        const unsigned signs = chart_door_signs(chart, room, compass_clockwise(i));
        if (signs) {
            json_object_set_new(json_array_get(exits, index++), "signs", tags_of(chart, signs));
        }
    }
}

static json_t *charms_of(const Chart *chart, const Room *room) {
    json_t *places = json_array();
    for (guint i = 0; i < chart->homes->len; i++) {
        const CharmHome *home = &g_array_index(chart->homes, CharmHome, i);
        if (home->room == room->id) {
            json_array_append_new(places, json_of_triple(home->position));
        }
    }
    return places;
}

char *page_data(const Chart *chart) {
    json_auto_t *rooms = json_array();
    for (int id = 0; id < ROOM_IDS; id++) {
        const Room *room = chart->rooms[id];
        if (room) {
            json_t *form = json_of_room(room);
            describe_exits(json_object_get(form, "exits"), chart, room);
            json_object_update_new(
                form, json_pack("{so so ss}", "signs", tags_of(chart, chart->signs[id]), "charms",
                                charms_of(chart, room), "ink", ink_name(room->ink)));
            json_array_append_new(rooms, form);
        }
    }
    g_autofree char *json = json_dumps(rooms, JSON_COMPACT);
    GString *safe = g_string_new(json);
    g_string_replace(safe, "<", "\\u003C", 0);
    return g_string_free(safe, FALSE);
}
