#include "app/play/shelf.h"

#include "app/opening.h"

static void write_slot(Play *play, const char *slot, bool keep) {
    saves_write(play->saves, slot, &play_game(play)->spectrum,
                viewer_thumbnail(&play->viewer, play->runner), keep);
}

/* A title screen or a replay is nothing to come back to. A game that was not continued from the
 * automatic save moves that aside, once. */
static void save_automatically(Play *play) {
    const Game *game = play_game(play);
    const bool played = game->profile ? game->has_scene && play->saved_room >= 0
                                      : history_position(play->runner->history) > 0;
    if (played && !play->runner->script) {
        write_slot(play, SLOT_AUTO, !play->continuing);
        play->continuing = true;
    }
}

void shelf_put_away(Play *play) {
    if (play->runner) {
        save_automatically(play);
        g_clear_pointer(&play->saves, saves_close);
        g_clear_pointer(&play->runner, runner_free);
        g_clear_pointer(&play->file, game_file_free);
    }
}

static void show_remarks(Play *play) {
    g_auto(GStrv) remarks = game_file_remarks(play->file);
    g_autofree char *lines = g_strjoinv("\n", remarks);
    g_autofree char *why_flat = game_file_why_flat(play->file);
    if (why_flat) {
        say("%s: %s.", play->file->path, why_flat);
        play_notify(play, "This file %s", why_flat);
    } else if (*lines) {
        play_notify(play, "%s", lines);
    }
}

void shelf_take_game(Play *play, GameFile *file, bool may_offer) {
    FILE *trace = play->runner ? play->runner->trace : nullptr;
    shelf_put_away(play);
    menu_close(&play->menu);
    play->flight.open = false;
    picture_clear(&play->viewer.picture); /* its sprites were the other game's */
    director_cut(&play->viewer.director);
    play->file = file;
    play->menu.least_depth = file->path ? 0 : 1;
    play->runner = runner_new(&file->game, PACE_STEADY);
    play->runner->trace = trace;
    play->saves = saves_open(file);
    play->saved_room = -1;
    play->continuing = false;
    play->was_watching = false;
    play_apply_settings(play);
    if (!file->path) {
        play_open_page(play, PAGE_GAMES);
    } else if (may_offer && saves_can_continue(file)) {
        play_open_page(play, PAGE_CONTINUE);
    }
    show_remarks(play);
}

bool shelf_open_file(Play *play, const char *path) {
    g_autoptr(GError) error = nullptr;
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(lower, REPLAY_ENDING)) {
        g_autoptr(Replay) replay = replay_read(path, &play_game(play)->spectrum, &error);
        if (replay) {
            GameFile *file = game_file_holding(&replay->start, path, play->file->rom_path);
            shelf_take_game(play, file, false);
            shelf_watch(play, replay);
        }
    } else {
        GameFile *file = game_file_open(path, play->file->rom_path, &play->load_watcher, &error);
        if (file) {
            shelf_take_game(play, file, true);
        }
    }
    return play_report(play, error);
}

static bool report_failures(Play *play) {
    bool all_well = true;
    for (GError *failure = nullptr; (failure = saves_failure(play->saves)); g_error_free(failure)) {
        all_well = play_report(play, failure);
    }
    return all_well;
}

void shelf_keep_up(Play *play, bool running) {
    const Game *game = play_game(play);
    if (game->has_scene && running && !play->runner->script &&
        game->scene.room.id != play->saved_room) {
        play->saved_room = game->scene.room.id;
        save_automatically(play);
    } else if (game->starting && running) {
        play->saved_room = -1;
        play->continuing = false;
    }
    report_failures(play);
}

bool shelf_save(Play *play, const char *slot) {
    write_slot(play, slot, false);
    saves_wait(play->saves);
    const bool saved = report_failures(play);
    if (saved) {
        play_notify(play, "Saved");
    }
    return saved;
}

static void before_jump(Play *play) {
    if (history_position(play->runner->history) > 0 && !play->runner->script) {
        write_slot(play, SLOT_UNDO, false);
    }
    menu_close(&play->menu);
    play->flight.open = false;
    director_cut(&play->viewer.director);
    play->viewer.picture.neighbours.surveyed = false;
    play->saved_room = -1;
    play->was_watching = false;
}

bool shelf_load(Play *play, const char *slot) {
    g_autoptr(GError) error = nullptr;
    g_autofree Game *game = g_memdup2(play_game(play), sizeof *game);
    Origin origin;
    if (saves_read(play->saves, slot, game, &origin, &error)) {
        g_autofree char *remark = origin_remark(&origin, &game->spectrum);
        const bool undoable = history_position(play->runner->history) > 0;
        before_jump(play);
        runner_jump(play->runner, game);
        play->continuing |= g_str_equal(slot, SLOT_AUTO);
        play_notify(play, "%s%s%s", undoable ? "Loaded. The menu can undo it" : "Loaded",
                    remark ? ".\nThis save " : "", remark ? remark : "");
    }
    return play_report(play, error);
}

bool shelf_go_to_room(Play *play, uint8_t id) {
    g_autoptr(GError) error = nullptr;
    g_autoptr(GameFile) copy =
        game_file_holding(play_game(play), play->file->path, play->file->rom_path);
    if (enter_room(copy, id, &error)) {
        before_jump(play);
        runner_jump(play->runner, &copy->game);
    }
    return play_report(play, error);
}

void shelf_watch(Play *play, const Replay *replay) {
    save_automatically(play);
    before_jump(play);
    runner_watch(play->runner, replay);
    play->continuing = false;
    play->was_watching = true;
}

bool shelf_keep_replay(Play *play) {
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "%Y-%m-%d %H.%M.%S");
    g_autofree char *path = saves_path(play->saves, name, REPLAY_ENDING);
    g_autoptr(Replay) replay = history_replay(play->runner->history);
    g_autoptr(GError) error = nullptr;
    if (replay_write(replay, path, &error)) {
        play_notify(play, "Kept as %s", path);
    }
    return play_report(play, error);
}
