/* Knight Lore (Ultimate Play the Game, 1984). docs/knight-lore.md describes its data. */
#include "hook/profile.h"

#include <glib.h>

enum {
    AT_CONTROL_METHOD = 0x5BA4, /* bits 1 and 2; the menu writes it at BD54 */
    AT_CHANGING_FROM = 0x5BB1,  /* the graphic that he had; stored at C31B */
    AT_DAYS = 0x5BB9,           /* BCD; counted at C419 */
    AT_LIVES = 0x5BBA,          /* one is taken at D13F */
    AT_DELIVERED = 0x5BBB,
    AT_INVENTORY = 0x5BDC, /* a graphic every fourth byte */
    AT_SUN_GRAPHIC = 0xC44D,
    AT_SUN_X = 0xC467, /* its place in the panel's window is the clock */

    MOON = 89,
    SUN_RISES = 176,
    SUN_SETS = 225,
    DAYS_ALLOWED = 40,
    CHARMS_WANTED = 14,
};

/* Mirroring a sprite swaps x with -y, so each facing has a twin. */
#define AWAY .facing = {WEST, NORTH}
#define TOWARDS .facing = {EAST, SOUTH}
#define THING(from, to, its_kind, its_model)                                                       \
    .first = (from), .last = (to), .kind = (its_kind), .model = (its_model)
#define PLAYER(from, name)                                                                         \
    THING(from, (from) + 5, name, name), .role = ROLE_FIGURE, .action = "walk", .form = (name)
#define PART(from, to, name) THING(from, to, name, NULL), .role = ROLE_PART

// clang-format off
#define UPPER_BODY(from, name, glance, other_glance)                                               \
    {PART(from, (from) + 5, name)},                                                                \
    {PART((from) + 6, (from) + 6, name), .gesture = (glance)},                                     \
    {PART((from) + 7, (from) + 7, name), .gesture = (other_glance)}

#define CHARM(index, name)                                                                         \
    {THING(96 + (index), 96 + (index), name, name), TOWARDS},                                      \
    {THING(104 + (index), 104 + (index), "delivered-" name, name), TOWARDS},                       \
    {THING(168 + (index), 168 + (index), "wanted-" name, name), TOWARDS}

static const GraphicRun runs[] = {
    {THING(2, 2, "arch", "arch"), .role = ROLE_ARCH, .facing = {NORTH, WEST}},
    {THING(3, 3, "arch", "arch"), .role = ROLE_ARCH, .facing = {SOUTH, EAST}},
    {THING(4, 4, "forest-arch", "forest-arch"), .role = ROLE_ARCH, .facing = {NORTH, WEST}},
    {THING(5, 5, "forest-arch", "forest-arch"), .role = ROLE_ARCH, .facing = {SOUTH, EAST}},
    {THING(10, 15, "wall", NULL), .role = ROLE_WALL},
    {THING(128, 130, "forest-wall", NULL), .role = ROLE_WALL},

    /* The original draws all these blocks alike, so that its traps do not show. */
    {THING(7, 7, "block", "block")},
    {THING(54, 55, "sliding-block", "block")},
    {THING(62, 62, "loose-block", "block")},
    {THING(91, 91, "sinking-block", "block")},
    {THING(143, 143, "crumbling-block", "block")},
    {THING(6, 6, "boulder", "boulder")},
    {THING(84, 84, "table", "table"), TOWARDS},
    {THING(85, 85, "chest", "chest"), .facing = {SOUTH, EAST}},
    {THING(141, 141, "cauldron", "cauldron")},
    {THING(142, 142, "brew", NULL)},

    {THING(8, 9, "portcullis", "portcullis"), TOWARDS},
    {THING(22, 22, "gargoyle", "gargoyle"), TOWARDS},
    {THING(23, 23, "spikes", "spikes")},
    {THING(63, 63, "spiked-ball", "spiked-ball")},
    {THING(86, 87, "fire", "fire"), .action = "flicker"},
    {THING(176, 177, "fire", "fire"), .action = "flicker"},
    {THING(180, 181, "fire", "fire"), .action = "flicker"},
    {THING(178, 179, "ball", "ball"), .action = "bounce"},
    {THING(182, 183, "roaming-ball", "ball"), .action = "bounce"},
    {THING(80, 81, "ghost", "ghost"), .action = "drift", .facing = {SOUTH, EAST}},
    {THING(82, 83, "ghost", "ghost"), .action = "drift", .facing = {NORTH, WEST}},

    {PLAYER(16, "man"), AWAY},
    {PLAYER(24, "man"), TOWARDS},
    {PLAYER(48, "wolf"), AWAY},
    {PLAYER(56, "wolf"), TOWARDS},
    UPPER_BODY(32, "man-upper-body", "glance-left", "glance-right"),
    UPPER_BODY(40, "man-upper-body", "glance-left", "glance-right"),
    UPPER_BODY(64, "wolf-upper-body", "glance-left", "glance-right"),
    UPPER_BODY(72, "wolf-upper-body", "glance-left", "glance-right"),
    {THING(92, 93, "transformation", "man"), .action = "writhe"},
    {THING(94, 95, "transformation", "wolf"), .action = "writhe"},

    {THING(30, 30, "guard", "guard"), .role = ROLE_FIGURE, AWAY},
    {THING(31, 31, "guard", "guard"), .role = ROLE_FIGURE, TOWARDS},
    {THING(150, 150, "guard", "guard"), .role = ROLE_FIGURE, AWAY},
    {THING(151, 151, "guard", "guard"), .role = ROLE_FIGURE, TOWARDS},
    {THING(158, 158, "wizard", "wizard"), .role = ROLE_FIGURE, AWAY},
    {THING(159, 159, "wizard", "wizard"), .role = ROLE_FIGURE, TOWARDS},
    {PART(144, 149, "legs"), .action = "walk"},
    {PART(152, 157, "legs"), .action = "walk"},

    CHARM(0, "gem"),
    CHARM(1, "poison"),
    CHARM(2, "boot"),
    CHARM(3, "chalice"),
    CHARM(4, "cup"),
    CHARM(5, "bottle"),
    CHARM(6, "crystal-ball"),
    {THING(103, 103, "extra-life", "extra-life"), TOWARDS},
    {THING(175, 175, "wanted-extra-life", "extra-life"), TOWARDS},

    {THING(112, 119, "death-sparkle", "sparkle"), .action = "fade"},
    {THING(120, 127, "arrival-sparkle", "sparkle"), .action = "gather"},
    {THING(131, 133, "victory-sparkle", "sparkle")},
    {THING(160, 163, "cloud", "cloud")},
    {THING(164, 167, "chasing-sparkle", "chasing-sparkle")},
    {THING(111, 111, "sparkle", "sparkle")},
    {THING(184, 185, "sparkle", "sparkle")},
    {THING(187, 187, "sparkle", "sparkle")},
};
// clang-format on

static void read_status(const uint8_t *memory, Status *status) {
    *status = (Status){
        .lives = memory[AT_LIVES],
        .day = (memory[AT_DAYS] >> 4) * 10 + (memory[AT_DAYS] & 15),
        .last_day = DAYS_ALLOWED,
        .night = memory[AT_SUN_GRAPHIC] == MOON,
        .clock = CLAMP((float)(memory[AT_SUN_X] - SUN_RISES) / (SUN_SETS - SUN_RISES), 0, 1),
        .delivered = memory[AT_DELIVERED],
        .wanted = CHARMS_WANTED,
    };
    for (int i = 0; i < SCENE_CARRIED; i++) {
        const uint8_t graphic = memory[AT_INVENTORY + 4 * i];
        if (graphic) {
            const GraphicRun *run = profile_graphic(&knight_lore, graphic);
            status->carried[i].kind = run->kind;
            status->carried[i].model = run->model;
        }
    }
}

static void unmask_player(const uint8_t *memory, uint8_t *record) {
    const uint8_t graphic = record[RECORD_GRAPHIC];
    if (graphic >= 120 && graphic <= 127) {
        record[RECORD_GRAPHIC] = record[RECORD_APPEARS_AS];
    } else if (graphic >= 92 && graphic <= 95) {
        /* The same byte now counts the poses down from 8, and each one flips him (C36F). */
        record[RECORD_GRAPHIC] = memory[AT_CHANGING_FROM];
        record[RECORD_FLAGS] ^= record[RECORD_APPEARS_AS] % 2 ? 0 : RECORD_MIRRORED;
    }
}

/* D50E reads the two bottom half-rows together, and wants Space or Caps Shift alone. */
static bool pauses(KeySet keys) {
    return keys_in_rows(keys, 0x7E) == 1;
}

static KeySet joystick_to_keys(const uint8_t *memory, KeySet keys) {
    /* For right, left, down, up and fire. */
    static const Key methods[4][KEYS_PER_ROW] = {
        {KEY_X, KEY_Z, KEY_1, KEY_A, KEY_Q},               /* keyboard */
        {KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP, KEY_FIRE}, /* Kempston */
        {KEY_8, KEY_5, KEY_6, KEY_7, KEY_0},               /* cursor */
        {KEY_7, KEY_6, KEY_8, KEY_9, KEY_0},               /* Interface II */
    };
    KeySet result = 0;
    for (int bit = 0; bit < KEYS_PER_ROW; bit++) {
        if (keys_joystick(keys) >> bit & 1) {
            result |= KEY_BIT(methods[memory[AT_CONTROL_METHOD] >> 1 & 3][bit]);
        }
    }
    return result;
}

const Profile knight_lore = {
    .name = "knight-lore",
    .title = "Knight Lore",
    .fingerprints =
        {
            {0xAFE4, 0xB006, 0x7EC1574A}, /* the end of the update loop */
            {0xB096, 0xB20D, 0x3A34323F}, /* the update routine of each graphic */
            {0xD3C6, 0xD4F1, 0x38C55FBF}, /* the room builder */
            {0xCEBB, 0xD019, 0x2DA0DFA5}, /* the depth sort */
            {0x7112, 0x7289, 0xBDAB3DF1}, /* the sprite pointers */
        },
    .pc =
        {
            .sample = 0xB000,
            .drawn = 0xB074,
            .build_room = 0xAFBA,
            .start_taken = 0xAFA5,
            .new_game = 0xAFAB,
            .pausing = 0xD519,
            .paused = 0xD525,
            .menu = 0xBD23,
            .ending = 0xBA22,
        },
    .at =
        {
            .objects = 0x5C08,
            .respawn = 0xD161,
            .half_size = 0x5BAB,
            .floor = 0x5BAE,
            .attribute = 0x5BAD,
            .lives = AT_LIVES,
            .busy = 0x5BC3, /* the game is won; a charm is going into the cauldron */
            .sprites = 0x7112,
            .room_sizes = 0x6248,
            .rooms = 0x6251,
            .rooms_end = 0x6BD1,
            .block_types = 0x6BD1,
            .backgrounds = 0x6CE2,
        },
    .slots = 40,
    .first_room_slot = 4,
    .graphics = 188,
    .front_bit = 0x08,
    .upper_body_height = 12,
    .runs = runs,
    .run_count = G_N_ELEMENTS(runs),
    .start_key = KEY_0,
    .pause_key = KEY_SPACE,
    .pauses = pauses,
    .joystick_to_keys = joystick_to_keys,
    .unmask_player = unmask_player,
    .read_status = read_status,
    .day_form = "man",
    .night_form = "wolf",
    .menu_hint = "0 starts a game. F1 lists the keys",
    .room_hint = "Arrows turn and walk. Ctrl jumps. Tab changes the camera",
    .controls_help = "0\tStart a game\n"
                     "Left, Right\tTurn\n"
                     "Up\tWalk\n"
                     "Ctrl\tJump (hold to go higher)\n"
                     "Down\tPick up or drop\n"
                     "Z, X, A, Q, 1\tThe same, with the menu on Keyboard\n"
                     "Space\tPause",
};
