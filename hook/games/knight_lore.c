/* Knight Lore (Ultimate Play the Game, 1984). docs/knight-lore.md describes its data. */
#include "emu/spectrum.h"
#include "hook/games/graphics.h"
#include "hook/games/ultimate.h"
#include "hook/rooms.h"

#include <glib.h>

enum {
    AT_TICKS = 0x5BA2,          /* counted at B000; the sun moves when it is a multiple of 8 */
    AT_CONTROL_METHOD = 0x5BA4, /* the menu writes it at BD54 */
    AT_CHANGING_FROM = 0x5BB1,  /* the graphic that he had; stored at C31B */
    AT_USE_LATCH = 0x5BB3,      /* set at C046, and cleared at C0AE once the key is let go */
    AT_DAYS = 0x5BB9,           /* BCD; counted at C419 */
    AT_LIVES = 0x5BBA,          /* one is taken at D13F */
    AT_DELIVERED = 0x5BBB,
    AT_INVENTORY = 0x5BDC,    /* a graphic every fourth byte */
    AT_WANTED_ORDER = 0xC27D, /* indexed by the count delivered, at C274 */
    AT_SUN_GRAPHIC = 0xC44D,
    AT_SUN_X = 0xC467, /* its place in the panel's window is the clock */

    FRONT_VIEW = 0x08, /* in the player's graphic */
    MOON = 89,
    FIRST_CHARM = 96,
    CAULDRON_RIM = 152, /* the cloud rises through it */
    SUN_RISES = 176,
    SUN_SETS = 225,
    DAYS_ALLOWED = 40,
    CHARMS_WANTED = 14,
};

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

static void fill_panels(Status *status, const char *next_model) {
    StatusPanel *panels = status->panels;
    panels[0] = status_counter(TOP_LEFT, PANEL_PLAYER, "%d", status->lives);
    panels[1] = status_counter(TOP_RIGHT, status->night ? "moon" : "sun", "Day %d of %d",
                               status->day, status->last_day);
    panels[1].gauge = status->clock;
    panels[1].gauge_colour = status->night ? 0xA8C4FF : 0xFFD070;
    panels[2] =
        status_counter(BOTTOM_RIGHT, "cauldron", "%d / %d", status->delivered, status->wanted);
    if (next_model) {
        panels[3] = (StatusPanel){BOTTOM_RIGHT, .text = "Wants", .row = {next_model}, .hint = true};
    }
}

static void read_status(const uint8_t *memory, Status *status) {
    const float sun = (float)(memory[AT_SUN_X] - SUN_RISES) + (float)(memory[AT_TICKS] % 8) / 8;
    *status = (Status){
        .lives = memory[AT_LIVES],
        .day = from_bcd(memory[AT_DAYS]),
        .last_day = DAYS_ALLOWED,
        .night = memory[AT_SUN_GRAPHIC] == MOON,
        .clock = CLAMP(sun / (SUN_SETS - SUN_RISES), 0, 1),
        .delivered = memory[AT_DELIVERED],
        .wanted = CHARMS_WANTED,
        .pockets = SCENE_CARRIED,
    };
    profile_read_carried(&knight_lore, memory + AT_INVENTORY, POCKET_BYTES, status);
    g_snprintf(status->summary, sizeof status->summary, "day %d, %d/%d", status->day,
               status->delivered, status->wanted);
    fill_panels(status, wanted_charm(memory));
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

static KeySet joystick_to_keys(const uint8_t *memory, KeySet keys) {
    return ultimate_joystick_to_keys(memory[AT_CONTROL_METHOD], keys);
}

/* As C89F to C968 test his record. */
static Footing read_footing(const uint8_t *memory) {
    const uint8_t *record = memory + knight_lore.at.objects;
    const uint8_t method = memory[AT_CONTROL_METHOD];
    Footing footing = ultimate_footing(&knight_lore, memory, method);
    footing.can_turn &= ultimate_is_directional(method) || !(record[RECORD_TURN] & TURN_DELAY_BITS);
    footing.use_latched = memory[AT_USE_LATCH] != 0;
    footing.left_turn_steps =
        ultimate_is_directional(method) && profile_describe(&knight_lore, record).facing == EAST;
    return footing;
}

static KeySet keys_to_move(const uint8_t *memory, Compass facing, Move move) {
    return ultimate_keys_to_move(memory[AT_CONTROL_METHOD], facing, move);
}

static void send_player(uint8_t *memory, const Room *room, Compass side) {
    ultimate_respawn_at(&knight_lore, memory, room, side, RECORD_APPEARS_AS, FRONT_VIEW);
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
    .homes = {.bytes = CHARM_BYTES, .position = CHARM_HOME, .room = CHARM_HOME + PLACE_ROOM},
    .slots = 40,
    .first_room_slot = 4,
    .graphics = 188,
    .start_rooms = 4,
    .room_sizes = 3,
    .block_types = 29,
    .backgrounds = 24,
    .runs = knight_lore_graphics,
    .bare_graphic_names = true,
    .start_key = KEY_0,
    .pause_key = KEY_SPACE,
    .pauses = ultimate_pauses,
    .joystick_to_keys = joystick_to_keys,
    .read_footing = read_footing,
    .keys_to_move = keys_to_move,
    .send_player = send_player,
    .unmask_player = unmask_player,
    .read_status = read_status,
    .annotate = annotate,
    .day_form = "man",
    .night_form = "wolf",
    .words = {"castle", "charm"},
    .landmarks = {{"cauldron", "The cauldron's room"}},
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
