#include "app/gltf/export.h"
#include "app/commands/commands.h"
#include "app/opening.h"
#include "app/tiled/export.h"
#include "hook/rooms.h"

bool command_export(const Options *options, GError **error) {
    g_autoptr(GameFile) file = open_game(options, nullptr, error);
    if (!file || !game_file_is_known(file, error)) {
        return false;
    }
    g_autoptr(GArray) rooms = rooms_decode(file->game.profile, file->game.spectrum.memory);
    if (rooms->len == 0) {
        return fail(error, "%s: has no rooms to export. Try another copy", file->path);
    }
    const bool solid = options_name_ends(options->output, ".glb");
    return (options->room == NOT_GIVEN || chosen_room(file, rooms, options->room, error)) &&
           (solid ? gltf_export : tiled_export)(file, options, error);
}
