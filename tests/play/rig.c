#include "tests/play/rig.h"

#include "app/headless.h"
#include "app/opening.h"

#include <zlib.h>

Play *play;
double rig_now, rig_refresh_rate;
PadReport rig_pad;

static Headless *context;

void rig_open() {
    scratch_enter();
    rig_refresh_rate = 60;
}

void rig_close() {
    g_clear_pointer(&play, play_free);
    g_clear_pointer(&context, headless_free);
    scratch_leave();
}

static void start(const char *path, int room) {
    const Options options = {.room = room, .pitch = NAN};
    g_clear_pointer(&play, play_free);
    context = context ? context : headless_new(RIG_WIDTH, RIG_HEIGHT, nullptr);
    GameFile *file = path ? game_file_open(path, OPENSE_ROM, nullptr, nullptr)
                          : game_file_empty(OPENSE_ROM, nullptr);
    cr_assert(context && file && (room == NOT_GIVEN || enter_room(file, room, nullptr)));
    play = play_new(file, &options, nullptr, nullptr, nullptr);
    rig_wait(0);
}

void rig_start(const char *path) {
    start(path, NOT_GIVEN);
}

void rig_start_at_title() {
    g_autofree char *path = real_file(PUBLIC_SNA);
    start(path, NOT_GIVEN);
}

void rig_start_in(uint8_t room) {
    g_autofree char *path = real_file(PUBLIC_SNA);
    start(path, room);
    RIG_AWAIT(rig_scene()->appeared, 5);
    rig_wait(0.4);
}

void rig_wait(double seconds) {
    for (long frame = 0; frame < MAX(1, lround(seconds * rig_refresh_rate)); frame++) {
        events_pads(play, &rig_pad, 1);
        play_advance(play, rig_now += 1 / rig_refresh_rate);
    }
}

void rig_tap(int control) {
    events_control(play, control, true);
    events_control(play, control, false);
}

void rig_hold(int control, double seconds) {
    events_control(play, control, true);
    rig_wait(seconds);
    events_control(play, control, false);
}

void rig_press_button(int control) {
    g_assert(control >= PAD_BUTTONS && control < PAD_LEFT_TRIGGER);
    for (int down = 1; down >= 0; down--) {
        rig_pad.state.buttons[control - PAD_BUTTONS] = down;
        rig_wait(0);
    }
}

void rig_choose(const char *label) {
    void (*press)(int) = rig_pad.is_gamepad ? rig_press_button : rig_tap;
    if (!menu_is_open(&play->menu)) {
        press(rig_pad.is_gamepad ? PAD(START) : GLFW_KEY_ESCAPE);
    }
    for (guint tried = 0; strcmp(menu_chosen(&play->menu)->label, label) != 0; tried++) {
        cr_assert_lt(tried, play->menu.items->len, "\"%s\" has no \"%s\"", play->menu.title, label);
        press(rig_pad.is_gamepad ? PAD(DPAD_DOWN) : GLFW_KEY_DOWN);
    }
    press(rig_pad.is_gamepad ? PAD(A) : GLFW_KEY_ENTER);
}

uint8_t *rig_shot(const char *name) {
    /* The first frame after a break begins a fade, and the second is past it. */
    for (int frame = 0; frame < 2; frame++) {
        play->now = rig_now += 0.5;
        play_draw(play, RIG_WIDTH, RIG_HEIGHT);
    }
    cr_assert_eq(glGetError(), GL_NO_ERROR);
    if (g_getenv("FILMATION_SHOTS")) {
        g_autofree char *path = g_strdup_printf("%s/%s.png", g_getenv("FILMATION_SHOTS"), name);
        cr_assert(picture_save(path, RIG_WIDTH, RIG_HEIGHT, nullptr));
    }
    return read_pixels(RIG_WIDTH, RIG_HEIGHT);
}

uint8_t *rig_memory() {
    return play_game(play)->spectrum.memory;
}

uint32_t rig_ram_sum() {
    return crc32(0, rig_memory(), MEMORY_SIZE);
}

const Scene *rig_scene() {
    return &play_game(play)->scene;
}

const SceneObject *rig_player() {
    return &rig_scene()->room.objects[SCENE_PLAYER_SLOT];
}

void rig_put_player(int x, int y, int z) {
    for (int half = 0; half < 2; half++) {
        memcpy(rig_memory() + knight_lore.at.objects + (ptrdiff_t)half * RECORD_BYTES +
                   RECORD_POSITION,
               (uint8_t[]){x, y, z + 12 * half}, 3);
    }
    rig_wait(0.2);
}
