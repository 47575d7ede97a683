#include "render3d/room/shell.h"

#include "render3d/gl/objects.h"
#include "render3d/room/masonry.h"

#include <string.h>

enum { QUAD_INDICES = 6 };

typedef struct {
    WallPatch patch;
    GLuint texture;
} PaintedPatch;

struct Shell {
    const SpriteSet *sprites;
    RoomPlan plan; /* that the meshes were made for */
    float heights[COMPASS_POINTS];
    GpuMesh floor, walls[COMPASS_POINTS], patches;
    GLuint floor_tiles[ROOM_STYLES], wall_tiles[ROOM_STYLES];
    PaintedPatch painted[GRAPHIC_COUNT][2][2]; /* by mirroring, then by the way the wall runs */
};

Shell *shell_new(const SpriteSet *sprites) {
    Shell *shell = g_new0(Shell, 1);
    shell->sprites = sprites;
    return shell;
}

void shell_free(Shell *shell) {
    gpu_mesh_clear(&shell->floor);
    gpu_mesh_clear(&shell->patches);
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        gpu_mesh_clear(&shell->walls[side]);
    }
    glDeleteTextures(ROOM_STYLES, shell->floor_tiles);
    glDeleteTextures(ROOM_STYLES, shell->wall_tiles);
    for (int i = 0; i < GRAPHIC_COUNT * 4; i++) {
        PaintedPatch *painted = &shell->painted[i / 4][i / 2 % 2][i % 2];
        wall_patch_clear(&painted->patch);
        glDeleteTextures(1, &painted->texture);
    }
    g_free(shell);
}

static GLuint upload(Image image, GLint wrap) {
    const GLuint texture = texture_new(GL_RGBA, image.width, image.height, image.rgba, wrap);
    glGenerateMipmap(GL_TEXTURE_2D);
    g_free(image.rgba);
    return texture;
}

static void bind(GLuint texture, bool mipmaps) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
}

static void bind_tile(GLuint *texture, Pattern pattern, bool mipmaps) {
    if (!*texture) {
        *texture = upload(paint_tile(pattern), GL_REPEAT);
    }
    bind(*texture, mipmaps);
}

void shell_update(Shell *shell, const RoomPlan *plan, const float heights[COMPASS_POINTS]) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): at worst it rebuilds needlessly
    const bool new_plan = memcmp(plan, &shell->plan, sizeof *plan) != 0;
    shell->plan = *plan;
    if (new_plan) {
        g_auto(Mesh) mesh = mesh_new();
        masonry_add_floor(&mesh, plan);
        gpu_mesh_upload(&shell->floor, &mesh);
    }
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        if (new_plan || heights[side] != shell->heights[side]) {
            g_auto(Mesh) mesh = mesh_new();
            masonry_add_wall(&mesh, plan, side, heights[side]);
            gpu_mesh_upload(&shell->walls[side], &mesh);
            shell->heights[side] = heights[side];
        }
    }
}

static const PaintedPatch *painted_patch(Shell *shell, const SceneObject *object) {
    const bool runs_north = object->size[0] == 0;
    PaintedPatch *painted = &shell->painted[object->graphic][object->mirrored][runs_north];
    if (!painted->texture) {
        painted->patch = dewarp(&shell->sprites->of[object->graphic], object->mirrored, runs_north);
        painted->texture = upload(paint_patch(&painted->patch), GL_CLAMP_TO_EDGE);
    }
    return painted;
}

/* Patches lie in their wall's plane and overlap each other, so they are laid on like paint. */
static void draw_patches(Shell *shell, const Room *room, bool mipmaps) {
    g_auto(Mesh) mesh = mesh_new();
    GLuint textures[SCENE_SLOTS];
    uint32_t count = 0;
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &room->objects[slot];
        if (object->graphic && object->role == ROLE_WALL) {
            const PaintedPatch *painted = painted_patch(shell, object);
            masonry_add_patch(&mesh, &shell->plan, room, object, &painted->patch,
                              shell->heights[object_side(object)]);
            textures[count++] = painted->texture;
        }
    }
    gpu_mesh_upload(&shell->patches, &mesh);
    glEnable(GL_BLEND);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    glDepthMask(GL_FALSE);
    for (uint32_t i = 0; i < count; i++) {
        bind(textures[i], mipmaps);
        gpu_mesh_draw(&shell->patches, i * QUAD_INDICES, QUAD_INDICES);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_BLEND);
}

void shell_draw_floor(Shell *shell, bool mipmaps) {
    const int style = shell->plan.style;
    bind_tile(&shell->floor_tiles[style], room_styles[style].floor.pattern, mipmaps);
    gpu_mesh_draw(&shell->floor, 0, shell->floor.index_count);
}

void shell_draw_walls(Shell *shell, const Room *room, bool mipmaps) {
    const int style = shell->plan.style;
    bind_tile(&shell->wall_tiles[style], room_styles[style].wall.pattern, mipmaps);
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        gpu_mesh_draw(&shell->walls[side], 0, shell->walls[side].index_count);
    }
    draw_patches(shell, room, mipmaps);
}
