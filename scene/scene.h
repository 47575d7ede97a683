/* One tick of a game as plain data: all that the picture, the trace and the dumps are made from.
 *
 * Positions and sizes are the game's own bytes. +x is east, +y north and +z up, and a room is
 * centred on (ROOM_CENTRE, ROOM_CENTRE). The strings are constants, so assignment copies a scene.
 */
#pragma once

#include <stdint.h>

enum {
    SCENE_SLOTS = 64,
    SCENE_PLAYER_SLOT = 0,
    SCENE_CARRIED = 3,
    ROOM_CENTRE = 128,
    VISITED_BYTES = 32
};

/* Anticlockwise from above, so a quarter turn each. */
typedef enum { EAST, NORTH, WEST, SOUTH, COMPASS_POINTS } Compass;

typedef enum {
    ROLE_THING,  /* drawn with its model */
    ROLE_FIGURE, /* the same, and it walks and turns */
    ROLE_PART,   /* the rest of the object in the slot before: not drawn by itself */
    ROLE_WALL,   /* a picture of a patch of wall */
    ROLE_ARCH,   /* one post of a doorway, facing the other */
} Role;

/* Bits, in the order of behaviour_names. */
enum { DEADLY = 1, PUSHABLE = 2, MOVING = 4, SINKING = 8, CRUMBLING = 16, BEHAVIOURS = 5 };
extern const char *const behaviour_names[BEHAVIOURS];

typedef struct {
    uint8_t graphic;     /* 0 in an empty slot. The player's keeps its position even then */
    uint8_t position[3]; /* x and y of the centre, z of the base */
    uint8_t size[3];     /* half-width, half-depth, full height */
    uint8_t reverse;     /* the graphic that shows it from the other side; 0 if there is none */
    int8_t anchor[2];    /* from the projected position to the sprite's bottom left, in pixels */
    int8_t velocity[3];  /* how far it has moved in this tick */
    uint8_t flags;       /* its record's own byte */
    uint8_t behaviour;
    bool mirrored;
    bool from_behind; /* its sprite shows its back */
    bool diagonal;    /* its sprite shows it 45 degrees anticlockwise of drawn_facing */
    bool gate;        /* it can bar a door */
    bool trap;        /* it looks like a plain block, and is not one */
    bool blinking;    /* it has just been hurt, and is safe for now */
    bool jumped;      /* it has no past to be blended from */
    Role role;
    Compass facing;
    Compass drawn_facing; /* differs for the player while he changes form */
    int16_t turn_lag;     /* degrees anticlockwise that it has still to turn, to look smooth */
    int8_t flight;        /* of a figure in the air: 1 rising, -1 falling */
    const char *kind;     /* what it is, such as "sinking-block" */
    const char *model;    /* what it looks like, such as "block"; nullptr for nothing */
    const char *aura;     /* a second model that the lit look adds to it, or nullptr */
    const char *action;   /* with `frame`, its pose, such as "walk" and 3; nullptr at rest */
    uint8_t frame;        /* kept while a figure stands */
    const char *gesture;  /* a second pose on top, such as "glance-left", or nullptr */
} SceneObject;

/* An object taken out of its room, with its part, whose graphic is 0 if it has none. */
typedef struct {
    SceneObject object, part;
} Specimen;

typedef struct {
    uint8_t id;
    uint8_t half_size[2];
    uint8_t floor;                  /* its z */
    uint8_t ink;                    /* a Spectrum colour, 0 to 7 */
    uint8_t beyond[COMPASS_POINTS]; /* the room that a door on each side leads to */
    SceneObject objects[SCENE_SLOTS];
} Room;

typedef enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, PANEL_CORNERS } PanelCorner;

enum { STATUS_PANELS = 5, STATUS_TALLIES = 3, PANEL_ROW = 8 };

#define PANEL_PLAYER "*" /* as an icon: the player, in his present form */

/* A panel of the HUD shows whichever of these it has, from left to right; an empty one is not
 * drawn. Those that share a corner are stacked from it in order. */
typedef struct {
    PanelCorner corner;
    const char *icon; /* a model */
    char text[24];
    uint32_t gauge_colour;      /* 0xRRGGBB of a bar under the text; 0 for none */
    float gauge;                /* how full that is, from 0 to 1 */
    const char *row[PANEL_ROW]; /* models, up to the first nullptr; "" is an empty place */
    bool hint;                  /* the game does not show this, so it is for those who ask */
} StatusPanel;

typedef struct {
    int lives;         /* spare ones */
    int day, last_day; /* with no last day, there are no days or nights */
    bool night;
    float clock;           /* 0 to 1 through this day or night */
    int delivered, wanted; /* the steps of the quest: the game is won when all are made */
    struct {
        const char *name; /* its member in a trace; nullptr for none */
        int value;
    } tallies[STATUS_TALLIES]; /* whatever else this game counts */
    int pockets;               /* how many things he can carry; the HUD has them bottom left */
    struct {
        const char *kind, *model; /* nullptr where there is nothing */
    } carried[SCENE_CARRIED];     /* newest first */
    char summary[40];             /* tells one save from another, such as "day 3, 2/14" */
    char place[40],
        caption[40]; /* the room's name, and what the game is saying; either may be empty */
    StatusPanel panels[STATUS_PANELS];
} Status;

/* Bits, in the order of event_names. */
enum {
    ROOM_ENTERED = 1,
    DEATH = 2,
    PICK_UP = 4,
    DROP = 8,
    DELIVERY = 16,
    TRANSFORMATION = 32,
    VICTORY = 64,
    EVENTS = 7
};
extern const char *const event_names[EVENTS];

typedef struct {
    Room room;
    Status status;
    const char *form;               /* the player's, such as "wolf"; it is a model too */
    bool appeared;                  /* the player is there in person, not as a sparkle */
    uint8_t visited[VISITED_BYTES]; /* a bit for each room, the lowest first */
    uint8_t events;                 /* that began in this tick */
    bool cut; /* the room has just been built: nothing blends from the tick before */
} Scene;

typedef struct {
    bool present;
    uint8_t centre[2];
    uint8_t z;
    bool barred; /* by a portcullis */
} Door;

const char *compass_name(Compass point);

Compass compass_opposite(Compass point);

/* North, east, south and west for 0 to 3: the order that lists are in. */
Compass compass_clockwise(int turns);

/* The x (axis 0) or y (axis 1) of a unit step that way. */
int compass_step(Compass point, int axis);

/* The side of the room that a wall patch or an arch post stands on. */
Compass object_side(const SceneObject *object);

/* Of a Spectrum colour, such as "cyan". */
const char *ink_name(uint8_t ink);

Door room_door(const Room *room, Compass side);

Specimen room_specimen(const Room *room, int slot);

/* Whether things come to rest on its box. */
bool object_is_solid(const SceneObject *object);

/* Whether their boxes overlap, seen from above. */
bool objects_overlap(const SceneObject *a, const SceneObject *b);

/* The z of whatever the object in that slot would land on. */
int room_ground_below(const Room *room, int slot);

/* A panel with an icon and some text. */
[[gnu::format(printf, 3, 4)]] StatusPanel status_counter(PanelCorner corner, const char *icon,
                                                         const char *format, ...);

/* Of a set such as Scene.visited. */
bool room_set_has(const uint8_t set[VISITED_BYTES], uint8_t id);
