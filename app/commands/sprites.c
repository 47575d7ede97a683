#include "app/commands/commands.h"

bool command_sprites(const Options *options, GError **error) {
    return fail(error, "%s: not built yet", options->output);
}
