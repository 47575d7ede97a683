/* The pages that name keys and buttons: help, and rebinding. */
#include "app/play/pages/pages.h"

#include <string.h>

static const double listening_seconds = 5;

/* The mark on the key above Tab is too small to be made out. */
static char *describe(const Play *play, Action action, bool pad) {
    const Bindings *bindings = &play->settings.bindings;
    g_autofree char *controls = bindings_describe(bindings, action, pad, play->key_namer);
    const bool above_tab = !pad && bindings->of[action][FIRST_KEY] == GLFW_KEY_GRAVE_ACCENT;
    return g_strconcat(controls, above_tab ? " (above Tab)" : "", nullptr);
}

/* The four ways' keys of one slot, such as "W A S D". */
static char *describe_ways(const Play *play, int slot) {
    static const Action order[4] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    GString *text = g_string_new("");
    for (int i = 0; i < 4; i++) {
        g_autofree char *label =
            control_label(play->settings.bindings.of[order[i]][slot], play->key_namer);
        g_string_append_printf(text, "%s%s", label && text->len ? " " : "", label ? label : "");
    }
    return g_string_free(
        strcmp(text->str, "Up Left Down Right") == 0 ? g_string_assign(text, "Arrows") : text,
        FALSE);
}

static char *describe_moving(const Play *play) {
    g_autofree char *first = describe_ways(play, FIRST_KEY);
    g_autofree char *second = describe_ways(play, SECOND_KEY);
    return play->pad_in_use ? g_strdup("Left stick or d-pad")
                            : g_strconcat(first, *first && *second ? " or " : "", second, nullptr);
}

typedef struct {
    Action action;
    const char *does; /* nullptr ends a list */
} Tip;

/* Such as "Space: jump.   F: fire.", after the way to move if that is asked for. */
static char *describe_tips(const Play *play, bool moving, const Tip *tips) {
    const bool steered = !play->settings.values[SETTING_CONTROLS];
    g_autofree char *move = describe_moving(play);
    GString *text = g_string_new("");
    if (moving && steered) {
        g_string_append_printf(text, "%s: move.   ", move);
    }
    for (const Tip *tip = tips; tip->does; tip++) {
        g_autofree char *controls = describe(play, tip->action, play->pad_in_use);
        if (*controls && (steered || tip->action > ACTION_USE) &&
            (tip->action != ACTION_FIRE || play_game(play)->profile->fires)) {
            g_string_append_printf(text, "%s: %s.   ", controls, tip->does);
        }
    }
    return g_strchomp(g_string_free(text, FALSE));
}

char *pages_title_hint(const Play *play) {
    return describe_tips(play, true, (Tip[]){{ACTION_JUMP, "jump"}, {ACTION_HELP, "help"}, {}});
}

char *pages_hint(const Play *play) {
    g_autofree char *moves = describe_tips(
        play, true,
        (Tip[]){{ACTION_JUMP, "jump"}, {ACTION_USE, "pick up"}, {ACTION_FIRE, "fire"}, {}});
    g_autofree char *rest =
        describe_tips(play, false,
                      (Tip[]){{ACTION_REWIND, "hold to rewind"},
                              {ACTION_NEXT_CAMERA, "camera"},
                              {play->pad_in_use ? ACTION_MENU : ACTION_HELP, "help"},
                              {}});
    return g_strconcat(moves, *moves ? "\n" : "", rest, nullptr);
}

char *pages_add_rewind_hint(const Play *play, const char *text) {
    g_autofree char *rewind = describe(play, ACTION_REWIND, play->pad_in_use);
    return *rewind ? g_strdup_printf("%s. Hold %s to go back into the last game", text, rewind)
                   : g_strdup(text);
}

char *pages_flight_hint(const Play *play) {
    g_autofree char *move = describe_moving(play);
    g_autofree char *jump = describe(play, ACTION_JUMP, play->pad_in_use);
    g_autofree char *go =
        flight_room_below(&play->flight) < 0
            ? g_strdup("")
            : g_strdup_printf("\n%s: go to room %02X.", jump, flight_room_below(&play->flight));
    return g_strdup_printf("%s: fly.   %s: zoom.   %s: back.%s", move,
                           play->pad_in_use ? "Stick clicks" : "Wheel",
                           play->pad_in_use ? "B" : "Esc", go);
}

static void add_line(Play *play, const char *label, char *value) {
    menu_add(&play->menu, g_strdup(label))->value = value;
}

static void add_own_keys(Play *play) {
    const Profile *profile = play_game(play)->profile;
    g_auto(GStrv) lines = g_strsplit(
        profile
            ? profile->own_keys
            : "Caps Shift, Symbol Shift\tLeft shift, Right shift\nKempston joystick\tArrows, Ctrl",
        "\n", 0);
    for (char **line = lines; *line; line++) {
        char *tab = strchr(*line, '\t');
        *tab = '\0';
        add_line(play, *line, g_strdup(tab + 1));
    }
}

/* Actions go in pairs, so that the page needs no scrolling. */
typedef struct {
    const char *label; /* nullptr for the first action's own */
    Action first, second;
    const char *with_mouse, *with_pad;
} HelpLine;

static const HelpLine help_lines[] = {
    {.first = ACTION_JUMP},
    {"Pick up or drop; fire", ACTION_USE, .second = ACTION_FIRE},
    {"Hold to rewind; to fast-forward", ACTION_REWIND, .second = ACTION_FAST_FORWARD},
    {"Next camera; previous", ACTION_NEXT_CAMERA, .second = ACTION_PREVIOUS_CAMERA},
    {"Turn the view", ACTION_VIEW_LEFT, ACTION_VIEW_RIGHT, "drag", "right stick"},
    {"Zoom in; out", ACTION_ZOOM_IN, ACTION_ZOOM_OUT, .with_mouse = "wheel"},
    {"Next look; the Spectrum's screen", ACTION_LOOK, .second = ACTION_INSET},
    {"Quick save; quick load", ACTION_QUICK_SAVE, .second = ACTION_QUICK_LOAD},
    {"Full screen; screenshot", ACTION_FULL_SCREEN, .second = ACTION_SCREENSHOT},
    {"Menu; help", ACTION_MENU, .second = ACTION_HELP},
    {"Map; inspector", ACTION_MAP, .second = ACTION_INSPECTOR},
};

static void add_help_line(Play *play, const HelpLine *line) {
    g_autofree char *first = describe(play, line->first, play->pad_in_use);
    const Profile *profile = play_game(play)->profile;
    const bool paired = line->label && (line->second != ACTION_FIRE || (profile && profile->fires));
    g_autofree char *second =
        paired ? describe(play, line->second, play->pad_in_use) : g_strdup("");
    const char *other = play->pad_in_use ? line->with_pad : line->with_mouse;
    if (*first && *second) {
        add_line(play, line->label,
                 g_strconcat(first, " ;  ", second, other ? "  or " : "", other, nullptr));
    } else if (*first || *second) {
        add_line(play, action_label(*first ? line->first : line->second),
                 g_strdup(*first ? first : second));
    }
}

static void fill_help(Play *play) {
    const Profile *profile = play_game(play)->profile;
    const bool pad = play->pad_in_use;
    const bool steered = profile && !play->settings.values[SETTING_CONTROLS];
    play->menu.title = profile ? profile->title : "ZX Spectrum";
    play->menu.words = g_strdup(
        profile ? profile->goal : "The keyboard is the Spectrum's, by the places of its keys.");
    if (steered || pad) {
        add_line(play, "Move", describe_moving(play));
    } else {
        add_own_keys(play);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(help_lines); i++) {
        if (steered || pad || help_lines[i].first > ACTION_USE) {
            add_help_line(play, &help_lines[i]);
        }
    }
}

static void listen_for(Play *play, const Item *) {
    play->menu.listening = true;
    play->menu.listening_left = listening_seconds;
}

static void bind_all(Play *play, const Bindings *bindings) {
    g_autoptr(GError) error = nullptr;
    settings_bind(&play->settings, bindings, &error);
    play_report(play, error);
}

void pages_hear(Play *play, int control) {
    g_autofree char *name = control_name(control);
    if (!name) {
        return;
    }
    const Action action = (Action)menu_chosen(&play->menu)->number;
    const Action loser = bindings_action(&play->settings.bindings, control);
    if (control != GLFW_KEY_ESCAPE) {
        Bindings bindings = play->settings.bindings;
        const int slot = control >= PAD_BUTTONS ? PAD_SLOT : play->menu.binding_slot;
        const bool swapped = bindings.of[action][slot] != 0;
        bindings_set(&bindings, action, slot, control);
        bind_all(play, &bindings);
        if (loser != action && loser != ACTION_COUNT) {
            play_notify(play, "That was “%s”, %s", action_label(loser),
                        swapped ? "so the two have changed places"
                                : "which has lost it and got nothing for it");
        }
    }
    play->menu.listening = false;
    menu_refresh(&play->menu);
}

static void change_slot(Play *play, const Item *, int) {
    play->menu.binding_slot = play->menu.binding_slot == FIRST_KEY ? SECOND_KEY : FIRST_KEY;
}

static void reset_bindings(Play *play, const Item *) {
    const Bindings usual = bindings_usual();
    bind_all(play, &usual);
}

static void fill_bindings(Play *play) {
    Menu *menu = &play->menu;
    menu->title = "Keys and buttons";
    menu->words = g_strdup("Choose an action, and press its new key or button. Esc cancels.");
    Item *slot = menu_add(menu, g_strdup("A new key replaces"));
    slot->value = g_strdup(menu->binding_slot == FIRST_KEY ? "the first" : "the second");
    slot->adjust = change_slot;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        g_autofree char *keys = describe(play, action, false);
        g_autofree char *button = describe(play, action, true);
        const bool asking =
            menu->listening && menu->stack[menu->depth - 1].chosen == (int)menu->items->len;
        Item *item = menu_add(menu, g_strdup(action_label(action)));
        item->value = asking ? g_strdup("press it now…")
                             : g_strconcat(keys, *keys && *button ? "  ·  " : "", button, nullptr);
        item->number = (int)action;
        item->choose = listen_for;
    }
    menu_add(menu, g_strdup("Go back to the usual ones"))->choose = reset_bindings;
    pages_add_back(play, "Back");
}

void key_pages_fill(Play *play, Page page) {
    (page == PAGE_HELP ? fill_help : fill_bindings)(play);
}
