#include "app/gltf/export.h"

bool gltf_export(const Options *options, GError **error) {
    return fail(error, "%s: not built yet", options->output);
}
