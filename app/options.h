/* The command line. Each option is declared once, with the commands that take it. */
#pragma once

#include "app/failure.h"
#include "app/pace.h"
#include "render3d/renderer.h"

typedef enum {
    PLAY = 1,
    INFO = 2,
    RUN = 4,
    ROOMS = 8,
    TRACE = 16,
    RENDER = 32,
    MODELS = 64,
    SPRITES = 128,
    MAP = 256,
    EXPORT = 512,
    IMPORT = 1024,
    BENCH = 2048,
} CommandBit;

typedef enum { FORMAT_TABLE, FORMAT_JSON, FORMAT_CSV } Format;
typedef enum { LOOK_LIT, LOOK_CLASSIC, LOOK_SPECTRUM, LOOK_COUNT } Look;

/* Ends in nullptr. */
extern const char *const look_names[LOOK_COUNT + 1];

enum { NOT_GIVEN = -1 };

typedef struct {
    char *game, *rom, *keys, *save, *screen, *wav, *output, *trace; /* nullptr if not given */
    char *assets, *model, *replay, *into, *shot;
    int frames, ticks, room, quality; /* or NOT_GIVEN */
    int format, pace, camera, look;
    int no_hud;
    int size[2], cell;
    float yaw, pitch; /* the pitch is NAN if not given */
    uint32_t given;   /* a bit for each option that takes a value */
} Options;

typedef struct {
    const char *name;
    CommandBit bit;
    const char *usage, *summary;
    bool (*run)(const Options *options, GError **error);
} Command;

/* `arguments` begins with the command's name. --help prints and exits. */
bool options_parse(Options *options, const Command *command, char **arguments, GError **error);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* What --help, the manual page and the shells' completions say of an option. */
typedef struct {
    const char *name;
    char letter;       /* of its short form, or 0 */
    const char *value; /* such as "FILE.png"; nullptr if it takes none */
    const char *help;
    const char *const *choices; /* its values or, for a path, its endings; or nullptr */
    bool is_path;
} OptionFacts;

/* Gives the command's next option, if it has another. The cursor begins at 0. */
bool options_describe(const Command *command, int *cursor, OptionFacts *facts);

/* Its help, with its choices. The caller frees it. */
char *option_help(const OptionFacts *facts);

/* Lends `paths` the files that options name: those to be written, or else those to be read. */
void options_add_paths(const Options *options, bool outputs, GPtrArray *paths);

/* Whether the option of that name was on the command line. */
bool options_given(const Options *options, const char *name);

/* In any letter case. */
bool options_name_ends(const char *path, const char *ending);

/* The camera that --camera, --yaw and --pitch ask for. */
View options_view(const Options *options);

/* The quality to begin with. */
Quality options_quality(const Options *options);
