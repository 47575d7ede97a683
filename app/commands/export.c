#include "app/gltf/export.h"
#include "app/commands/commands.h"
#include "app/tiled/export.h"

bool command_export(const Options *options, GError **error) {
    return (options_name_ends(options->output, ".glb") ? gltf_export : tiled_export)(options,
                                                                                     error);
}
