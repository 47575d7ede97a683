#include "app/play/keeping/settings.h"

#include "app/files/input.h"
#include "app/files/output.h"
#include "app/options.h"
#include "base/text.h"
#include "hook/profile.h"

#include <limits.h>
#include <string.h>

static const char *const switches[] = {"off", "on", nullptr};
static const char *const qualities[] = {"auto", "high", "fast", nullptr};
static const char *const schemes[] = {"modern", "original", nullptr};
static const char *const ups[] = {"up-right", "up-left", nullptr};

#define CHOICE(list, first) .choices = (list), .usual = (first)

// clang-format off
const SettingSpec setting_specs[SETTING_COUNT] = {
    [SETTING_CAMERA] = {"camera", "Camera", "Under chase and first-person, left and right steer.", CHOICE(camera_names, 0)},
    [SETTING_LOOK] = {"look", "Look", "Lit, the game's own pixels on solids, or the Spectrum's screen.", CHOICE(look_names, 0)},
    [SETTING_QUALITY] = {"quality", "Quality", "Auto goes by how fast frames come.", CHOICE(qualities, 0)},
    [SETTING_HUD] = {"hud", "Status panels", "Lives, what you carry and how far the quest has got.", CHOICE(switches, 1)},
    [SETTING_INSET] = {"inset", "Spectrum beside", "Shows the original screen beside the room.", CHOICE(switches, 0)},
    [SETTING_FULL_SCREEN] = {"full-screen", "Full screen", "Fills the main display.", CHOICE(switches, 0)},
    [SETTING_CALM] = {"calm", "Calm", "No flicker or camera glides, and fainter sparks.", CHOICE(switches, 0)},
    [SETTING_VOLUME] = {"volume", "Volume", "Of the Spectrum's beeper.", nullptr, 100, 0, 100, 10},
    [SETTING_PACE] = {"pace", "Pace", "Steady is the same in every room. The original slows down as a room fills.", CHOICE(pace_names, 0)},
    [SETTING_SPEED] = {"speed", "Speed", "Ticks a second at the steady pace. The usual is 16.", nullptr, USUAL_TICK_RATE, 6, 32, 2},
    [SETTING_CONTROLS] = {"controls", "Scheme", "Modern goes where you push. Original is the Spectrum's keyboard: turn, then walk.", CHOICE(schemes, 0)},
    [SETTING_UP] = {"up", "Up means", "The way that Up goes when the room is seen from a corner.", CHOICE(ups, 0)},
    [SETTING_MARKER] = {"facing-marker", "Facing marker", "An arrow on the ground shows the way that you face.", CHOICE(switches, 1)},
    [SETTING_WANTED_CHARM] = {"wanted-charm", "Show the wanted charm", "In every room of Knight Lore, and not only over the cauldron.", CHOICE(switches, 0)},
    [SETTING_TRAP_MARKS] = {"trap-marks", "Mark trap blocks", "Those that slide, sink, crumble or lie loose.", CHOICE(switches, 0)},
    [SETTING_BOXES] = {"collision-boxes", "Show collision boxes", "The boxes that the game really goes by.", CHOICE(switches, 0)},
    [SETTING_INFINITE_LIVES] = {"infinite-lives", "Infinite lives", "A death costs nothing. Saves keep no trace of it.", CHOICE(switches, 0)},
    [SETTING_HINT] = {"hint", "First-run hint", "", CHOICE(switches, 1)},
};
// clang-format on

static const char *const file_names[SETTING_FILES] = {"game", "rom", "assets"};
static const char binding_prefix[] = "bind-";

char *setting_text(SettingId id, int value) {
    return setting_specs[id].choices ? g_strdup(setting_specs[id].choices[value])
                                     : g_strdup_printf("%d", value);
}

int setting_stepped(SettingId id, int value, int way) {
    const SettingSpec *spec = &setting_specs[id];
    const int count = id == SETTING_CAMERA ? CAMERA_CASTLE /* which nobody can play from */
                      : spec->choices      ? (int)g_strv_length((char **)spec->choices)
                                           : 0;
    return count ? (value + way + count) % count
                 : CLAMP(value + way * spec->step, spec->least, spec->most);
}

/* The name and then the values, in lower case, without the comment. */
static GStrv words_of(const char *line) {
    g_autofree char *lower = g_ascii_strdown(line, (gssize)strcspn(line, "#"));
    g_auto(GStrv) pieces = g_strsplit_set(g_strdelimit(lower, "_", '-'), " \t=:,\"'", 0);
    GPtrArray *words = g_ptr_array_new();
    for (char **piece = pieces; *piece && **pieces != ';'; piece++) {
        if (**piece) {
            g_ptr_array_add(words, g_strdup(*piece));
        }
    }
    g_ptr_array_add(words, nullptr);
    return (GStrv)g_ptr_array_free(words, FALSE);
}

static bool read_value(Settings *settings, SettingId id, char **words, GError **error) {
    static const char *const yeses[] = {"true", "yes", "1", nullptr};
    static const char *const noes[] = {"false", "no", "0", nullptr};
    const SettingSpec *spec = &setting_specs[id];
    const char *word = words[0] && !words[1] ? words[0] : "";
    gint64 number = 0;
    if (!spec->choices) {
        const bool read =
            g_ascii_string_to_signed(word, 10, spec->least, spec->most, &number, nullptr);
        settings->values[id] = read ? (int)number : settings->values[id];
        return read || fail(error, "%s is a whole number from %d to %d", spec->name, spec->least,
                            spec->most);
    }
    word = spec->choices != switches      ? word
           : g_strv_contains(yeses, word) ? "on"
           : g_strv_contains(noes, word)  ? "off"
                                          : word;
    for (int i = 0; spec->choices[i]; i++) {
        if (strcmp(spec->choices[i], word) == 0) {
            settings->values[id] = i;
            return true;
        }
    }
    g_autofree char *choices = g_strjoinv(", ", (char **)spec->choices);
    return fail(error, "%s is one of %s", spec->name, choices);
}

static bool read_binding(Settings *settings, Action action, char **words, GError **error) {
    int controls[BINDING_SLOTS] = {};
    for (int keys = 0; *words; words++) {
        const int control = control_named(*words);
        if (control < 0) {
            return fail(error,
                        "\"%.40s\" is not a key or a button, such as space, left-shift or pad-a",
                        *words);
        }
        if (control >= PAD_BUTTONS ? controls[PAD_SLOT] != 0 : control != 0 && keys == PAD_SLOT) {
            return fail(error, "an action has at most two keys and one button");
        }
        if (control != 0 || keys < PAD_SLOT) {
            controls[control >= PAD_BUTTONS ? PAD_SLOT : keys++] = control;
        }
    }
    memset(settings->bindings.of[action], 0, sizeof controls);
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        bindings_set(&settings->bindings, action, slot, controls[slot]);
    }
    return true;
}

/* The rest of the line, as it is. A # begins a comment only after a space, and outside quotes. */
static bool read_file_name(Settings *settings, SettingFile id, const char *line, GError **error) {
    g_autoptr(GRegex) pattern =
        g_regex_new("^\\W*\\w+[\"']?\\s*[=:\\s]\\s*(?|\"(.*?)\"|'(.*)'|(.*?))\\s*(?:\\s#.*)?$",
                    G_REGEX_RAW, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    g_autofree char *name = strlen(line) < PATH_MAX && g_regex_match(pattern, line, 0, &match)
                                ? g_match_info_fetch(match, 1)
                                : g_strdup("");
    g_autofree char *expanded = input_expand_home(name);
    g_autofree char *folder = g_path_get_dirname(settings->path);
    g_autofree char *path = g_path_is_absolute(expanded)
                                ? g_strdup(expanded)
                                : g_build_filename(folder, expanded, nullptr);
    const bool by_name = id == SETTING_FILE_GAME && profile_named(name);
    if (!by_name && (!*name || !g_file_test(path, G_FILE_TEST_EXISTS))) {
        return fail(error, "there is no file \"%.200s\"", expanded);
    }
    g_free(settings->files[id]);
    settings->files[id] = g_strdup(by_name ? name : path);
    return true;
}

static bool read_line(Settings *settings, const char *line, GError **error) {
    g_auto(GStrv) words = words_of(line);
    if (!words[0] || words[0][0] == '[') {
        return true;
    }
    for (SettingFile id = 0; id < SETTING_FILES; id++) {
        if (strcmp(file_names[id], words[0]) == 0) {
            return read_file_name(settings, id, line, error);
        }
    }
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (strcmp(setting_specs[id].name, words[0]) == 0) {
            return read_value(settings, id, words + 1, error);
        }
    }
    for (Action action = 0; g_str_has_prefix(words[0], binding_prefix) && action < ACTION_COUNT;
         action++) {
        if (strcmp(action_name(action), words[0] + strlen(binding_prefix)) == 0) {
            return read_binding(settings, action, words + 1, error);
        }
    }
    return fail(error, "there is no setting \"%.40s\"", words[0]);
}

Settings settings_load(const char *path) {
    Settings settings = {.bindings = bindings_usual(),
                         .path = g_strdup(path),
                         .complaints = g_ptr_array_new_with_free_func(g_free)};
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        settings.values[id] = setting_specs[id].usual;
    }
    g_autoptr(GError) error = nullptr;
    g_autoptr(GBytes) text =
        g_file_test(path, G_FILE_TEST_EXISTS) ? input_read(path, &error) : g_bytes_new(nullptr, 0);
    g_auto(GStrv) lines = text ? text_lines(text) : nullptr;
    if (!lines) {
        g_ptr_array_add(settings.complaints,
                        error ? g_strdup(error->message)
                              : g_strdup_printf("%s: is not plain text. Save it as UTF-8", path));
        return settings;
    }
    settings.lines = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; lines[i]; i++) {
        g_autoptr(GError) cause = nullptr;
        g_ptr_array_add(settings.lines, g_strdup(lines[i]));
        if (!read_line(&settings, lines[i], &cause)) {
            g_ptr_array_add(
                settings.complaints,
                g_strdup_printf("%s, line %d: %s. It is passed over", path, i + 1, cause->message));
        }
    }
    return settings;
}

void settings_clear(Settings *settings) {
    for (SettingFile id = 0; id < SETTING_FILES; id++) {
        g_clear_pointer(&settings->files[id], g_free);
    }
    g_clear_pointer(&settings->path, g_free);
    g_clear_pointer(&settings->lines, g_ptr_array_unref);
    g_clear_pointer(&settings->complaints, g_ptr_array_unref);
}

/* In place of the last line of that name, which is the one that counts. */
static void put_line(Settings *settings, const char *name, const char *value) {
    GPtrArray *lines = settings->lines;
    for (guint i = lines ? lines->len : 0; i-- > 0;) {
        g_auto(GStrv) words = words_of(lines->pdata[i]);
        if (g_strcmp0(words[0], name) == 0) {
            g_autofree char *old = lines->pdata[i];
            const char *comment = strchr(old, '#');
            lines->pdata[i] = g_strdup_printf("%s = %s%s%s", name, value, comment ? " " : "",
                                              comment ? comment : "");
            return;
        }
    }
    if (lines) {
        g_ptr_array_add(lines, g_strdup_printf("%s = %s", name, value));
    }
}

static bool save(const Settings *settings, GError **error) {
    if (!settings->lines) {
        return fail(error, "%s: could not be read, so it is left as it is", settings->path);
    }
    GString *text = g_string_new("");
    for (guint i = 0; i < settings->lines->len; i++) {
        g_string_append_printf(text, "%s\n", (char *)settings->lines->pdata[i]);
    }
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    return output_with_folders(settings->path, bytes, error);
}

bool settings_set(Settings *settings, SettingId id, int value, GError **error) {
    g_autofree char *text = setting_text(id, value);
    settings->values[id] = value;
    put_line(settings, setting_specs[id].name, text);
    return save(settings, error);
}

bool settings_bind(Settings *settings, const Bindings *bindings, GError **error) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const int *controls = bindings->of[action];
        if (memcmp(controls, settings->bindings.of[action], sizeof bindings->of[action]) != 0) {
            g_autofree char *name = g_strconcat(binding_prefix, action_name(action), nullptr);
            g_auto(GStrv) names = g_new0(char *, BINDING_SLOTS + 1);
            for (int slot = 0; slot < BINDING_SLOTS; slot++) {
                names[slot] = control_name(controls[slot]);
            }
            g_autofree char *value = g_strjoinv(", ", names);
            put_line(settings, name, value);
        }
    }
    settings->bindings = *bindings;
    return save(settings, error);
}
