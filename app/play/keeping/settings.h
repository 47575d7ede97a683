/* The user's settings and bindings, and the text file that keeps them. Saving changes only the
 * lines of what has been changed, so comments, and lines that could not be read, stay. */
#pragma once

#include "app/failure.h"
#include "app/play/input/bindings.h"

typedef enum {
    SETTING_CAMERA,
    SETTING_LOOK,
    SETTING_QUALITY, /* 0 is automatic; otherwise 1 + a Quality */
    SETTING_HUD,
    SETTING_INSET,
    SETTING_FULL_SCREEN,
    SETTING_CALM,
    SETTING_VOLUME,
    SETTING_PACE,
    SETTING_SPEED,
    SETTING_CONTROLS, /* 1 for the original scheme */
    SETTING_UP,       /* 1 for up-left */
    SETTING_MARKER,
    SETTING_WANTED_CHARM,
    SETTING_TRAP_MARKS,
    SETTING_BOXES,
    SETTING_INFINITE_LIVES,
    SETTING_HINT,
    SETTING_COUNT
} SettingId;

typedef struct {
    const char *name, *label, *note;
    const char *const *choices; /* or, if nullptr, it is a number */
    int usual, least, most, step;
} SettingSpec;

extern const SettingSpec setting_specs[SETTING_COUNT];

/* Files that stand in for GAME, --rom and --assets. */
typedef enum {
    SETTING_FILE_GAME,
    SETTING_FILE_ROM,
    SETTING_FILE_ASSETS,
    SETTING_FILES
} SettingFile;

typedef struct {
    char *files[SETTING_FILES]; /* each is there, or nullptr */
    int values[SETTING_COUNT];
    Bindings bindings;
    char *path;
    GPtrArray *lines; /* of the file; nullptr if it could not be read, and so must not be written */
    GPtrArray *complaints; /* about it */
} Settings;

/* A file that is not there gives the usual settings. */
Settings settings_load(const char *path);
void settings_clear(Settings *settings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Settings, settings_clear)

/* These change it and save it. If saving fails, it is still changed. */
bool settings_set(Settings *settings, SettingId id, int value, GError **error);
bool settings_bind(Settings *settings, const Bindings *bindings, GError **error);

/* The next value up or down. Choices go round, and numbers stop. */
int setting_stepped(SettingId id, int value, int way);

/* The caller frees it. */
char *setting_text(SettingId id, int value);
