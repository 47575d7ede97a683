/* Pentagram (Ultimate Play the Game, 1986). docs/alien-8-and-pentagram.md describes its data. */
#include "hook/games/graphics.h"
#include "hook/games/ultimate.h"

#include <glib.h>

enum {
    AT_CONTROL_METHOD = 0xA709,
    AT_LIVES = 0xA721, /* one is taken at C2FD */
    AT_INVENTORY = 0xA726,
    AT_USE_LATCH = 0xA740,  /* set at BFAE, and cleared at C013 */
    AT_FIRE_LATCH = 0xA743, /* set at C13B, and cleared at C131 */
    AT_SCORE = 0xA744,      /* BCD, the highest byte first */
    AT_RUNES = 0xA74B,      /* counted at CD65 */
    AT_OBELISKS = 0xA74C,   /* counted at CF77 */

    MAGE = 32, /* graphics */
    MAGE_UPPER_BODY = 40,
    STANDING = 2,
    FRONT_VIEW = 0x04,

    SCORE_BYTES = 3,
    OBELISKS = 4,
    RUNES = 5,
};

static void read_status(const uint8_t *memory, Status *status) {
    int score = 0;
    for (int i = 0; i < SCORE_BYTES; i++) {
        score = 100 * score + from_bcd(memory[AT_SCORE + i]);
    }
    const int obelisks = memory[AT_OBELISKS];
    const int runes = memory[AT_RUNES];
    *status = (Status){
        .lives = memory[AT_LIVES],
        .delivered = obelisks + runes,
        .wanted = OBELISKS + RUNES,
        .tallies = {{"score", score}, {"obelisks", obelisks}, {"runes", runes}},
        .pockets = SCENE_CARRIED,
        .panels = {status_counter(TOP_LEFT, "mage-head", "%d", memory[AT_LIVES]),
                   status_counter(TOP_RIGHT, nullptr, "%06d", score),
                   status_counter(BOTTOM_RIGHT, "obelisk", "%d / %d", obelisks, OBELISKS),
                   status_counter(BOTTOM_RIGHT, "rune-1", "%d / %d", runes, RUNES)},
    };
    profile_read_carried(&pentagram, memory + AT_INVENTORY, POCKET_BYTES, status);
    g_snprintf(status->summary, sizeof status->summary, "score %d, %d/%d", score, status->delivered,
               status->wanted);
}

/* On a joystick, down jumps and fire fires. */
static KeySet joystick_to_keys(const uint8_t *memory, KeySet keys) {
    const uint8_t method = memory[AT_CONTROL_METHOD];
    if (ultimate_uses_joystick(method)) {
        return ultimate_joystick_to_keys(method, keys);
    }
    return ultimate_joystick_to_keys(method, keys & ~(KEY_BIT(KEY_DOWN) | KEY_BIT(KEY_FIRE))) |
           (keys & KEY_BIT(KEY_DOWN) ? KEY_BIT(KEY_Q) : 0) |
           (keys & KEY_BIT(KEY_FIRE) ? KEY_BIT(KEY_W) : 0);
}

/* As C51B and C56C test his record. The menu offers no directional control. */
static Footing read_footing(const uint8_t *memory) {
    const uint8_t *record = memory + pentagram.at.objects;
    Footing footing = ultimate_footing(&pentagram, memory, 0);
    footing.can_turn &= !(record[RECORD_TURN] & TURN_DELAY_BITS);
    footing.can_jump &= (record[RECORD_STATE] & ON_GROUND) != 0;
    footing.use_latched = memory[AT_USE_LATCH] != 0;
    footing.fire_latched = memory[AT_FIRE_LATCH] != 0;
    return footing;
}

static KeySet keys_to_move(const uint8_t *memory, Compass, Move move) {
    const KeySet stick = (move.turn ? KEY_BIT(move.turn > 0 ? KEY_LEFT : KEY_RIGHT) : 0) |
                         (move.forward ? KEY_BIT(KEY_UP) : 0) |
                         (move.jump ? KEY_BIT(KEY_DOWN) : 0) | (move.fire ? KEY_BIT(KEY_FIRE) : 0);
    const Key use = ultimate_uses_joystick(memory[AT_CONTROL_METHOD]) ? KEY_Z : KEY_1;
    return joystick_to_keys(memory, stick) | (move.use ? KEY_BIT(use) : 0);
}

static void send_player(uint8_t *memory, const Room *room, Compass side) {
    ultimate_reset_respawn(
        &pentagram, memory,
        (const uint8_t[2][8]){{MAGE + STANDING, [RECORD_SIZE] = 5, 5, 23, 0x1C},
                              {MAGE_UPPER_BODY + STANDING, [RECORD_SIZE] = 5, 5, 0, 0x1E}});
    ultimate_respawn_at(&pentagram, memory, room, side, RECORD_GRAPHIC, FRONT_VIEW);
}

/* From a log of what changes in long play, the menu and both endings; and at D1A5, the runes'
 * homes. */
static const uint16_t scratch[][2] = {{0xB47C, 0xB47C},
                                      {0xB4D0, 0xB4D0},
                                      {0xB55A, 0xB589},
                                      {0xB6CD, 0xB6DC},
                                      {0xBACA, 0xBAE9},
                                      {0xBBF1, 0xBBF7},
                                      {0xC3FF, 0xC43E},
                                      {0xCC11, 0xCC30},
                                      {0xD1A5, 0xD1F4},
                                      {0xD432, 0xD551},
                                      {0}};

static const Cheat cheats[] = {
    {0xC2FD, 0x35, "infinite lives"},
    {0xCD69, RUNES, "another number of runes is needed"},
    {0},
};

const Profile pentagram = {
    .name = "pentagram",
    .title = "Pentagram",
    .fingerprints =
        {
            {0xB00C, 0xB037, 0x920A8F15}, /* the end of the update loop */
            {0xAE2F, 0xAF86, 0x21FDA45B}, /* the update routine of each graphic */
            {0xC9DA, 0xCA6B, 0xA728FBDA}, /* the room builder's placing of a block */
            {0xB58A, 0xB5FF, 0x06B8E633}, /* the depth sort */
            {0xB3E7, 0xB43D, 0x512EB3CC}, /* the drawing of a sprite */
        },
    .traces =
        {
            {0xC806, 0xC812, 0xF3306207}, /* a door's test of the player */
            {0xC38B, 0xC3AA, 0xCBC55291}, /* the words of the ending */
            {0x69AD, 0x69CC, 0xC8583914}, /* the first doorways */
        },
    .original = {{0xAE2F, 0xD88E},
                 scratch,
                 cheats,
                 .code_crc = 0x46D5929E,
                 .rooms_crc = 0xC3DB59EC,
                 .sprites_crc = 0xFD0B66C4,
                 .charms_crc = 0xE093BB7A},
    .pc =
        {
            .entry = 0x5E00,
            .sample = 0xB031,
            .drawn = 0xB084,
            .build_room = 0xAFC8,
            .start_taken = 0xAFB9,
            .new_game = 0xAFBF,
            .pausing = 0xB4EE,
            .paused = 0xB4FC,
            .menu = 0xBB8B,
            .ending = 0xC323,
            .won = 0xC302,
            .victory = 0xC305,
        },
    .at =
        {
            .stack = 0x5E00,
            .objects = 0xA76F,
            .respawn = 0xC3FF,
            .half_size = 0xA71D,
            .floor = 0xA71F,
            .attribute = 0xA738,
            .visited = 0xA74F,
            .lives = AT_LIVES,
        },
    .visited_from_top = true,
    .table_operands =
        {
            .room_sizes = 0xC96A,
            .rooms = 0xC940,
            .rooms_end = 0xC93D,
            .block_types = 0xC930,
            .backgrounds = 0xC98E,
            .sprites = 0xB2F5,
            .charms = 0xD183,
            .starts = 0xC2E0,
            .fixtures = 0xD173,
        },
    .dialect = {.linked = true, .short_pieces = true, .type_escape = true, .built_downwards = true},
    .homes = {.bytes = 4, .position = 1, .room = 0, .count = 20},
    .slots = 54,
    .first_room_slot = 6,
    .graphics = 172,
    .start_rooms = 4,
    .room_sizes = 3,
    .block_types = 31,
    .backgrounds = 32,
    .fixtures = 17,
    .runs = pentagram_graphics,
    .start_key = KEY_0,
    .pause_key = KEY_SPACE,
    .fires = true,
    .pauses = ultimate_pauses,
    .joystick_to_keys = joystick_to_keys,
    .read_footing = read_footing,
    .keys_to_move = keys_to_move,
    .send_player = send_player,
    .read_status = read_status,
    .day_form = "mage",
    .words = {"forest", "rune"},
    .landmarks = {{"pentagram", "The Pentagram appears here"},
                  {"obelisk", "An obelisk to restore"},
                  {"well", "A well, for a bucket"}},
    .goal =
        "Sabreman must raise the Pentagram. Fire at a well until it gives up a bucket, and drop "
        "that in a room with a rough obelisk. Each one restored is worth a life. Once all four "
        "are, the Pentagram appears on the floor of its room: drop the five runes there. You "
        "can carry three things. The pick-up key moves them along and drops the last, to be "
        "stood on. Creatures that fall from the sky can be shot; those that live here cannot.",
    .own_keys = "Turn left, right\tZ, X  or  Left, Right\n"
                "Walk\tA  or  Up\n"
                "Jump\tQ  or  Down\n"
                "Fire\tW  or  Ctrl\n"
                "Pick up or drop\t1; with a joystick, Z",
};
