/* Broomhold, our own game. Every address comes from snapshots/broomhold/interface/layout.inc, which
 * says what each one means. */
#include "emu/spectrum.h"
#include "hook/games/graphics.h"
#include "hook/record.h"
#include "snapshots/broomhold/art/graphics.h"
#include "snapshots/broomhold/interface/layout.h"

static StatusPanel hearts_panel(int health) {
    static const char *const hearts[] = {"empty-heart", "half-heart", "full-heart"};
    StatusPanel panel = {.corner = TOP_LEFT};
    for (int i = 0; i < BROOMHOLD_FULL_HEALTH / 2; i++) {
        panel.row[i] = hearts[CLAMP(health - 2 * i, 0, 2)];
    }
    return panel;
}

static StatusPanel parts_panel(uint8_t found) {
    static const char *const missing[BROOMHOLD_PART_COUNT] = {"missing-handle", "missing-bristles",
                                                              "missing-binding", "missing-charm"};
    StatusPanel panel = {.corner = BOTTOM_RIGHT};
    for (int i = 0; i < BROOMHOLD_PART_COUNT; i++) {
        panel.row[i] = found >> i & 1 ? profile_graphic(&broomhold, G_PART + i)->model : missing[i];
    }
    return panel;
}

/* Into zeroed `text`, from the address that is at `pointer`. */
static void read_caption(const uint8_t *memory, uint16_t pointer, char *text) {
    uint16_t at = memory_word(memory, pointer);
    for (int i = 0; i < BROOMHOLD_CAPTION_LENGTH && g_ascii_isprint(memory[at]); i++) {
        text[i] = (char)memory[at++];
    }
}

static void read_status(const uint8_t *memory, Status *status) {
    static_assert(sizeof status->place > BROOMHOLD_CAPTION_LENGTH &&
                  sizeof status->caption > BROOMHOLD_CAPTION_LENGTH);
    const uint8_t found = memory[BROOMHOLD_PARTS] & ((1 << BROOMHOLD_PART_COUNT) - 1);
    const int parts = __builtin_popcount(found);
    const int health = memory[BROOMHOLD_HEALTH];
    *status = (Status){
        .delivered = parts + (memory[BROOMHOLD_FATE] == BROOMHOLD_FLYING),
        .wanted = BROOMHOLD_PART_COUNT + 1, /* the last step is to fly */
        .tallies = {{"health", health}, {"parts", parts}},
        .pockets = 1,
        .panels = {hearts_panel(health), parts_panel(found)},
    };
    read_caption(memory, BROOMHOLD_ROOM_NAME, status->place);
    read_caption(memory, BROOMHOLD_HINT, status->caption);
    profile_read_carried(&broomhold, memory + BROOMHOLD_CARRIED, 1, status);
    g_snprintf(status->summary, sizeof status->summary, "%d/%d parts", parts, BROOMHOLD_PART_COUNT);
}

static void annotate(const uint8_t *memory, Room *room) {
    room->objects[SCENE_PLAYER_SLOT].blinking = memory[BROOMHOLD_SAFETY] > 0;
}

static bool pauses(KeySet keys) {
    return keys & KEY_BIT(KEY_SPACE);
}

/* The game reads a Kempston joystick and its keys together. */
static KeySet joystick_to_keys(const uint8_t *, KeySet keys) {
    return (KeySet)keys_joystick(keys) << KEY_RIGHT;
}

static Footing read_footing(const uint8_t *memory) {
    const bool heeds = !profile_is_busy(&broomhold, memory);
    return (Footing){
        .can_turn = heeds && !memory[BROOMHOLD_TURN_DELAY],
        .can_jump = heeds && memory[BROOMHOLD_FOOTING],
        .jumping = memory[BROOMHOLD_JUMPING],
        .use_latched = memory[BROOMHOLD_USE_LATCH],
        .fire_latched = memory[BROOMHOLD_THROW_DELAY],
    };
}

static KeySet keys_to_move(const uint8_t *, Compass, Move move) {
    return (move.turn ? KEY_BIT(move.turn > 0 ? KEY_Z : KEY_X) : 0) |
           (move.forward ? KEY_BIT(KEY_A) : 0) | (move.jump ? KEY_BIT(KEY_Q) : 0) |
           (move.use ? KEY_BIT(KEY_1) : 0) | (move.fire ? KEY_BIT(KEY_W) : 0);
}

static void send_player(uint8_t *memory, const Room *room, Compass side) {
    uint8_t *respawn = memory + BROOMHOLD_RESPAWN;
    for (int axis = 0; axis < 2; axis++) {
        const int step = room_door(room, side).present ? compass_step(side, axis) : 0;
        respawn[RECORD_POSITION + axis] = step > 0 ? 0 : step < 0 ? UINT8_MAX : ROOM_CENTRE;
    }
    respawn[RECORD_ROOM] = room->id;
    memory[BROOMHOLD_OBJECTS + RECORD_GRAPHIC] = 0;
}

const Profile broomhold = {
    .name = "broomhold",
    .title = "Broomhold",
    /* The header alone, so that any build of the game is known, whatever has been added to it. */
    .fingerprints =
        {
            {BROOMHOLD_SIGNATURE, BROOMHOLD_SIGNATURE_END - 1, 0xFB210E27},
            {BROOMHOLD_MARK_SAMPLE, BROOMHOLD_MARKS_END - 1, 0x43B1A2E5},
        },
    .pc =
        {
            .entry = BROOMHOLD_ENTRY,
            .sample = BROOMHOLD_MARK_SAMPLE,
            .drawn = BROOMHOLD_MARK_DRAWN,
            .build_room = BROOMHOLD_MARK_BUILD_ROOM,
            .start_taken = BROOMHOLD_MARK_START_TAKEN,
            .new_game = BROOMHOLD_MARK_NEW_GAME,
            .pausing = BROOMHOLD_MARK_PAUSING,
            .paused = BROOMHOLD_MARK_PAUSED,
            .menu = BROOMHOLD_MARK_MENU,
            .ending = BROOMHOLD_MARK_ENDING,
        },
    .at =
        {
            .stack = BROOMHOLD_ENTRY,
            .objects = BROOMHOLD_OBJECTS,
            .respawn = BROOMHOLD_RESPAWN,
            .half_size = BROOMHOLD_ROOM_HALF_SIZE,
            .floor = BROOMHOLD_ROOM_FLOOR,
            .attribute = BROOMHOLD_ROOM_COLOUR,
            .visited = BROOMHOLD_VISITED,
            .lives = BROOMHOLD_HEALTH,
            .busy = BROOMHOLD_FATE,
        },
    .table_operands =
        {
            .room_sizes = BROOMHOLD_TO_ROOM_SIZES,
            .rooms = BROOMHOLD_TO_ROOMS,
            .rooms_end = BROOMHOLD_TO_ROOMS_END,
            .block_types = BROOMHOLD_TO_BLOCK_TYPES,
            .backgrounds = BROOMHOLD_TO_BACKGROUNDS,
            .sprites = BROOMHOLD_TO_SPRITES,
            .starts = BROOMHOLD_TO_START_ROOM,
        },
    .slots = BROOMHOLD_SLOTS,
    .first_room_slot = BROOMHOLD_FIRST_ROOM_SLOT,
    .graphics = G_COUNT,
    .start_rooms = 1,
    .room_sizes = BROOMHOLD_ROOM_SIZES,
    .block_types = BROOMHOLD_BLOCK_TYPES,
    .backgrounds = BROOMHOLD_BACKGROUNDS,
    .runs = broomhold_graphics,
    .start_key = KEY_0,
    .pause_key = KEY_SPACE,
    .fires = true,
    .pauses = pauses,
    .joystick_to_keys = joystick_to_keys,
    .read_footing = read_footing,
    .keys_to_move = keys_to_move,
    .send_player = send_player,
    .read_status = read_status,
    .annotate = annotate,
    .day_form = "witch",
    .words = {"keep", "part"},
    .landmarks = {{"perch", "The perch, to fly from"}, {"key", "The key"}, {"potion", "A potion"}},
    .goal = "A young witch is shut in the keep, and her broom is in four parts. Find them all, and "
            "stand on the perch on the roof. A heart is two hits, and a potion fills them all. "
            "Only fire hurts a guard, and only a jump on its head beats a sentry. A gate rises "
            "when no foe is left and every plate is pressed. She carries one thing, and puts it "
            "down under her feet. Leave a room and come back to set it as it was.",
    .own_keys = "Turn left, right\tZ, X  or  Left, Right\n"
                "Walk\tA  or  Up\n"
                "Jump\tQ  or  Ctrl\n"
                "Throw fire\tW\n"
                "Pick up or drop\t1  or  Down",
};
