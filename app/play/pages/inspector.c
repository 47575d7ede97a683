#include "app/play/pages/inspector.h"

#include "app/files/output.h"
#include "app/json_forms.h"
#include "app/play/pages/pages.h"
#include "hook/record.h"
#include "render3d/picking.h"

#include <string.h>

bool inspector_is_open(const Play *play) {
    const Menu *menu = &play->menu;
    return menu_is_open(menu) && menu->stack[menu->depth - 1].page == PAGE_INSPECTOR;
}

static void step_tick(Play *play, const Item *, int way) {
    runner_step_once(play->runner, way);
}

static void step_object(Play *play, const Item *, int way) {
    const SceneObject *objects = play_game(play)->scene.room.objects;
    int *slot = &play->viewer.inspected_slot;
    for (int tried = 0; tried == 0 || (tried < SCENE_SLOTS && !objects[*slot].graphic); tried++) {
        *slot = (*slot + way + SCENE_SLOTS) % SCENE_SLOTS;
    }
}

/* A line of `trace`, with each object's record added. */
static void dump_room(Play *play, const Item *) {
    const Game *game = play_game(play);
    const TickStamp stamp = play->runner->ticker.last.stamp;
    json_auto_t *tick = json_of_tick(&game->scene, stamp);
    const json_t *objects = json_object_get(tick, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++) {
        json_t *object = json_array_get(objects, i);
        const int slot = (int)json_integer_value(json_object_get(object, "slot"));
        g_autofree char *hex =
            record_hex(record_of(game->profile, game->spectrum.memory, slot), RECORD_BYTES);
        json_object_set_new(object, "record", json_string(hex));
    }
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *when = g_date_time_format(now, "%Y%m%d-%H%M%S");
    g_autofree char *name = g_strdup_printf("room-%02X-%s-tick-%" G_GUINT64_FORMAT,
                                            game->scene.room.id, when, stamp.tick);
    g_autofree char *path = saves_path(play->saves, name, ".json");
    char *text = json_dumps(tick, JSON_INDENT(1) | JSON_REAL_PRECISION(12));
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GError) error = nullptr;
    output_with_folders(path, bytes, &error);
    if (play_report(play, error)) {
        say("saved %s", path);
        play_notify(play, "Saved %s", path);
    }
}

static void add_stepper(Menu *menu, const char *label, char *value,
                        void (*adjust)(Play *, const Item *, int)) {
    Item *item = menu_add(menu, g_strdup(label));
    item->value = value;
    item->adjust = adjust;
    item->note = g_strdup("Left and right step. Click on an object to choose it.");
}

static void add_record(Play *play, int slot) {
    const Game *game = play_game(play);
    const uint8_t *record = record_of(game->profile, game->spectrum.memory, slot);
    for (const RecordField *field = record_fields; field->name; field++) {
        Item *item = menu_add(&play->menu, g_strdup(field->name));
        item->middle = record_hex(record + field->first, field->count);
        item->value = record_field_meaning(game->profile, record, field);
        item->note =
            field->form == FIELD_FLAGS ? g_strdup(item->value) : nullptr; /* it may not fit */
    }
}

void inspector_fill(Play *play) {
    Menu *menu = &play->menu;
    const Game *game = play_game(play);
    const int slot = play->viewer.inspected_slot;
    runner_step_once(play->runner, 0);
    menu->title = "Inspector";
    menu->place = MENU_DOCKED;
    menu->words = game->has_scene ? nullptr : g_strdup("No room is showing.");
    add_stepper(menu, "Tick",
                g_strdup_printf("%" G_GUINT64_FORMAT, play->runner->ticker.last.stamp.tick),
                step_tick);
    if (game->has_scene) {
        add_stepper(menu, "Object", g_strdup_printf("slot %d", slot), step_object);
        add_record(play, slot);
        menu_add(menu, g_strdup("Save the room as JSON"))->choose = dump_room;
    }
    pages_add_back(play, "Back");
}

void inspector_click(Play *play, vec2s place) {
    const Game *game = play_game(play);
    const int slot = viewer_shows_room(&play->settings, game)
                         ? pick_object(&game->scene.room, &play->viewer.director.shown,
                                       play->viewer.room_size, place)
                         : -1;
    if (slot >= 0) {
        play->viewer.inspected_slot = slot;
        menu_refresh(&play->menu);
    }
}
