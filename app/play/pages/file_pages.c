/* The pages that list files: games, saves and replays. */
#include "app/files/folders.h"
#include "app/play/pages/pages.h"
#include "app/play/shelf.h"

#include <glib/gstdio.h>
#include <stb_image.h>
#include <string.h>

/* For the user to read, with ~ for the home folder. */
static char *shown_path(const char *path) {
    const char *home = g_get_home_dir();
    const bool within = g_str_has_prefix(path, home) && path[strlen(home)] == G_DIR_SEPARATOR;
    return within ? g_strconcat("~", path + strlen(home), nullptr) : g_strdup(path);
}

static void open_file(Play *play, const Item *item) {
    shelf_open_file(play, item->text);
}

static void add_file(Play *play, const char *label, const char *path, char *value) {
    Item *item = menu_add(&play->menu, g_strdup(label));
    item->value = value;
    item->text = g_strdup(path);
    item->choose = open_file;
}

static void add_files_by_name(Play *play, const GPtrArray *paths, const char *value) {
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_filename_display_basename(paths->pdata[i]);
        add_file(play, name, paths->pdata[i], g_strdup(value));
    }
}

/* The games that we know come first. */
static void fill_games(Play *play) {
    g_autoptr(GPtrArray) paths = game_file_candidates();
    g_autoptr(GPtrArray) tapes = g_ptr_array_new();
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GameFile) file = game_file_glance(paths->pdata[i], play->file->rom_path);
        if (file && file->game.profile) {
            g_autofree char *label =
                g_strconcat(file->game.profile->title,
                            saves_can_continue(file) ? ", in progress" : "", nullptr);
            add_file(play, label, paths->pdata[i], g_filename_display_basename(paths->pdata[i]));
        } else if (file) {
            g_ptr_array_add(file->origin.tape ? tapes : others, paths->pdata[i]);
        }
    }
    add_files_by_name(play, tapes, "tape");
    add_files_by_name(play, others, "in 2D");
    g_autofree char *folder = games_folder();
    g_autofree char *shown = shown_path(folder);
    play->menu.title = "Choose a game";
    play->menu.words =
        g_strdup_printf("Drop your own snapshot or tape of a game here, or put it in\n%s", shown);
    play->file->path ? pages_add_back(play, "Back") : pages_add_quit(play);
}

static unsigned load_thumbnail(const char *path) {
    int size[2] = {0, 0};
    if (!stbi_info(path, &size[0], &size[1], nullptr) || size[0] != THUMBNAIL_WIDTH ||
        size[1] != THUMBNAIL_HEIGHT) {
        return 0;
    }
    stbi_set_flip_vertically_on_load(true);
    g_autofree uint8_t *rgba = stbi_load(path, &size[0], &size[1], nullptr, 4);
    stbi_set_flip_vertically_on_load(false);
    return rgba ? texture_new(GL_RGBA8, size[0], size[1], rgba, GL_CLAMP_TO_EDGE) : 0;
}

/* nullptr if the slot is empty. */
static char *summary_of(Play *play, const char *slot) {
    g_autofree char *path = saves_path(play->saves, slot, ".szx");
    g_autofree Game *game = g_memdup2(play_game(play), sizeof *game);
    GStatBuf facts;
    saves_wait(play->saves);
    if (g_stat(path, &facts) != 0) {
        return nullptr;
    }
    if (!saves_read(play->saves, slot, game, &(Origin){}, nullptr)) {
        return g_strdup("damaged");
    }
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(facts.st_mtime);
    g_autofree char *when = time ? g_date_time_format(time, "%-d %b %H:%M") : g_strdup("");
    if (game->mode == GAME_ON_SCREEN) {
        return g_steal_pointer(&when);
    }
    Status status;
    game->profile->read_status(game->spectrum.memory, &status);
    return g_strdup_printf("%s  ·  %s", status.summary, when);
}

static void load_slot(Play *play, const Item *item) {
    shelf_load(play, item->text);
}

static void save_slot(Play *play, const Item *item) {
    if (shelf_save(play, item->text)) {
        menu_close(&play->menu);
    }
}

/* An empty slot is only listed to be saved in. */
static void add_slot(Play *play, const char *label, const char *slot, bool saving) {
    g_autofree char *summary = summary_of(play, slot);
    g_autofree char *picture = saves_path(play->saves, slot, ".png");
    if (summary || saving) {
        Item *item = menu_add(&play->menu, g_strdup(label));
        item->value = g_strdup(summary ? summary : "empty");
        item->text = g_strdup(slot);
        item->picture = summary ? load_thumbnail(picture) : 0;
        item->choose = saving ? save_slot : load_slot;
        play->menu.tall_rows = true;
    }
}

static void add_slots(Play *play, bool saving) {
    add_slot(play, "Quick save", SLOT_QUICK, saving);
    for (int number = 1; number <= NUMBERED_SLOTS; number++) {
        g_autofree char *label = g_strdup_printf("Slot %d", number);
        g_autofree char *slot = g_strdup_printf("slot-%d", number);
        add_slot(play, label, slot, saving);
    }
}

static void fill_load(Play *play) {
    play->menu.title = "Load";
    add_slot(play, "Undo last load", SLOT_UNDO, false);
    add_slot(play, "Last room", SLOT_AUTO, false);
    add_slots(play, false);
    for (int number = 1; number <= EARLIER_SLOTS; number++) {
        g_autofree char *slot = g_strdup_printf("earlier-%d", number);
        add_slot(play, "Earlier game", slot, false);
    }
    play->menu.words = play->menu.items->len ? nullptr : g_strdup("Nothing has been saved yet.");
    pages_add_back(play, "Back");
}

static void keep_replay(Play *play, const Item *) {
    shelf_keep_replay(play);
}

static void watch_replay(Play *play, const Item *item) {
    g_autoptr(GError) error = nullptr;
    g_autoptr(Replay) replay = replay_read(item->text, &play_game(play)->spectrum, &error);
    if (play_report(play, error)) {
        shelf_watch(play, replay);
    }
}

static void fill_replays(Play *play) {
    play->menu.title = "Replays";
    play->menu.words = g_strdup(
        "A replay runs from when the game was opened or last loaded, without what you rewound. "
        "Watch it from any camera, and take over at any point.");
    menu_add(&play->menu, g_strdup("Keep this game as a replay"))->choose = keep_replay;
    g_autoptr(GPtrArray) paths = paths_in(saves_folder(play->saves), G_FILE_TEST_IS_REGULAR);
    for (guint i = paths->len; i-- > 0;) {
        g_autofree char *name = g_filename_display_basename(paths->pdata[i]);
        if (g_str_has_suffix(name, REPLAY_ENDING)) {
            Item *item =
                menu_add(&play->menu, g_strndup(name, strlen(name) - strlen(REPLAY_ENDING)));
            item->value = g_strdup("watch");
            item->text = g_strdup(paths->pdata[i]);
            item->choose = watch_replay;
        }
    }
    pages_add_back(play, "Back");
}

void file_pages_fill(Play *play, Page page) {
    const Game *game = play_game(play);
    switch (page) {
    case PAGE_GAMES: fill_games(play); break;
    case PAGE_LOAD: fill_load(play); break;
    case PAGE_REPLAYS: fill_replays(play); break;
    case PAGE_SAVE:
        play->menu.title = "Save";
        add_slots(play, true);
        pages_add_back(play, "Back");
        break;
    default:
        play->menu.title = game->profile ? game->profile->title : "ZX Spectrum";
        add_slot(play, "Continue", SLOT_AUTO, false);
        if (!pages_add_new_game(play)) {
            pages_add_back(play, "Start from the file");
        }
        pages_add_link(play, "Load a save", PAGE_LOAD);
    }
}
