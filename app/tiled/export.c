#include "app/tiled/export.h"

bool tiled_export(const Options *options, GError **error) {
    return fail(error, "%s: not built yet", options->output);
}
