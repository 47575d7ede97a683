/* Alien 8 (Ultimate Play the Game, 1985). docs/alien-8-and-pentagram.md describes its data. */
#include "hook/games/graphics.h"
#include "hook/games/ultimate.h"
#include "hook/rooms.h"

#include <glib.h>

enum {
    AT_CONTROL_METHOD = 0x5B04,
    AT_USE_LATCH = 0x5B13,   /* set at BDA3, and cleared at BE02 */
    AT_LIVES = 0x5B1A,       /* one is taken at CA18 */
    AT_LIGHT_YEARS = 0x5B36, /* a digit in the high half of each byte; counted down at ADC9 */
    AT_CHAMBERS = 0x5B40,    /* BCD; counted at B03B */
    AT_INVENTORY = 0x5B7C,

    ROBOT = 16, /* graphics */
    ROBOT_HEAD = 32,
    ARRIVING = 56,
    ARRIVED = 63,
    FRONT_VIEW = 0x04,

    TURNS_RIGHT = 0x01, /* in RECORD_TURN, while he is diagonal */
    CLOCK_DIGITS = 4,
    VOYAGE = 6000, /* light years */
    CHAMBERS = 24,
};

static void read_status(const uint8_t *memory, Status *status) {
    int light_years = 0;
    for (int i = 0; i < CLOCK_DIGITS; i++) {
        light_years = 10 * light_years + (memory[AT_LIGHT_YEARS + i] >> 4);
    }
    const int chambers = from_bcd(memory[AT_CHAMBERS]);
    *status = (Status){
        .lives = memory[AT_LIVES],
        .delivered = chambers,
        .wanted = CHAMBERS,
        .tallies = {{"light_years", light_years}},
        .pockets = SCENE_CARRIED,
        .panels = {status_counter(TOP_LEFT, "spare-robot", "%d", memory[AT_LIVES]),
                   status_counter(TOP_RIGHT, "starship", "%d light years", light_years),
                   status_counter(BOTTOM_RIGHT, "cryonaut", "%d / %d", chambers, CHAMBERS)},
    };
    status->panels[1].gauge = MIN((float)light_years / VOYAGE, 1);
    status->panels[1].gauge_colour = light_years < VOYAGE / 10 ? 0xFF7060 : 0x70E0FF;
    profile_read_carried(&alien_8, memory + AT_INVENTORY, POCKET_BYTES, status);
    g_snprintf(status->summary, sizeof status->summary, "%d light years, %d/%d", light_years,
               chambers, CHAMBERS);
}

/* In the middle of a turn he counts as facing the way that he is turning to. */
static void unmask_player(const uint8_t *, uint8_t *record) {
    const uint8_t graphic = record[RECORD_GRAPHIC];
    if (graphic >= ARRIVING && graphic <= ARRIVED) {
        record[RECORD_GRAPHIC] = record[RECORD_APPEARS_AS];
    }
    if (profile_graphic(&alien_8, record[RECORD_GRAPHIC])->diagonal) {
        const Compass facing =
            (profile_describe(&alien_8, record).facing + !(record[RECORD_TURN] & TURNS_RIGHT)) %
            COMPASS_POINTS;
        record[RECORD_GRAPHIC] = facing == EAST || facing == SOUTH ? ROBOT | FRONT_VIEW : ROBOT;
        record[RECORD_FLAGS] = facing == NORTH || facing == SOUTH ? RECORD_MIRRORED : 0;
    }
}

static KeySet joystick_to_keys(const uint8_t *memory, KeySet keys) {
    return ultimate_joystick_to_keys(memory[AT_CONTROL_METHOD], keys);
}

static Footing read_footing(const uint8_t *memory) {
    Footing footing = ultimate_footing(&alien_8, memory, memory[AT_CONTROL_METHOD]);
    footing.use_latched = memory[AT_USE_LATCH] != 0;
    footing.turns_slowly = true;
    return footing;
}

/* Directional control can make every turn only with Up held, and he takes no step as one begins. */
static KeySet keys_to_move(const uint8_t *memory, Compass facing, Move move) {
    move.forward |= move.turn && ultimate_is_directional(memory[AT_CONTROL_METHOD]);
    return ultimate_keys_to_move(memory[AT_CONTROL_METHOD], facing, move);
}

/* The last door may have caught his head in a diagonal pose. With the front view's bit set that is
 * a block, which never dies, so the game would wait for ever at his next death. */
static void send_player(uint8_t *memory, const Room *room, Compass side) {
    ultimate_reset_respawn(&alien_8, memory,
                           (const uint8_t[2][8]){{ARRIVING, [RECORD_SIZE] = 7, 7, 12, 0x1C},
                                                 {ARRIVING, [RECORD_SIZE] = 7, 7, 11, 0x1C}});
    memory[alien_8.at.respawn + RECORD_APPEARS_AS] = ROBOT + 1;
    memory[alien_8.at.respawn + RECORD_BYTES + RECORD_APPEARS_AS] = ROBOT_HEAD + 1;
    ultimate_respawn_at(&alien_8, memory, room, side, RECORD_APPEARS_AS, FRONT_VIEW);
}

/* From a log of what changes in long play, the menu and both endings. A8F7 resets the machine
 * unless bit 7 of R is set, and many snapshots have that taken out. */
static const uint16_t scratch[][2] = {{0xA797, 0xA797}, {0xA8F7, 0xA8F7},
                                      {0xB24B, 0xB24B}, {0xB25C, 0xB25C},
                                      {0xB87F, 0xB87F}, {0xBB14, 0xBB1B},
                                      {0xBD38, 0xBD57}, {0xBF96, 0xBF96},
                                      {0xC745, 0xC784}, {0xC8EF, 0xC8FE},
                                      {0xCA1D, 0xCA5C}, {0xD0BC, 0xD0BC},
                                      {0xD110, 0xD110}, {0}};

static const Cheat cheats[] = {
    {0xCA18, 0x35, "infinite lives"},
    {0xADC9, 0x21, "the light years do not pass"},
    {0xB041, 0x24, "another number of chambers is needed"},
    {0},
};

const Profile alien_8 = {
    .name = "alien-8",
    .title = "Alien 8",
    .fingerprints =
        {
            {0xA6C0, 0xA6E2, 0xDFC387EA}, /* the end of the update loop */
            {0xA7EA, 0xA8EF, 0x7282E27C}, /* the update routine of each graphic */
            {0xCD61, 0xCDEF, 0x7B42C3A0}, /* the room builder's placing of a block */
            {0xC785, 0xC7FF, 0x7410D7E8}, /* the depth sort */
            {0xCFD2, 0xD07D, 0x88248ECC}, /* the drawing of a sprite */
        },
    .traces =
        {
            {0xCD9A, 0xCDB3, 0xC4ABAB42}, /* from a block's cell to its position */
            {0xB8E5, 0xB904, 0xCDBC715C}, /* the words of the ending */
            {0x7535, 0x7554, 0xAD14A1BE}, /* the first doorways */
        },
    .original = {{0xA631, 0xD1EA},
                 scratch,
                 cheats,
                 .code_crc = 0xCF57CD89,
                 .rooms_crc = 0x7DB86DF3,
                 .sprites_crc = 0xDFCC848C,
                 .charms_crc = 0x03FEBFD2},
    .pc =
        {
            .entry = 0x6300,
            .sample = 0xA6DC,
            .drawn = 0xA72E,
            .build_room = 0xA68B,
            .start_taken = 0xA679,
            .new_game = 0xA67F,
            .pausing = 0xCE2D,
            .paused = 0xCE39,
            .menu = 0xBA95,
            .ending = 0xB761,
            .won = 0xB044,
        },
    .at =
        {
            .stack = 0xF100,
            .objects = 0x5B88,
            .respawn = 0xCA1D,
            .half_size = 0x5B0B,
            .floor = 0x5B0E,
            .attribute = 0x5B0D,
            .visited = 0x5B58,
            .lives = AT_LIVES,
            .flat = 0x5B24,
        },
    .table_operands =
        {
            .room_sizes = 0xCCF5,
            .rooms = 0xCCBB,
            .rooms_end = 0xCCB8,
            .block_types = 0xCCA8,
            .backgrounds = 0xCD19,
            .sprites = 0xD005,
            .charms = 0xAF40,
            .charms_end = 0xAF6B,
            .starts = 0xCA93,
        },
    .dialect = {.spare_ink = true,
                .short_pieces = true,
                .type_escape = true,
                .offset_escape = true},
    .homes = {.bytes = CHARM_BYTES, .position = CHARM_HOME, .room = CHARM_HOME + PLACE_ROOM},
    .slots = 56,
    .first_room_slot = 4,
    .graphics = 132,
    .start_rooms = 4,
    .room_sizes = 3,
    .block_types = 40,
    .backgrounds = 14,
    .runs = alien_8_graphics,
    .start_key = KEY_0,
    .pause_key = KEY_SPACE,
    .pauses = ultimate_pauses,
    .joystick_to_keys = joystick_to_keys,
    .read_footing = read_footing,
    .keys_to_move = keys_to_move,
    .send_player = send_player,
    .unmask_player = unmask_player,
    .read_status = read_status,
    .day_form = "robot",
    .words = {"starship", "valve"},
    .landmarks = {{"socket", "A chamber, with its socket"}},
    .goal = "The starship is 6,000 light years from its planet, and its frozen crew will be lost "
            "unless all 24 of their chambers are working by then. Each chamber has a socket, which "
            "shows the shape that it needs. Find a valve of that shape and drop it on the socket. "
            "You can carry three things. The pick-up key moves them along and drops the last, to "
            "be stood on. Standing on an arrow drives the small robot, which clears away the "
            "spiked domes that it meets.",
    .own_keys = "Turn left, right\tZ, X  or  Left, Right\n"
                "Walk\tA  or  Up\n"
                "Jump\tQ  or  Ctrl\n"
                "Pick up or drop\t1  or  Down",
};
