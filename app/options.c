#include "app/options.h"

#include "app/files/input.h"

#include <string.h>

enum { MAX_COUNT = 100000000, MAX_SIDE = 8192, LEAST_SIDE = 16, MAX_CELL = 512, MAX_OPTIONS = 32 };

static const char *const format_names[] = {"table", "json", "csv", nullptr};
static const char *const map_endings[] = {".png", ".html", nullptr};
static const char *const export_endings[] = {".glb", ".world", nullptr};
const char *const look_names[LOOK_COUNT + 1] = {"lit", "classic", "spectrum", nullptr};

typedef struct Spec Spec;
struct Spec {
    const char *name;
    unsigned commands, required_by;
    size_t field;
    bool (*parse)(const Spec *spec, const char *text, void *field, GError **error);
    const char *value, *help;
    const char *const *choices;
};

bool options_name_ends(const char *path, const char *ending) {
    return strlen(path) >= strlen(ending) &&
           g_ascii_strcasecmp(path + strlen(path) - strlen(ending), ending) == 0;
}

static bool parse_name(const Spec *, const char *text, void *field, GError **error) {
    *(char **)field = g_strdup(text);
    return *text || fail_usage(error, "give a name");
}

static bool parse_path(const Spec *, const char *text, void *field, GError **error) {
    *(char **)field = input_expand_home(text); /* no shell does, after --rom= */
    return *text || fail_usage(error, "give a file's name");
}

/* Other programs go by the extension, and would misread our output under one of these. It may also
 * be the user's only copy of a game, after an option whose own file was left out. */
static bool parse_output(const Spec *spec, const char *text, void *field, GError **error) {
    static const char *const foreign[] = {
        ".sna", ".z80",  ".szx", ".tap", ".tzx",  ".pzx", ".csw", ".rom",  ".zip",   ".gz",
        ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".mp3", ".ogg", ".flac", ".replay"};
    const char *format = strchr(spec->value, '.');
    for (size_t i = 0; i < G_N_ELEMENTS(foreign); i++) {
        if (options_name_ends(text, foreign[i]) && g_strcmp0(format, foreign[i]) != 0) {
            return format ? fail_usage(error, "this is written in the %s format, so name it %s",
                                       format, format)
                          : fail_usage(error,
                                       "this is to be written, and is no %s file. Give "
                                       "another name",
                                       foreign[i]);
        }
    }
    return parse_path(spec, text, field, error);
}

/* The name's ending chooses the format. */
static bool parse_named(const Spec *spec, const char *text, void *field, GError **error) {
    *(char **)field = input_expand_home(text);
    return options_name_ends(text, spec->choices[0]) || options_name_ends(text, spec->choices[1]) ||
           fail_usage(error, "end the name in %s or %s", spec->choices[0], spec->choices[1]);
}

static bool parse_whole(const char *text, unsigned base, int least, int most, int *number) {
    guint64 value = 0;
    const bool parsed =
        g_ascii_string_to_unsigned(text, base, (guint64)least, (guint64)most, &value, nullptr);
    *number = (int)value;
    return parsed;
}

static bool parse_count(const Spec *, const char *text, void *field, GError **error) {
    return parse_whole(text, 10, 0, MAX_COUNT, field) ||
           fail_usage(error, "give a whole number up to %d", MAX_COUNT);
}

static bool parse_room(const Spec *, const char *text, void *field, GError **error) {
    g_autofree char *lower = g_ascii_strdown(text, -1);
    const char *digits = lower + (g_str_has_prefix(lower, "0x") ? 2 : lower[0] == '$');
    if (digits == lower && g_str_has_suffix(lower, "h")) {
        lower[strlen(lower) - 1] = '\0';
    }
    return parse_whole(digits, 16, 0, UINT8_MAX, field) ||
           fail_usage(error, "give a room in hexadecimal, from 0x00 to 0xFF");
}

static bool parse_choice(const Spec *spec, const char *text, void *field, GError **error) {
    for (int i = 0; spec->choices[i]; i++) {
        if (g_ascii_strcasecmp(spec->choices[i], text) == 0) {
            *(int *)field = i;
            return true;
        }
    }
    g_autofree char *choices = g_strjoinv(", ", (char **)spec->choices);
    return fail_usage(error, "choose from %s", choices);
}

static bool parse_size(const Spec *, const char *text, void *field, GError **error) {
    int *size = field;
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", 0);
    return (g_strv_length(sides) == 2 &&
            parse_whole(sides[0], 10, LEAST_SIDE, MAX_SIDE, &size[0]) &&
            parse_whole(sides[1], 10, LEAST_SIDE, MAX_SIDE, &size[1])) ||
           fail_usage(error, "give a size such as 1280x720, each side from %d to %d", LEAST_SIDE,
                      MAX_SIDE);
}

static bool parse_cell(const Spec *, const char *text, void *field, GError **error) {
    return parse_whole(text, 10, LEAST_SIDE, MAX_CELL, field) ||
           fail_usage(error, "give a whole number from %d to %d", LEAST_SIDE, MAX_CELL);
}

static bool parse_degrees(const char *text, int least, int most, float *angle, GError **error) {
    char *end = nullptr;
    const double value = g_ascii_strtod(text, &end);
    if (end == text || *end != '\0' || !(value >= least && value <= most)) {
        return fail_usage(error, "give degrees from %d to %d", least, most);
    }
    *angle = (float)value;
    return true;
}

static bool parse_yaw(const Spec *, const char *text, void *field, GError **error) {
    return parse_degrees(text, -3600, 3600, field, error);
}

static bool parse_pitch(const Spec *, const char *text, void *field, GError **error) {
    return parse_degrees(text, 0, 90, field, error);
}

#define FIELD(name) offsetof(Options, name)

// clang-format off
static const Spec specs[] = {
    {"output", RENDER | MODELS, RENDER, FIELD(output), parse_output, "FILE.png", "The picture to write", nullptr},
    {"output", SPRITES, SPRITES, FIELD(output), parse_output, "DIR", "The folder to write", nullptr},
    {"output", MAP, MAP, FIELD(output), parse_named, "FILE", "A picture or an atlas", map_endings},
    {"output", EXPORT, EXPORT, FIELD(output), parse_named, "FILE", "glTF or a Tiled world", export_endings},
    {"output", IMPORT, IMPORT, FIELD(output), parse_output, "FILE.szx", "The snapshot to write", nullptr},
    {"into", IMPORT, IMPORT, FIELD(into), parse_path, "GAME", "The game to put the rooms in; it is not changed", nullptr},
    {"frames", RUN, RUN, FIELD(frames), parse_count, "N", "Video frames to run, 50 to a second", nullptr},
    {"ticks", TRACE | RENDER, TRACE, FIELD(ticks), parse_count, "N", "Ticks of the game to run", nullptr},
    {"room", PLAY | ROOMS | TRACE | RENDER | EXPORT, 0, FIELD(room), parse_room, "ID", "A room, in hexadecimal", nullptr},
    {"keys", RUN | TRACE | RENDER, 0, FIELD(keys), parse_path, "FILE", "Lines of a time and the keys held from then on", nullptr},
    {"save", RUN, 0, FIELD(save), parse_output, "FILE.szx", "Save the machine at the end", nullptr},
    {"screen", RUN, 0, FIELD(screen), parse_output, "FILE.png", "Save the last frame's screen", nullptr},
    {"wav", RUN, 0, FIELD(wav), parse_output, "FILE.wav", "Save the sound", nullptr},
    {"trace", PLAY, 0, FIELD(trace), parse_output, "FILE", "Record each tick, as the trace command prints it", nullptr},
    {"shot", BENCH, 0, FIELD(shot), parse_output, "FILE.png", "Save the last frame that was timed", nullptr},
    {"format", ROOMS, 0, FIELD(format), parse_choice, "NAME", "The form of the list (default table)", format_names},
    {"pace", PLAY | TRACE, 0, FIELD(pace), parse_choice, "NAME", "16 ticks a second (default), or the Spectrum's own", pace_names},
    {"camera", PLAY | RENDER | BENCH, 0, FIELD(camera), parse_choice, "NAME", "The camera (default room)", camera_names},
    {"yaw", PLAY | RENDER | MODELS, 0, FIELD(yaw), parse_yaw, "DEG", "Move the camera anticlockwise round the room", nullptr},
    {"pitch", PLAY | RENDER | MODELS, 0, FIELD(pitch), parse_pitch, "DEG", "The camera's height above level, 0 to 90", nullptr},
    {"look", PLAY | RENDER | MODELS, 0, FIELD(look), parse_choice, "NAME", "Lit (default), in the game's pixels, or the Spectrum's screen", look_names},
    {"quality", PLAY | RENDER | MODELS | BENCH, 0, FIELD(quality), parse_choice, "NAME", "The picture's quality (default high; play adapts)", quality_names},
    {"size", PLAY | RENDER | BENCH, 0, FIELD(size), parse_size, "WxH", "Pixels (default 1280x720)", nullptr},
    {"no-hud", PLAY | RENDER, 0, FIELD(no_hud), nullptr, nullptr, "Leave out the status panels", nullptr},
    {"replay", PLAY, 0, FIELD(replay), parse_path, "FILE", "Watch a replay", nullptr},
    {"assets", PLAY | RENDER | MODELS | MAP | EXPORT, 0, FIELD(assets), parse_path, "DIR", "A folder or zip of your own models and textures", nullptr},
    {"model", MODELS, 0, FIELD(model), parse_name, "NAMES", "Only these models or graphic numbers, in every pose", nullptr},
    {"cell", MODELS, 0, FIELD(cell), parse_cell, "N", "Pixels to a side of each view (default 160)", nullptr},
    {"rom", ~0U, 0, FIELD(rom), parse_path, "FILE", "The 16K ROM (default: 48.rom, or else OpenSE)", nullptr},
};
// clang-format on

static_assert(G_N_ELEMENTS(specs) < MAX_OPTIONS);

static bool is_output(const Spec *spec) {
    return spec->parse == parse_output || spec->parse == parse_named;
}

static bool is_path(const Spec *spec) {
    return spec->parse == parse_path || is_output(spec);
}

bool options_describe(const Command *command, int *cursor, OptionFacts *facts) {
    while (*cursor < (int)G_N_ELEMENTS(specs)) {
        const Spec *spec = &specs[(*cursor)++];
        if (spec->commands & command->bit) {
            *facts = (OptionFacts){.name = spec->name,
                                   .letter = spec->field == FIELD(output) ? 'o' : 0,
                                   .value = spec->value,
                                   .help = spec->help,
                                   .choices = spec->choices,
                                   .is_path = is_path(spec)};
            return true;
        }
    }
    return false;
}

char *option_help(const OptionFacts *facts) {
    g_autofree char *choices = facts->choices ? g_strjoinv(", ", (char **)facts->choices) : nullptr;
    return g_strjoin(": ", facts->help, choices, nullptr);
}

/* Leaves each option's text in `texts`, and the other words in `arguments`. */
static bool split(Options *options, const Command *command, char ***arguments, GPtrArray *texts,
                  GError **error) {
    g_autoptr(GPtrArray) helps = g_ptr_array_new_with_free_func(g_free);
    GOptionEntry entries[MAX_OPTIONS] = {};
    GOptionEntry *entry = entries;
    OptionFacts facts;
    for (int cursor = 0; options_describe(command, &cursor, &facts);) {
        const int index = cursor - 1;
        g_ptr_array_add(helps, option_help(&facts));
        *entry++ = (GOptionEntry){
            .long_name = facts.name,
            .short_name = facts.letter,
            .arg = facts.value ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE,
            .arg_data =
                facts.value ? (void *)&texts->pdata[index] : (char *)options + specs[index].field,
            .description = helps->pdata[helps->len - 1],
            .arg_description = facts.value,
        };
    }
    g_autoptr(GOptionContext) context = g_option_context_new(command->usage);
    g_autoptr(GError) cause = nullptr;
    g_option_context_set_summary(context, command->summary);
    g_option_context_add_main_entries(context, entries, nullptr);
    return g_option_context_parse_strv(context, arguments, &cause) ||
           fail_usage(error, "%s", cause->message);
}

static bool take_game(Options *options, const Command *command, char **words, GError **error) {
    words += g_strcmp0(*words, "--") == 0;
    if (words[0] && words[1]) {
        return fail_usage(error, "\"%s\" is one word too many. Put quotes round a name with spaces",
                          words[1]);
    }
    options->game = words[0] ? input_expand_home(words[0]) : nullptr;
    return options->game || command->bit == PLAY ||
           fail_usage(error, "%s is missing", command->bit == IMPORT ? "FILE.world" : "GAME");
}

bool options_parse(Options *options, const Command *command, char **arguments, GError **error) {
    *options = (Options){.frames = NOT_GIVEN,
                         .ticks = NOT_GIVEN,
                         .room = NOT_GIVEN,
                         .quality = NOT_GIVEN,
                         .size = {1280, 720},
                         .cell = 160,
                         .pitch = NAN};
    g_auto(GStrv) words = g_strdupv(arguments);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(texts, G_N_ELEMENTS(specs));
    if (!split(options, command, &words, texts, error) ||
        !take_game(options, command, words + 1, error)) {
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++) {
        const Spec *spec = &specs[i];
        const char *text = texts->pdata[i];
        if (!text && (spec->required_by & command->bit)) {
            return fail_usage(error, "--%s %s is missing", spec->name, spec->value);
        }
        options->given |= (uint32_t)(text != nullptr) << i;
        if (text && !spec->parse(spec, text, (char *)options + spec->field, error)) {
            g_prefix_error(error, "--%s %s: ", spec->name, text);
            return false;
        }
    }
    return true;
}

void options_clear(Options *options) {
    g_free(options->game);
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++) {
        if (is_path(&specs[i]) || specs[i].parse == parse_name) {
            g_clear_pointer((char **)((char *)options + specs[i].field), g_free);
        }
    }
}

/* Several commands' options can share a field, so a path is known by its address. */
void options_add_paths(const Options *options, bool outputs, GPtrArray *paths) {
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++) {
        if (is_path(&specs[i]) && is_output(&specs[i]) == outputs) {
            char *path = *(char *const *)((const char *)options + specs[i].field);
            if (path && !g_ptr_array_find(paths, path, nullptr)) {
                g_ptr_array_add(paths, path);
            }
        }
    }
}

bool options_given(const Options *options, const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++) {
        if (strcmp(specs[i].name, name) == 0) {
            return options->given >> i & 1;
        }
    }
    return false;
}

View options_view(const Options *options) {
    View view = view_default(options->camera);
    view_orbit(&view, options->yaw, isnan(options->pitch) ? 0 : options->pitch - view.pitch);
    return view;
}

Quality options_quality(const Options *options) {
    return options->quality == NOT_GIVEN ? QUALITY_HIGH : options->quality;
}
