#include "render3d/assets.h"

#include "assets/resources.h"

GBytes *asset_read(const char *path) {
    g_autofree char *name = g_strconcat("/filmation/", path, NULL);
    return g_resource_lookup_data(assets_get_resource(), name, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}
