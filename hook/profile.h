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
    bool diagonal; /* it is shown 45 degrees anticlockwise of its facing */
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
    bool fire_latched;    /* the same of the fire key */
    bool turns_slowly;    /* he cannot step or jump in the tick that a turn begins */
    bool turning;         /* such a turn is under way */
    bool left_turn_steps; /* he cannot turn left from here without walking */
} Footing;

/* What he is to do in one tick. The turn comes first. */
typedef struct {
    int turn; /* 1 for left, -1 for right */
    bool forward, jump, use, fire;
} Move;

/* Where a game's data begins and ends. */
typedef struct {
    uint16_t room_sizes, rooms, rooms_end, block_types, backgrounds, sprites, charms, charms_end,
        starts;
    uint16_t fixtures; /* the first halves of the records of things that no room's entry has */
} Tables;

/* How a table of rooms differs from Knight Lore's. */
typedef struct {
    bool spare_ink;       /* the attribute has the first ink in bits 3-5, and the size above them */
    bool linked;          /* after each background comes the room that its door leads to */
    bool short_pieces;    /* a block's pieces have no offset byte */
    bool type_escape;     /* type 31 adds 32 to the types after it */
    bool offset_escape;   /* type 0 sets the offset of the blocks after it */
    bool built_downwards; /* from the last slot */
} Dialect;

/* An entry in the table of places where a quest's things may start. */
typedef struct {
    uint8_t bytes;          /* 0 if there is no such table */
    uint8_t position, room; /* where those are in it */
    uint8_t count;          /* of entries, unless the code has the table's end */
} HomeLayout;

/* A byte that players change. */
typedef struct {
    uint16_t address;
    uint8_t original;
    const char *effect;
} Cheat;

/* What the first release has, so that a copy can be told from it; see hook/survey/variant.h. A game
 * that has no variants leaves it empty. */
typedef struct {
    uint16_t code[2];             /* its first byte and its last */
    const uint16_t (*scratch)[2]; /* the same, of each stretch that it writes to; ends in 0 */
    const Cheat *cheats;          /* ends in address 0 */
    uint32_t code_crc, rooms_crc, sprites_crc, charms_crc;
} Original;

enum { PROFILE_FINGERPRINTS = 5, PROFILE_TRACES = 3, PROFILE_LANDMARKS = 3 };

/* A kind of thing whose rooms a map points out. */
typedef struct {
    const char *name;    /* the kind, or the end of several */
    const char *meaning; /* for the map's legend */
} Landmark;

typedef struct {
    const char *name, *title;

    /* The first must match, since the hook rests on it, and so must half of any others. */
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
        /* Only for a game that is won in the middle of a tick: */
        uint16_t won;     /* stands for that tick's sample */
        uint16_t victory; /* its own ending */
    } pc;

    struct {
        uint16_t stack; /* as the game must find it on entry */
        uint16_t objects;
        uint16_t respawn; /* the copy of slots 0 and 1 that a new life starts from */
        uint16_t half_size, floor, attribute;
        uint16_t visited;
        /* These may be 0, for none. */
        uint16_t lives;
        uint16_t busy; /* a word that is non-zero while the player must not be moved */
        uint16_t flat; /* a byte that is non-zero while the game's loop is showing no room */
    } at;
    bool visited_from_top; /* room 0 is the highest bit of its byte */

    /* Where the code has each table's address. A fan's castle may have moved the tables. 0 for
     * a table that the game lacks. */
    Tables table_operands;
    Dialect dialect;
    HomeLayout homes;

    int slots, first_room_slot, graphics;
    int start_rooms, room_sizes, block_types, backgrounds, fixtures; /* how many of each */

    const GraphicRun *runs; /* ends in a nullptr kind */

    /* A user's model is graphic-N, and not NAME-graphic-N. For one game only. */
    bool bare_graphic_names;

    Key start_key, pause_key;
    bool fires; /* it has a fire key */
    bool (*pauses)(KeySet keys);

    /* The keys that stand for the joystick in `keys` under the control method now chosen. */
    KeySet (*joystick_to_keys)(const uint8_t *memory, KeySet keys);

    Footing (*read_footing)(const uint8_t *memory);
    KeySet (*keys_to_move)(const uint8_t *memory, Compass facing, Move move);

    /* At a sample, has the game go on to pc.build_room and build that room, with the player in its
     * door on that side, or in the middle if it has none. If that costs a life, the caller gives it
     * back. */
    void (*send_player)(uint8_t *memory, const Room *room, Compass side);

    /* Where the player's record shows a sparkle or a transformation but his own graphic and
     * mirroring are kept elsewhere, puts those in `record`, a copy. May be nullptr. */
    void (*unmask_player)(const uint8_t *memory, uint8_t *record);

    void (*read_status)(const uint8_t *memory, Status *status);

    /* Adds to the objects what their records do not say. May be nullptr. */
    void (*annotate)(const uint8_t *memory, Room *room);

    const char *day_form, *night_form; /* the second only if there are nights */

    /* What this game calls its map, and the things in its table of homes. */
    struct {
        const char *world, *item;
    } words;
    Landmark landmarks[PROFILE_LANDMARKS]; /* up to the first nullptr name */

    const char *goal;     /* a paragraph */
    const char *own_keys; /* the original controls, as lines of "what\tkeys" */
} Profile;

extern const Profile knight_lore, alien_8, pentagram, broomhold;

/* Every game that we know, ending in nullptr. */
extern const Profile *const profiles[];

/* The game in 64K of memory, in whatever state, or nullptr. */
const Profile *profile_recognise(const uint8_t *memory);

/* The game that memory holds a copy of, even if its code has been moved or changed, or nullptr. */
const Profile *profile_resembled(const uint8_t *memory);

Tables profile_tables(const Profile *profile, const uint8_t *memory);

/* The slot that a room's first piece is built in. */
int profile_first_built_slot(const Profile *profile);

const Profile *profile_named(const char *name);

/* Never nullptr: a graphic that the profile lacks is of kind and model "unknown". */
const GraphicRun *profile_graphic(const Profile *profile, uint8_t graphic);

/* Whether the player must not be moved just now. */
bool profile_is_busy(const Profile *profile, const uint8_t *memory);

/* Fills in what is carried, from a graphic in every `stride` bytes. */
void profile_read_carried(const Profile *profile, const uint8_t *graphics, int stride,
                          Status *status);

/* The object that the first eight bytes of a record describe. */
SceneObject profile_describe(const Profile *profile, const uint8_t *record);
