#include "app/commands/commands.h"

bool command_map(const Options *options, GError **error) {
    return fail(error, "%s: not built yet", options->output);
}
