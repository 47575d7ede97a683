#include "app/commands/commands.h"
#include "app/files/rom.h"
#include "app/opening.h"
#include "hook/rooms.h"
#include "hook/survey/variant.h"

#include <stdio.h>

static void print_state(Game *game) {
    const GameMode mode = game->mode;
    if (mode == GAME_ON_SCREEN) {
        puts("state:   not in a room (loading screen, menu or ending)");
        return;
    }
    while (!game->has_scene && game->mode != GAME_ON_SCREEN) {
        game_step(game, (Probes){});
    }
    const Scene *scene = &game->scene;
    printf("state:   %s room 0x%02X\n", mode == GAME_PAUSED ? "paused in" : "in", scene->room.id);
    printf("player:  %s", scene->form);
    if (game->profile->at.lives && scene->status.lives > 0) {
        printf(", with %d spare %s", scene->status.lives,
               scene->status.lives == 1 ? "life" : "lives");
    }
    if (scene->status.last_day) {
        printf(", on day %d", scene->status.day);
    }
    printf("\nquest:   %s\n", scene->status.summary);
}

static void print_origin(const GameFile *file) {
    if (file->member) {
        printf("member:  %s\n", file->member);
    }
    printf("format:  .%s %s\n", file->origin.format, file->origin.tape ? "tape" : "snapshot");
    if (file->origin.tape) {
        g_autofree char *place = origin_tape_place(&file->origin);
        printf("played:  %s\n", place);
    }
}

static void print_variant(const Game *game) {
    g_auto(GStrv) differences = variant_differences(game);
    if (!differences) {
        return;
    }
    printf("variant: %s\n", differences[0] ? differences[0] : "none; it is the original");
    for (guint i = 1; i < g_strv_length(differences); i++) {
        printf("         %s\n", differences[i]);
    }
}

bool command_info(const Options *options, GError **error) {
    g_autoptr(GameFile) file = open_game(options, nullptr, error);
    if (!file) {
        return false;
    }
    Game *game = &file->game;
    printf("file:    %s\n", file->path);
    print_origin(file);
    printf("rom:     %s (%s, CRC-32 %08X)\n", file->rom_path,
           rom_name(spectrum_rom_crc(&game->spectrum)), spectrum_rom_crc(&game->spectrum));
    if (!game->profile) {
        g_autofree char *why = game_file_why_flat(file);
        printf("game:    not recognised; it %s\n",
               why ? why : "plays on the Spectrum's own screen");
        return true;
    }
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    printf("game:    %s (%s)\n", game->profile->title, game->profile->name);
    print_variant(game);
    printf("rooms:   %u\n", rooms->len);
    print_state(game);
    return true;
}
