#include "app/play/keeping/saves.h"

#include "app/files/input.h"
#include "app/files/output.h"
#include "emu/formats/snapshot.h"
#include "hook/room_table.h"

#include <glib/gstdio.h>
#include <utime.h>

struct Saves {
    char *folder;
    GThreadPool *writer; /* nullptr while there is nothing to write */
    GAsyncQueue *failures;
};

typedef struct {
    char *slot;
    bool keep;
    GBytes *snapshot;
    uint8_t *thumbnail;
} Job;

static char *castle_name(const Game *game) {
    return g_strdup_printf("%s-%08x", game->profile->name,
                           room_table_identity(game->profile, game->spectrum.memory));
}

static char *folder_named(const char *name) {
    return g_build_filename(g_get_user_data_dir(), "filmation", "saves", name, nullptr);
}

static bool holds_another_program(const char *folder, const GameFile *file) {
    g_autofree char *path = g_build_filename(folder, SLOT_AUTO ".szx", nullptr);
    g_autoptr(GameFile) saved = game_file_glance(path, file->rom_path);
    return saved && saved->game.profile != file->game.profile;
}

/* A program that we do not know goes by its file's name. Its saves move if it becomes known. */
Saves *saves_open(const GameFile *file) {
    g_autofree char *file_name = g_path_get_basename(file->path ? file->path : "basic");
    g_autofree char *name = file->game.profile ? castle_name(&file->game) : g_strdup(file_name);
    g_autofree char *by_file = folder_named(file_name);
    Saves *saves = g_new0(Saves, 1);
    saves->folder = folder_named(name);
    saves->failures = g_async_queue_new();
    if (!g_file_test(saves->folder, G_FILE_TEST_EXISTS) && !holds_another_program(by_file, file)) {
        g_rename(by_file, saves->folder);
    }
    return saves;
}

void saves_close(Saves *saves) {
    saves_wait(saves);
    for (GError *failure = nullptr; (failure = saves_failure(saves)); g_error_free(failure)) {
        say("%s.", failure->message);
    }
    g_async_queue_unref(saves->failures);
    g_free(saves->folder);
    g_free(saves);
}

bool saves_can_continue(const GameFile *file) {
    Saves *saves = saves_open(file);
    g_autofree char *path = saves_path(saves, SLOT_AUTO, ".szx");
    saves_close(saves);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

const char *saves_folder(const Saves *saves) {
    return saves->folder;
}

char *saves_path(const Saves *saves, const char *slot, const char *ending) {
    g_autofree char *name = g_strconcat(slot, ending, nullptr);
    return g_build_filename(saves->folder, name, nullptr);
}

/* By copying, oldest first, so that at no moment is any but the oldest missing. Each keeps its
 * date. */
static bool move_aside(const Saves *saves, const Job *job, const char *ending, GError **error) {
    bool moved = true;
    for (int number = job->keep ? EARLIER_SLOTS : 0; moved && number > 0; number--) {
        g_autofree char *older = g_strdup_printf("earlier-%d", number);
        g_autofree char *newer = g_strdup_printf("earlier-%d", number - 1);
        g_autofree char *from = saves_path(saves, number > 1 ? newer : job->slot, ending);
        g_autofree char *to = saves_path(saves, older, ending);
        GStatBuf facts;
        if (g_stat(from, &facts) == 0) {
            g_autoptr(GBytes) bytes = input_read(from, error);
            moved = bytes && output_bytes(to, bytes, error);
            if (moved) {
                g_utime(to, &(struct utimbuf){facts.st_atime, facts.st_mtime});
            }
        }
    }
    return moved;
}

static void write_job(void *data, void *owner) {
    Saves *saves = owner;
    g_autofree Job *job = data;
    g_autofree char *snapshot = saves_path(saves, job->slot, ".szx");
    g_autofree char *picture = saves_path(saves, job->slot, ".png");
    GError *error = nullptr;
    if (!move_aside(saves, job, ".szx", &error) || !move_aside(saves, job, ".png", &error) ||
        !output_with_folders(snapshot, job->snapshot, &error) ||
        !output_png(picture, job->thumbnail, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, 3, &error)) {
        g_async_queue_push(saves->failures, error);
    }
    g_bytes_unref(job->snapshot);
    g_free(job->thumbnail);
    g_free(job->slot);
}

void saves_write(Saves *saves, const char *slot, const Spectrum *machine, uint8_t *thumbnail,
                 bool keep) {
    Job *job = g_new(Job, 1);
    *job = (Job){g_strdup(slot), keep, snapshot_save(machine), nullptr};
    job->thumbnail = thumbnail;
    saves->writer =
        saves->writer ? saves->writer : g_thread_pool_new(write_job, saves, 1, TRUE, nullptr);
    g_thread_pool_push(saves->writer, job, nullptr);
}

void saves_wait(Saves *saves) {
    if (saves->writer) {
        g_thread_pool_free(g_steal_pointer(&saves->writer), FALSE, TRUE);
    }
}

GError *saves_failure(Saves *saves) {
    return g_async_queue_try_pop(saves->failures);
}

bool saves_read(Saves *saves, const char *slot, Game *game, Origin *origin, GError **error) {
    saves_wait(saves);
    g_autofree char *path = saves_path(saves, slot, ".szx");
    g_autoptr(GBytes) bytes = input_read(path, error);
    SnapshotInfo info;
    if (!bytes) {
        return false;
    }
    if (!snapshot_load(&game->spectrum, bytes, path, &info, error)) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    *origin = (Origin){.format = info.format, .rom_crc = info.rom_crc};
    game_attach(game);
    return true;
}
