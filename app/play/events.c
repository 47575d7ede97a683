#include "app/play/events.h"

#include "app/play/pages/inspector.h"
#include "app/play/pages/pages.h"
#include "app/play/shelf.h"

static const float degrees_per_window_height = 200, stick_degrees_per_second = 130;
static const float zoom_per_notch = 1.12F;

static View *view_of(Play *play) {
    return play->flight.open ? &play->flight.goal : &play->viewer.director.view;
}

static void step_setting(Play *play, SettingId id, int way) {
    play_set(play, id, setting_stepped(id, play->settings.values[id], way));
    g_autofree char *text = setting_text(id, play->settings.values[id]);
    play_notify(play, "%s: %s", setting_specs[id].label, text);
}

static void change_camera(Play *play, int way) {
    if (play->settings.values[SETTING_LOOK] == LOOK_SPECTRUM) {
        play_set(play, SETTING_LOOK, LOOK_LIT);
    }
    step_setting(play, SETTING_CAMERA, way);
}

/* To the next quarter from the camera's usual place, which also straightens an orbited view. A
 * camera outside the room goes round it to that side, and one that follows him looks to it. */
static void turn_view(Play *play, int side) {
    const int way = view_follows(view_of(play)) ? -side : side;
    const float quarters = view_of(play)->yaw / 90;
    view_orbit(
        view_of(play),
        90 * (way > 0 ? floorf(quarters + 1.1F) : ceilf(quarters - 1.1F)) - view_of(play)->yaw, 0);
    director_glide(&play->viewer.director);
}

static void zoom(Play *play, float notches) {
    const float factor = powf(zoom_per_notch, notches);
    play->flight.open ? flight_zoom(&play->flight, factor * factor)
                      : view_zoom(view_of(play), factor);
    play->needs_drawing = true;
}

static void quick_load(Play *play) {
    g_autofree char *path = saves_path(play->saves, SLOT_QUICK, ".szx");
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        shelf_load(play, SLOT_QUICK);
    } else {
        play_notify(play, "There is no quick save yet");
    }
}

static void act(Play *play, Action action) {
    switch (action) {
    case ACTION_NEXT_CAMERA: change_camera(play, 1); break;
    case ACTION_PREVIOUS_CAMERA: change_camera(play, -1); break;
    case ACTION_VIEW_LEFT: turn_view(play, -1); break;
    case ACTION_VIEW_RIGHT: turn_view(play, 1); break;
    case ACTION_ZOOM_IN: zoom(play, 2); break;
    case ACTION_ZOOM_OUT: zoom(play, -2); break;
    case ACTION_MENU: play_open_page(play, PAGE_PAUSE); break;
    case ACTION_HELP: play_open_page(play, PAGE_HELP); break;
    case ACTION_MAP: flight_open(play, false); break;
    case ACTION_INSPECTOR: play_open_page(play, PAGE_INSPECTOR); break;
    case ACTION_LOOK: step_setting(play, SETTING_LOOK, 1); break;
    case ACTION_INSET: step_setting(play, SETTING_INSET, 1); break;
    case ACTION_QUICK_SAVE: shelf_save(play, SLOT_QUICK); break;
    case ACTION_QUICK_LOAD: quick_load(play); break;
    case ACTION_FULL_SCREEN:
        play_set(play, SETTING_FULL_SCREEN, !play->settings.values[SETTING_FULL_SCREEN]);
        break;
    case ACTION_SCREENSHOT: play->screenshot_wanted = true; break;
    default: break; /* the rest act for as long as they are held */
    }
}

static bool is_steered(const Play *play) {
    return play_game(play)->mode == GAME_IN_ROOM && !play->settings.values[SETTING_CONTROLS];
}

/* A pad is a joystick. In a room its buttons do what they are named for, whichever keys those are,
 * and its jump button ends the game's own pause. */
static Key spectrum_key_for(const Play *play, int control, Action action) {
    static const Key joystick[] = {KEY_UP,   KEY_RIGHT, KEY_DOWN, KEY_LEFT,
                                   KEY_FIRE, KEY_COUNT, KEY_DOWN};
    const Game *game = play_game(play);
    if (control < PAD_BUTTONS) {
        return keyboard_key_for(control);
    }
    if (action == ACTION_JUMP && game->profile && game->mode == GAME_PAUSED) {
        return game->profile->pause_key;
    }
    if (action >= ACTION_JUMP && action <= ACTION_USE && game->profile &&
        game->mode == GAME_IN_ROOM) {
        const Move move = {.jump = action == ACTION_JUMP,
                           .use = action == ACTION_USE,
                           .fire = action == ACTION_FIRE};
        const KeySet keys = game->profile->keys_to_move(game->spectrum.memory, EAST, move);
        return keys ? (Key)__builtin_ctzll(keys) : KEY_COUNT;
    }
    return action <= ACTION_USE ? joystick[action] : KEY_COUNT;
}

static Action action_for(const Play *play, int control) {
    const Action bound = bindings_action(&play->settings.bindings, control);
    /* Whatever has been rebound, there is a way to the menu. */
    const bool last_resort =
        bound == ACTION_COUNT && (control == GLFW_KEY_ESCAPE || control == PAD(START));
    return control >= PAD_STICK ? (Action)(control - PAD_STICK) : last_resort ? ACTION_MENU : bound;
}

static Route route_for(const Play *play, int control) {
    const Action action = action_for(play, control);
    const Game *game = play_game(play);
    if (control >= PAD_BUTTONS && action == ACTION_JUMP && game->profile &&
        game->mode == GAME_ON_SCREEN) {
        /* An ending waits for any key, and may take the start key as giving up. */
        return game->ending ? (Route){ROUTE_SPECTRUM, KEY_ENTER} : (Route){ROUTE_START, 0};
    }
    const Key key = is_steered(play) ? KEY_COUNT : spectrum_key_for(play, control, action);
    if (key != KEY_COUNT) {
        return (Route){ROUTE_SPECTRUM, (int)key};
    }
    /* When the stick steers, it is by its angle and not as a d-pad. */
    const bool idle = action == ACTION_COUNT ||
                      (action <= ACTION_USE && (!is_steered(play) || control >= PAD_STICK));
    return (Route){idle ? ROUTE_NONE : ROUTE_ACTION, (int)action};
}

static void send(Play *play, Route route, bool pressed) {
    Helm *helm = &play->runner->helm;
    helm->view = *view_of(play);
    if (route.kind == ROUTE_START) {
        helm->starting |= pressed;
    } else if (route.kind == ROUTE_SPECTRUM) {
        keyboard_event(&helm->keyboard, play_game(play), (Key)route.what, pressed);
    } else if (route.kind == ROUTE_ACTION && route.what > ACTION_USE) {
        if (pressed) {
            act(play, (Action)route.what);
        }
    } else if (route.kind == ROUTE_ACTION && (pressed || !play_holds(play, (Action)route.what))) {
        helm_act(helm, play_game(play), (Action)route.what, pressed);
    }
}

/* The menu's own keys are fixed, so that no binding can lock the user out of it. */
static MenuMove menu_move_for(int control, Action action) {
    switch (control) {
    case GLFW_KEY_UP:
    case PAD(DPAD_UP): return MENU_UP;
    case GLFW_KEY_RIGHT:
    case PAD(DPAD_RIGHT): return MENU_RIGHT;
    case GLFW_KEY_DOWN:
    case PAD(DPAD_DOWN): return MENU_DOWN;
    case GLFW_KEY_LEFT:
    case PAD(DPAD_LEFT): return MENU_LEFT;
    case GLFW_KEY_PAGE_UP: return MENU_PAGE_UP;
    case GLFW_KEY_PAGE_DOWN: return MENU_PAGE_DOWN;
    case GLFW_KEY_HOME: return MENU_FIRST;
    case GLFW_KEY_END: return MENU_LAST;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER:
    case GLFW_KEY_SPACE:
    case PAD(A): return MENU_CHOOSE;
    case GLFW_KEY_ESCAPE:
    case GLFW_KEY_BACKSPACE:
    case PAD(B): return MENU_BACK;
    default:
        return action <= ACTION_LEFT ? (MenuMove)action
               : action == ACTION_MENU || action == ACTION_HELP || action == ACTION_INSPECTOR
                   ? MENU_CLOSE
                   : MENU_NOTHING;
    }
}

static bool is_about_window(Action action) {
    return action == ACTION_FULL_SCREEN || action == ACTION_SCREENSHOT;
}

static bool is_about_view(Action action) {
    return action >= ACTION_VIEW_LEFT && action <= ACTION_ZOOM_OUT;
}

static void send_to_menu(Play *play, int control) {
    const Action action = action_for(play, control);
    const MenuMove move = menu_move_for(control, action);
    if (play->menu.listening) {
        pages_hear(play, control);
    } else if (move != MENU_NOTHING) {
        menu_move(&play->menu, move);
        play->menu.held = control;
        play->menu.held_move = move;
        play->menu.repeats_in = move <= MENU_PAGE_DOWN ? 0.45 : 0;
    } else if (is_about_window(action) ||
               (inspector_is_open(play) &&
                (is_about_view(action) || action == ACTION_NEXT_CAMERA ||
                 action == ACTION_PREVIOUS_CAMERA || action == ACTION_LOOK))) {
        act(play, action);
    }
}

static void send_to_flight(Play *play, int control) {
    const Action action = action_for(play, control);
    const MenuMove move = menu_move_for(control, action);
    if (move == MENU_BACK || move == MENU_CLOSE || action == ACTION_MAP) {
        play->flight.open = false;
        play_release_all(play);
        director_cut(&play->viewer.director);
    } else if ((move == MENU_CHOOSE || action == ACTION_JUMP) &&
               flight_room_below(&play->flight) >= 0) {
        play_release_all(play);
        shelf_go_to_room(play, (uint8_t)flight_room_below(&play->flight));
    } else if (is_about_window(action) || is_about_view(action)) {
        act(play, action);
    } else if (action <= ACTION_LEFT && control < PAD_STICK) {
        play->routes[control] = (Route){ROUTE_FLIGHT, (int)action};
    }
}

void events_control(Play *play, int control, bool pressed) {
    if (control <= 0 || control >= CONTROL_COUNT) {
        return;
    }
    play->needs_drawing = true;
    play->pad_in_use = pressed ? control >= PAD_BUTTONS : play->pad_in_use;
    const Route held = play->routes[control];
    if (!pressed) {
        play->routes[control].kind = ROUTE_NONE;
        play->menu.repeats_in = control == play->menu.held ? 0 : play->menu.repeats_in;
        send(play, held, false);
    } else if (menu_is_open(&play->menu)) {
        send_to_menu(play, control);
    } else if (play->flight.open) {
        send_to_flight(play, control);
    } else if (held.kind == ROUTE_NONE) {
        play->routes[control] = route_for(play, control);
        send(play, play->routes[control], true);
    }
}

void events_pause(Play *play) {
    play_release_all(play);
    if (!menu_is_open(&play->menu) && !play->flight.open) {
        play_open_page(play, PAGE_PAUSE);
    }
}

void events_pads(Play *play, const PadReport *reports, int count) {
    const Pads before = play->pads;
    play->pads = pads_merge(&before, reports, count);
    for (int control = PAD_BUTTONS; control < CONTROL_COUNT; control++) {
        if (play->pads.down[control] != before.down[control]) {
            events_control(play, control, play->pads.down[control]);
        }
    }
    if (play->pads.count < before.count && play->pad_in_use) {
        events_pause(play);
    }
    if (play->pads.count != before.count) {
        play->pad_in_use = play->pads.count > before.count;
        play_notify(play, play->pad_in_use ? "Gamepad connected" : "Gamepad disconnected");
    }
}

/* The stick, and each way that is held. */
static vec2s flight_push(const Play *play) {
    vec2s push = glms_vec2_norm(play->pads.left) > 0.25F ? play->pads.left : (vec2s){{0}};
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (play->routes[control].kind == ROUTE_FLIGHT) {
            push = glms_vec2_add(
                push, glms_vec2(compass_vector(compass_clockwise(play->routes[control].what))));
        }
    }
    return glms_vec2_norm(push) > 1 ? glms_vec2_normalize(push) : push;
}

void events_pass_time(Play *play, double seconds) {
    Menu *menu = &play->menu;
    Helm *helm = &play->runner->helm;
    if (menu_is_open(menu)) {
        const bool repeating = menu->repeats_in > 0;
        menu->listening_left -= seconds;
        menu->repeats_in -= seconds;
        if (menu->listening && menu->listening_left < 0) {
            pages_hear(play, GLFW_KEY_ESCAPE);
        } else if (repeating && menu->repeats_in <= 0) {
            menu_move(&play->menu, menu->held_move);
            menu->repeats_in = 0.09;
        }
        return;
    }
    const vec2s orbit =
        glms_vec2_scale(play->pads.right, stick_degrees_per_second * (float)seconds);
    view_orbit(view_of(play), -orbit.x, -orbit.y);
    if (play->flight.open) {
        if (play->flight.fitted) {
            flight_pass_time(&play->flight, flight_push(play), seconds);
        }
        return;
    }
    helm->view = *view_of(play);
    helm_stick(helm, play_game(play), is_steered(play) ? play->pads.left : (vec2s){{0}},
               is_steered(play) ? &play->pads.down[PAD_STICK] : (const bool[4]){});

    /* A look aside under a following camera comes back to the front as he walks on. */
    if (view_follows(view_of(play)) && helm->steering.walking &&
        glms_vec2_norm(play->pads.right) == 0) {
        view_of(play)->yaw *= (float)exp(-seconds / 0.5);
    }
}

/* Beside the inspector, the room takes the mouse. */
static bool is_on_room(const Play *play) {
    return !menu_is_open(&play->menu) ||
           (inspector_is_open(play) && play->pointer.x < play->viewer.room_size.x);
}

void events_pointer(Play *play, vec2s place, vec2s drag) {
    play->pointer = place;
    if (!is_on_room(play)) {
        menu_point(&play->menu, place);
    } else if (drag.x != 0 || drag.y != 0) {
        play->needs_drawing = true;
        view_orbit(view_of(play), -drag.x * degrees_per_window_height,
                   drag.y * degrees_per_window_height);
    }
}

void events_click(Play *play, vec2s place, bool primary) {
    play->pointer = place;
    if (play->menu.listening) {
        pages_hear(play, GLFW_KEY_ESCAPE);
    } else if (inspector_is_open(play) && is_on_room(play)) {
        inspector_click(play, place);
    } else if (menu_is_open(&play->menu)) {
        primary ? menu_click(&play->menu, place) : menu_move(&play->menu, MENU_BACK);
    }
}

void events_wheel(Play *play, float notches) {
    if (!is_on_room(play)) {
        menu_scroll(&play->menu, notches);
    } else {
        zoom(play, notches);
    }
}
