/* Everything that is particular to one game. The rest of hook/ reads games only through this. */
#pragma once

#include "emu/keys.h"
#include "scene/scene.h"

#include <stddef.h>

/* The bytes of an object record, which all Filmation games share. */
enum {
    RECORD_GRAPHIC = 0,
    RECORD_POSITION = 1,
    RECORD_SIZE = 4,
    RECORD_FLAGS = 7,
    RECORD_ROOM = 8,
    RECORD_VELOCITY = 9,
    RECORD_APPEARS_AS = 16, /* the player's graphic, while it is still a sparkle */
    RECORD_ANCHOR = 18,
    RECORD_BYTES = 32,
    RECORD_MIRRORED = 0x40, /* in the flags */
    GRAPHIC_BEING_ERASED = 1,
};

/* A run of graphic numbers that are frames of one thing. */
typedef struct {
    uint8_t first, last;
    uint8_t reverse; /* the first of the run that shows the other side; 0 for none */
    const char *kind, *model, *aura;
    bool from_behind, trap, gate;
    uint8_t behaviour;
    uint8_t event; /* that is under way while the player looks like this */
    Role role;
    Compass facing[2];   /* plain, then mirrored */
    const char *action;  /* what the frames show */
    const char *gesture; /* what a part adds to its figure */
    const char *form;    /* the player's, if this is the player in person */
} GraphicRun;

/* Bytes that never change while the game runs. */
typedef struct {
    uint16_t first, last;
    uint32_t crc;
} Fingerprint;

/* What the game would let the player do in its next tick. */
typedef struct {
    bool can_turn, can_jump;
    bool jumping;
    bool use_latched;     /* it has taken the pick-up key, and waits for that to be let go */
    bool left_turn_steps; /* he cannot turn left from here without walking */
} Footing;

/* What he is to do in one tick. The turn comes first. */
typedef struct {
    int turn; /* 1 for left, -1 for right */
    bool forward, jump, use;
} Move;

/* Where a game's data begins and ends. */
typedef struct {
    uint16_t room_sizes, rooms, rooms_end, block_types, backgrounds, sprites, charms, charms_end,
        starts;
} Tables;

/* A byte that players change. */
typedef struct {
    uint16_t address;
    uint8_t original;
    const char *effect;
} Cheat;

/* What the first release has, so that a copy can be told from it; see hook/variant.h. */
typedef struct {
    uint16_t code[2];             /* its first byte and its last */
    const uint16_t (*scratch)[2]; /* the same, of each stretch that it writes to; ends in 0 */
    const Cheat *cheats;          /* ends in address 0 */
    uint32_t code_crc, rooms_crc, sprites_crc, charms_crc;
} Original;

enum { PROFILE_FINGERPRINTS = 5, PROFILE_TRACES = 3 };

typedef struct {
    const char *name, *title;

    /* The first must match, since the hook rests on it, and so must half of the others. */
    Fingerprint fingerprints[PROFILE_FINGERPRINTS];

    /* Stretches that hold no address, and so are the same in a copy that has been moved. */
    Fingerprint traces[PROFILE_TRACES];
    Original original;

    struct {
        uint16_t entry;       /* with interrupts off */
        uint16_t sample;      /* every object has been updated, and none drawn */
        uint16_t drawn;       /* that tick is on the screen */
        uint16_t build_room;  /* on entering one, and after each death */
        uint16_t start_taken; /* the menu has seen the start key, and a tune follows */
        uint16_t new_game;
        uint16_t pausing; /* waits for the pause key to be let go */
        uint16_t paused;  /* waits for it to be pressed again */
        uint16_t menu;
        uint16_t ending;
    } pc;

    struct {
        uint16_t stack; /* as the game must find it on entry */
        uint16_t objects;
        uint16_t respawn; /* the copy of slots 0 and 1 that a new life starts from */
        uint16_t half_size, floor, attribute;
        uint16_t lives, visited;
        uint16_t busy; /* a word that is non-zero while the player must not be moved */
    } at;

    /* Where the code has each table's address. A fan's castle may have moved the tables. */
    Tables table_operands;

    int slots, first_room_slot, graphics;
    int start_rooms, room_sizes, block_types, backgrounds; /* how many of each */
    uint8_t front_bit; /* of the player's graphic: seen from the front */
    uint8_t upper_body_height;

    const GraphicRun *runs;
    size_t run_count;
    bool
        bare_graphic_names; /* a user's model is graphic-N, and not NAME-graphic-N; one game only */

    Key start_key, pause_key;
    bool (*pauses)(KeySet keys);

    /* The keys that stand for the joystick in `keys` under the control method now chosen. */
    KeySet (*joystick_to_keys)(const uint8_t *memory, KeySet keys);

    Footing (*read_footing)(const uint8_t *memory);
    KeySet (*keys_to_move)(const uint8_t *memory, Compass facing, Move move);

    /* Where the player's record shows a sparkle or a transformation but his own graphic and
     * mirroring are kept elsewhere, puts those in `record`, a copy. */
    void (*unmask_player)(const uint8_t *memory, uint8_t *record);

    void (*read_status)(const uint8_t *memory, Status *status);

    /* Adds to the objects what their records do not say. */
    void (*annotate)(const uint8_t *memory, Room *room);

    const char *day_form, *night_form;

    const char *menu_hint; /* a line for a newcomer */
    const char *goal;      /* a paragraph */
    const char *own_keys;  /* the original controls, as lines of "what\tkeys" */
} Profile;

extern const Profile knight_lore;

/* Every game that we know, ending in nullptr. */
extern const Profile *const profiles[];

/* The game in 64K of memory, in whatever state, or nullptr. */
const Profile *profile_recognise(const uint8_t *memory);

/* The game that memory holds a copy of, even if its code has been moved or changed, or nullptr. */
const Profile *profile_resembled(const uint8_t *memory);

Tables profile_tables(const Profile *profile, const uint8_t *memory);

const Profile *profile_named(const char *name);

/* Never nullptr: a graphic that the profile lacks is of kind and model "unknown". */
const GraphicRun *profile_graphic(const Profile *profile, uint8_t graphic);

/* The object that the first eight bytes of a record describe. */
SceneObject profile_describe(const Profile *profile, const uint8_t *record);
