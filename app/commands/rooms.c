#include "hook/rooms.h"
#include "app/commands/commands.h"
#include "app/listing/rooms.h"
#include "app/opening.h"

bool command_rooms(const Options *options, GError **error) {
    g_autoptr(GameFile) file = open_game(options, nullptr, error);
    if (!file || !game_file_is_known(file, error)) {
        return false;
    }
    if (options->room != NOT_GIVEN) {
        g_autoptr(GArray) all = rooms_decode(file->game.profile, file->game.spectrum.memory);
        if (!chosen_room(file, all, options->room, error)) {
            return false;
        }
    }
    json_auto_t *listing = room_listing_new(&file->game, options->room);
    room_listing_print(listing, file->game.profile, (Format)options->format);
    return true;
}
