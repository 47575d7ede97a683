/* Knight Lore (Ultimate Play the Game, 1984). docs/knight-lore.md describes its data. */
#include "hook/knight_lore_controls.h"

#include <glib.h>

enum {
    AT_TICKS = 0x5BA2,         /* counted at B000; the sun moves when it is a multiple of 8 */
    AT_CHANGING_FROM = 0x5BB1, /* the graphic that he had; stored at C31B */
    AT_DAYS = 0x5BB9,          /* BCD; counted at C419 */
    AT_LIVES = 0x5BBA,         /* one is taken at D13F */
    AT_DELIVERED = 0x5BBB,
    AT_INVENTORY = 0x5BDC,    /* a graphic every fourth byte */
    AT_WANTED_ORDER = 0xC27D, /* indexed by the count delivered, at C274 */
    AT_SUN_GRAPHIC = 0xC44D,
    AT_SUN_X = 0xC467, /* its place in the panel's window is the clock */

    MOON = 89,
    FIRST_CHARM = 96,
    CAULDRON_RIM = 152, /* the cloud rises through it */
    SUN_RISES = 176,
    SUN_SETS = 225,
    DAYS_ALLOWED = 40,
    CHARMS_WANTED = 14,
};

/* Mirroring a sprite swaps x with -y, so each facing has a twin. */
#define AWAY .facing = {WEST, NORTH}, .from_behind = true
#define TOWARDS .facing = {EAST, SOUTH}
#define RUN(from, to, its_kind, its_model)                                                         \
    .first = (from), .last = (to), .kind = (its_kind), .model = (its_model)
#define THING(from, to, its_kind, its_model) RUN(from, to, its_kind, its_model), TOWARDS
#define PART(from, to, other, name)                                                                \
    RUN(from, to, name, nullptr), .role = ROLE_PART, .reverse = (other)
#define FIGURE(from, to, other, its_kind, its_model)                                               \
    RUN(from, to, its_kind, its_model), .role = ROLE_FIGURE, .reverse = (other)
#define PLAYER(from, other, name)                                                                  \
    FIGURE(from, (from) + 5, other, name, name), .action = "walk", .form = (name)

// clang-format off
#define UPPER_BODY(from, other, name)                                                              \
    {PART(from, (from) + 5, other, name)},                                                         \
    {PART((from) + 6, (from) + 6, (other) + 6, name), .gesture = "glance-left"},                   \
    {PART((from) + 7, (from) + 7, (other) + 7, name), .gesture = "glance-right"}

#define CHARM(index, name)                                                                         \
    {THING(96 + (index), 96 + (index), name, name), .aura = "charm-glow", .behaviour = PUSHABLE},  \
    {THING(104 + (index), 104 + (index), "delivered-" name, name), .aura = "sparkle"},             \
    {THING(168 + (index), 168 + (index), "wanted-" name, name), .aura = "cloud"}

static const GraphicRun runs[] = {
    {RUN(2, 2, "arch", "arch"), .role = ROLE_ARCH, .facing = {NORTH, WEST}},
    {RUN(3, 3, "arch", "far-arch"), .role = ROLE_ARCH, .facing = {SOUTH, EAST}},
    {RUN(4, 4, "forest-arch", "forest-arch"), .role = ROLE_ARCH, .facing = {NORTH, WEST}},
    {RUN(5, 5, "forest-arch", "far-forest-arch"), .role = ROLE_ARCH, .facing = {SOUTH, EAST}},
    {RUN(10, 15, "wall", nullptr), .role = ROLE_WALL},
    {RUN(128, 130, "forest-wall", nullptr), .role = ROLE_WALL},

    /* The original draws all these blocks alike, so that its traps do not show. */
    {THING(7, 7, "block", "block")},
    {THING(54, 55, "sliding-block", "block"), .trap = true, .behaviour = MOVING},
    {THING(62, 62, "loose-block", "block"), .trap = true},
    {THING(91, 91, "sinking-block", "block"), .trap = true, .behaviour = SINKING},
    {THING(143, 143, "crumbling-block", "block"), .trap = true, .behaviour = CRUMBLING},
    {THING(6, 6, "boulder", "boulder")},
    {THING(84, 84, "table", "table"), .behaviour = PUSHABLE},
    {RUN(85, 85, "chest", "chest"), .facing = {SOUTH, EAST}, .behaviour = PUSHABLE},
    {THING(141, 141, "cauldron", "cauldron")},
    {PART(142, 142, 0, "brew")},

    {THING(8, 9, "portcullis", "portcullis"), .behaviour = DEADLY | MOVING, .gate = true},
    {THING(22, 22, "gargoyle", "gargoyle"), .behaviour = DEADLY},
    {THING(23, 23, "spikes", "spikes"), .behaviour = DEADLY},
    {THING(63, 63, "spiked-ball", "spiked-ball"), .behaviour = DEADLY | MOVING},
    {THING(86, 87, "fire", "fire"), .action = "flicker", .behaviour = DEADLY | MOVING},
    {THING(176, 177, "fire", "fire"), .action = "flicker", .behaviour = DEADLY},
    {THING(180, 181, "fire", "fire"), .action = "flicker", .behaviour = DEADLY | MOVING},
    {THING(178, 179, "ball", "ball"), .action = "bounce", .behaviour = DEADLY | MOVING},
    {THING(182, 183, "roaming-ball", "ball"), .action = "bounce", .behaviour = DEADLY | MOVING},
    {RUN(80, 81, "ghost", "ghost"), .action = "drift", .reverse = 82, .facing = {SOUTH, EAST}, .behaviour = DEADLY | MOVING},
    {RUN(82, 83, "ghost", "ghost"), .action = "drift", .reverse = 80, .facing = {NORTH, WEST}, .behaviour = DEADLY | MOVING},

    {PLAYER(16, 24, "man"), AWAY},
    {PLAYER(24, 16, "man"), TOWARDS},
    {PLAYER(48, 56, "wolf"), AWAY},
    {PLAYER(56, 48, "wolf"), TOWARDS},
    UPPER_BODY(32, 40, "man-upper-body"),
    UPPER_BODY(40, 32, "man-upper-body"),
    UPPER_BODY(64, 72, "wolf-upper-body"),
    UPPER_BODY(72, 64, "wolf-upper-body"),
    {THING(92, 93, "transformation", "man"), .action = "writhe", .aura = "moon-magic", .event = TRANSFORMATION},
    {THING(94, 95, "transformation", "wolf"), .action = "writhe", .aura = "moon-magic", .event = TRANSFORMATION},

    {FIGURE(30, 30, 31, "guard", "guard"), AWAY, .behaviour = DEADLY | MOVING},
    {FIGURE(31, 31, 30, "guard", "guard"), TOWARDS, .behaviour = DEADLY | MOVING},
    {FIGURE(150, 150, 151, "guard", "tall-guard"), AWAY, .behaviour = DEADLY | MOVING},
    {FIGURE(151, 151, 150, "guard", "tall-guard"), TOWARDS, .behaviour = DEADLY | MOVING},
    {FIGURE(158, 158, 159, "wizard", "wizard"), AWAY, .behaviour = DEADLY | MOVING},
    {FIGURE(159, 159, 158, "wizard", "wizard"), TOWARDS, .behaviour = DEADLY | MOVING},
    {PART(144, 149, 152, "legs"), .action = "walk", .behaviour = MOVING},
    {PART(152, 157, 144, "legs"), .action = "walk", .behaviour = MOVING},

    CHARM(0, "gem"),
    CHARM(1, "poison"),
    CHARM(2, "boot"),
    CHARM(3, "chalice"),
    CHARM(4, "cup"),
    CHARM(5, "bottle"),
    CHARM(6, "crystal-ball"),
    {THING(103, 103, "extra-life", "extra-life"), .aura = "charm-glow"},
    {THING(175, 175, "wanted-extra-life", "extra-life"), .aura = "cloud"},

    {THING(112, 119, "death-sparkle", "sparkle"), .action = "fade", .event = DEATH},
    {THING(120, 127, "arrival-sparkle", "sparkle"), .action = "gather"},
    {THING(131, 133, "victory-sparkle", "sparkle")},
    {THING(160, 163, "cloud", "cloud")},
    {THING(164, 167, "chasing-sparkle", "chasing-sparkle"), .behaviour = MOVING},
    {THING(111, 111, "sparkle", "sparkle")},
    {THING(184, 185, "sparkle", "sparkle")},
    {THING(187, 187, "sparkle", "sparkle")},
};
// clang-format on

/* nullptr once all are in. */
static const char *wanted_charm(const uint8_t *memory) {
    const int index = memory[AT_WANTED_ORDER + memory[AT_DELIVERED]] & 7;
    return memory[AT_DELIVERED] < CHARMS_WANTED
               ? profile_graphic(&knight_lore, FIRST_CHARM + index)->model
               : nullptr;
}

/* The game shows the wanted charm in place of the cloud for one tick in five. Each has the other
 * as its aura, so the two ticks look the same. */
static void annotate(const uint8_t *memory, Room *room) {
    for (SceneObject *object = room->objects; object < room->objects + SCENE_SLOTS; object++) {
        if (g_strcmp0(object->kind, "cloud") == 0 && object->position[2] >= CAULDRON_RIM) {
            object->aura = wanted_charm(memory);
        }
    }
}

static void read_status(const uint8_t *memory, Status *status) {
    const float sun = (float)(memory[AT_SUN_X] - SUN_RISES) + (float)(memory[AT_TICKS] % 8) / 8;
    *status = (Status){
        .lives = memory[AT_LIVES],
        .day = (memory[AT_DAYS] >> 4) * 10 + (memory[AT_DAYS] & 15),
        .last_day = DAYS_ALLOWED,
        .night = memory[AT_SUN_GRAPHIC] == MOON,
        .clock = CLAMP(sun / (SUN_SETS - SUN_RISES), 0, 1),
        .delivered = memory[AT_DELIVERED],
        .wanted = CHARMS_WANTED,
        .next_model = wanted_charm(memory),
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

/* From a log of every write in long play, the menu and both endings. */
static const uint16_t scratch[][2] = {
    {0xB65D, 0xB65D}, {0xB676, 0xB676}, {0xB6E0, 0xB6E0}, {0xB6F1, 0xB6F1},
    {0xBCE7, 0xBCE7}, {0xBDA2, 0xBDA9}, {0xBFDB, 0xBFFA}, {0xC27D, 0xC28A},
    {0xC44D, 0xC46C}, {0xCE8B, 0xCEBA}, {0xD01A, 0xD021}, {0xD161, 0xD1A0},
    {0xD235, 0xD235}, {0xD7AD, 0xD7AD}, {0xD801, 0xD801}, {0}};

static const Cheat cheats[] = {
    {0xD13F, 0x35, "infinite lives"},
    {0xC41E, 0x01, "the days do not pass as usual"},
    {0xB85C, 0xDD, "immunity"},
    {0xC3A4, 0x3A, "no nightfall"},
    {0xC25F, CHARMS_WANTED, "another number of charms is needed"},
    {0},
};

const Profile knight_lore = {
    .name = "knight-lore",
    .title = "Knight Lore",
    .fingerprints =
        {
            {0xAFE4, 0xB006, 0x7EC1574A}, /* the end of the update loop */
            {0xB096, 0xB20D, 0x3A34323F}, /* the update routine of each graphic */
            {0xD46B, 0xD4F1, 0xFA5BED38}, /* the room builder's placing of a block */
            {0xCEBB, 0xD019, 0x2DA0DFA5}, /* the depth sort */
            {0xD718, 0xD7AC, 0xF21D7DBD}, /* the drawing of a sprite */
        },
    .traces =
        {
            {0xD48B, 0xD4BC, 0xECF31705}, /* from a block's cell to its position */
            {0xBDB2, 0xBDD1, 0xF37682BD}, /* the menu's title */
            {0x6D12, 0x6D31, 0xE2FC3E45}, /* the first arches */
        },
    .original = {{0xAF6C, 0xD8DD},
                 scratch,
                 cheats,
                 .code_crc = 0x942C8845,
                 .rooms_crc = 0x936161F5,
                 .sprites_crc = 0xE41267DD,
                 .charms_crc = 0x95967A8C},
    .pc =
        {
            .entry = 0xAF6C,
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
            .stack = 0x5BA0,
            .objects = 0x5C08,
            .respawn = 0xD161,
            .half_size = 0x5BAB,
            .floor = 0x5BAE,
            .attribute = 0x5BAD,
            .lives = AT_LIVES,
            .visited = 0x5BE8,
            .busy = 0x5BC3, /* the game is won; a charm is going into the cauldron */
        },
    .table_operands =
        {
            .room_sizes = 0xD407,
            .rooms = 0xD3CD,
            .rooms_end = 0xD3CA,
            .block_types = 0xD462,
            .backgrounds = 0xD42B,
            .sprites = 0xD6F6,
            .charms = 0xC47F,
            .charms_end = 0xC4A0,
            .starts = 0xD1D7,
        },
    .slots = 40,
    .first_room_slot = 4,
    .graphics = 188,
    .start_rooms = 4,
    .room_sizes = 3,
    .block_types = 29,
    .backgrounds = 24,
    .front_bit = 0x08,
    .upper_body_height = 12,
    .runs = runs,
    .bare_graphic_names = true,
    .run_count = G_N_ELEMENTS(runs),
    .start_key = KEY_0,
    .pause_key = KEY_SPACE,
    .pauses = knight_lore_pauses,
    .joystick_to_keys = knight_lore_joystick_to_keys,
    .read_footing = knight_lore_read_footing,
    .keys_to_move = knight_lore_keys_to_move,
    .unmask_player = unmask_player,
    .read_status = read_status,
    .annotate = annotate,
    .day_form = "man",
    .night_form = "wolf",
    .menu_hint = "0 starts a game. F1 is help, and Esc the menu",
    .goal =
        "Sabreman is a werewolf by night, and has 40 days to be cured. Find the wizard's cauldron, "
        "in the middle of the castle, and see which charm it shows. Fetch that one, stand on the "
        "cauldron and drop it in, 14 times over. Go there as a man: the cauldron attacks a wolf. "
        "You can carry three things. The pick-up key moves them along and drops the last, to be "
        "stood on. Spikes, balls, fires, ghosts, guards and the wizard all kill.",
    .own_keys = "Turn left, right\tZ, X  or  Left, Right\n"
                "Walk\tA  or  Up\n"
                "Jump\tQ  or  Ctrl\n"
                "Pick up or drop\t1  or  Down",
};
