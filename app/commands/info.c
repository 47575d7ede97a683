#include "app/commands/commands.h"
#include "app/files/rom.h"
#include "app/opening.h"
#include "hook/rooms.h"

#include <stdio.h>

static void print_state(Game *game) {
    const GameMode mode = game->mode;
    if (mode == GAME_ON_SCREEN) {
        puts("state:   not in a room (loading screen, menu or ending)");
        return;
    }
    while (!game->has_scene && game->mode != GAME_ON_SCREEN) {
        game_step(game, (Probes){0});
    }
    const Scene *scene = &game->scene;
    printf("state:   %s room 0x%02X\n", mode == GAME_PAUSED ? "paused in" : "in", scene->room.id);
    printf("player:  %s, with %d spare lives, on day %d\n", scene->form, scene->status.lives,
           scene->status.day);
}

bool command_info(const Options *options, GError **error) {
    g_autoptr(GameFile) file = open_game(options, error);
    if (!file) {
        return false;
    }
    Game *game = &file->game;
    printf("file:    %s\n", file->path);
    printf("format:  .%s snapshot\n", file->format);
    printf("rom:     %s (%s, CRC-32 %08X)\n", file->rom_path, rom_name(&game->spectrum),
           rom_crc(&game->spectrum));
    if (!game->profile) {
        puts("game:    not recognised; it plays on the Spectrum's own screen");
        return true;
    }
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    printf("game:    %s (%s)\n", game->profile->title, game->profile->name);
    printf("rooms:   %u\n", rooms->len);
    print_state(game);
    return true;
}
