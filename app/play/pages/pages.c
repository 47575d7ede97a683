/* The pause menu and the pages of settings. */
#include "app/play/pages/pages.h"

#include "app/play/pages/inspector.h"
#include "app/play/shelf.h"
#include "hook/rooms.h"

static void follow_link(Play *play, const Item *item) {
    play_open_page(play, (Page)item->number);
}

static Item *add_choice(Play *play, const char *label, void (*choose)(Play *, const Item *),
                        int number) {
    Item *item = menu_add(&play->menu, g_strdup(label));
    item->choose = choose;
    item->number = number;
    return item;
}

Item *pages_add_link(Play *play, const char *label, Page page) {
    return add_choice(play, label, follow_link, (int)page);
}

static void go_back(Play *play, const Item *) {
    play->menu.depth--;
}

Item *pages_add_back(Play *play, const char *label) {
    return add_choice(play, label, go_back, 0);
}

static void quit(Play *play, const Item *) {
    play->quitting = true;
}

Item *pages_add_quit(Play *play) {
    return add_choice(play, "Quit", quit, 0);
}

static void adjust_setting(Play *play, const Item *item, int way) {
    const SettingId id = (SettingId)item->number;
    play_set(play, id, setting_stepped(id, play->settings.values[id], way));
}

static bool has_effect(const Play *play, SettingId id) {
    const Profile *profile = play_game(play)->profile;
    return id == SETTING_SPEED            ? play->settings.values[SETTING_PACE] == PACE_STEADY
           : id == SETTING_WANTED_CHARM   ? profile && profile->night_form
           : id == SETTING_INFINITE_LIVES ? profile && profile->at.lives
                                          : true;
}

static void add_settings(Play *play, SettingId first, SettingId last) {
    for (SettingId id = first; id <= last; id++) {
        Item *item = add_choice(play, setting_specs[id].label, nullptr, (int)id);
        item->value = setting_text(id, play->settings.values[id]);
        item->note = g_strdup(setting_specs[id].note);
        item->adjust = adjust_setting;
        item->dim = !has_effect(play, id);
    }
}

static void take_screenshot(Play *play, const Item *) {
    play->screenshot_wanted = true;
}

static void stop_watching(Play *play, const Item *) {
    runner_stop_watching(play->runner);
    play->was_watching = false;
    menu_close(&play->menu);
}

static void pick_room(Play *play, const Item *, int way) {
    play->menu.room_offset += way;
}

static void go_to_room(Play *play, const Item *item) {
    play->menu.room_offset = 0;
    shelf_go_to_room(play, (uint8_t)item->number);
}

static void add_room_choice(Play *play) {
    const Game *game = play_game(play);
    g_autoptr(GArray) rooms =
        game->profile ? rooms_decode(game->profile, game->spectrum.memory) : nullptr;
    if (rooms && rooms->len > 0) {
        const int count = (int)rooms->len;
        int index = play->menu.room_offset;
        for (int i = 0; i < count; i++) {
            index += g_array_index(rooms, Room, i).id == game->scene.room.id ? i : 0;
        }
        const uint8_t id = g_array_index(rooms, Room, (index % count + count) % count).id;
        Item *item = add_choice(play, "Go to room", go_to_room, id);
        item->value = g_strdup_printf("0x%02X", id);
        item->note = g_strdup(
            "Pick a room with left and right, then choose it. The Load page can undo this.");
        item->adjust = pick_room;
    }
}

static void fly(Play *play, const Item *item) {
    flight_open(play, item->number);
}

static void add_castle_choices(Play *play) {
    if (play_game(play)->profile) {
        g_autofree char *label =
            g_strconcat("Fly over the whole ", play_game(play)->profile->words.world, nullptr);
        add_choice(play, label, fly, true)->note =
            g_strdup("It shows every room, and can put you in any.");
        pages_add_link(play, "Inspector", PAGE_INSPECTOR)->note =
            g_strdup("Step the game, and read each object's record.");
    }
}

static void start_game(Play *play, const Item *) {
    menu_close(&play->menu);
    play->runner->helm.starting = true;
}

bool pages_add_new_game(Play *play) {
    const Game *game = play_game(play);
    return game->profile && game->mode == GAME_ON_SCREEN && !game->starting &&
           !play->runner->script && add_choice(play, "New game", start_game, 0);
}

static void fill_pause(Play *play) {
    play->menu.title = "Paused";
    pages_add_back(play, "Resume");
    pages_add_new_game(play);
    if (play->runner->script) {
        add_choice(play, "Take over from the replay", stop_watching, 0);
    }
    if (play_game(play)->has_scene) {
        add_choice(play, "Map", fly, false);
    }
    pages_add_link(play, "Save", PAGE_SAVE);
    pages_add_link(play, "Load", PAGE_LOAD);
    pages_add_link(play, "Replays", PAGE_REPLAYS);
    pages_add_link(play, "Picture and sound", PAGE_PICTURE);
    pages_add_link(play, "Pace and controls", PAGE_PLAY);
    pages_add_link(play, "Assists", PAGE_ASSISTS);
    pages_add_link(play, "Help", PAGE_HELP);
    pages_add_link(play, "Open a game", PAGE_GAMES);
    pages_add_quit(play)->value = g_strdup(
        play_game(play)->has_scene && !play->runner->script ? "your game is saved" : nullptr);
}

void pages_fill(Play *play, int page) {
    Menu *menu = &play->menu;
    switch (page) {
    case PAGE_PAUSE: fill_pause(play); return;
    case PAGE_PICTURE:
        menu->title = "Picture and sound";
        menu->place = MENU_ASIDE;
        add_settings(play, SETTING_CAMERA, SETTING_VOLUME);
        add_choice(play, "Take a screenshot", take_screenshot, 0);
        break;
    case PAGE_PLAY:
        menu->title = "Pace and controls";
        add_settings(play, SETTING_PACE, SETTING_MARKER);
        pages_add_link(play, "Change keys and buttons", PAGE_BINDINGS);
        break;
    case PAGE_ASSISTS:
        menu->title = "Assists";
        menu->place = MENU_ASIDE;
        add_settings(play, SETTING_WANTED_CHARM, SETTING_INFINITE_LIVES);
        add_room_choice(play);
        add_castle_choices(play);
        break;
    case PAGE_INSPECTOR: inspector_fill(play); return;
    case PAGE_HELP:
    case PAGE_BINDINGS: key_pages_fill(play, (Page)page); return;
    default: file_pages_fill(play, (Page)page); return;
    }
    pages_add_back(play, "Back");
}
