/* A dewarped wall, placed in the world and seen by the original camera, must be the sprite. */
#include "hook/pilot.h"
#include "hook/rooms.h"
#include "hook/sprites.h"
#include "render3d/room/masonry.h"
#include "tests/support/drawing.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

/* The game's own formula for where a sprite's bottom left pixel goes. y counts upwards. */
static void sprite_place(const SceneObject *object, int *x, int *y) {
    const uint8_t *at = object->position;
    *x = at[0] + at[1] - 128 + object->anchor[0];
    *y = (at[1] - at[0] + 256) / 2 - 128 + at[2] - 40 + object->anchor[1];
}

static uint8_t sprite_pixel(const Sprite *sprite, bool mirrored, int x, int y) {
    const bool inside = x >= 0 && x < sprite->width && y >= 0 && y < sprite->height;
    return inside ? sprite->pixels[y * sprite->width + (mirrored ? sprite->width - 1 - x : x)] : 0;
}

/* Casts a ray through each pixel at the very quad that the renderer draws. Returns the ink seen. */
static int expect_projects_back(const Room *room, const SceneObject *object, const Sprite *sprite) {
    g_auto(WallPatch) patch = dewarp(sprite, object->mirrored, object->size[0] == 0);
    g_auto(Mesh) mesh = mesh_new();
    RoomPlan plan = {.height = 500,
                     .walls = {{.face = 500}, {.face = 500}, {.face = 500}, {.face = 500}}};
    Room sunken = *room; /* so that nothing is trimmed off */
    sunken.floor -= 64;
    masonry_add_patch(&mesh, &plan, &sunken, object, &patch, plan.height);
    const View view = view_default(CAMERA_ORIGINAL);
    const mat4s to_clip = camera_aim(&view, &plan, v3(0, 0, 0), 256.0F / 192).to_clip;
    vec3s corners[4];
    for (int i = 0; i < 4; i++) {
        const vec3s at = glms_vec3_sub(g_array_index(mesh.vertices, Vertex, i).position,
                                       v3(0, 0, 64 * HEIGHT_SCALE));
        corners[i] =
            glms_vec3_mul(glms_vec3_adds(glms_mat4_mulv3(to_clip, at, 1), 1), v3(128, 96, 0));
    }
    int left = 0;
    int bottom = 0;
    int ink = 0;
    sprite_place(object, &left, &bottom);
    for (int y = -8; y < sprite->height + 8; y++) {
        for (int x = -8; x < sprite->width + 8; x++) {
            const float u =
                ((float)(left + x) + 0.5F - corners[0].x) / (corners[1].x - corners[0].x);
            const float v = ((float)(bottom + y) + 0.5F - glm_lerp(corners[0].y, corners[1].y, u)) /
                            (corners[3].y - corners[0].y);
            const Sprite texels = {patch.width, patch.height, patch.texels};
            const uint8_t seen = sprite_pixel(
                &texels, false,
                (int)floorf(u * (float)(patch.width + 2 * PATCH_MARGIN)) - PATCH_MARGIN,
                (int)floorf(v * (float)(patch.height + 2 * PATCH_MARGIN)) - PATCH_MARGIN);
            if (seen != sprite_pixel(sprite, object->mirrored, x, y)) {
                cr_assert_fail("room %02X, graphic %d, pixel %d, %d", room->id, object->graphic, x,
                               y);
            }
            ink += (seen & PIXEL_INK) != 0;
        }
    }
    return ink;
}

Test(dewarp, any_sprite_anywhere_projects_back_exactly) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    uint8_t pixels[40 * 30];
    for (int trial = 0; trial < 200; trial++) {
        const Sprite sprite = {8 * g_rand_int_range(random, 1, 6), g_rand_int_range(random, 2, 31),
                               pixels};
        for (size_t i = 0; i < sizeof pixels; i++) {
            pixels[i] = g_rand_int_range(random, 0, 4);
        }
        Scene scene = empty_scene();
        SceneObject *wall = put(&scene, 4, "wall", g_rand_int_range(random, -65, 0),
                                g_rand_int_range(random, 1, 65), g_rand_int_range(random, 0, 60));
        wall->role = ROLE_WALL;
        wall->size[trial % 2] = 8;
        wall->mirrored = g_rand_boolean(random);
        wall->anchor[0] = g_rand_int_range(random, -20, 1);
        wall->anchor[1] = g_rand_int_range(random, -5, 1);
        cr_expect_gt(expect_projects_back(&scene.room, wall, &sprite), 0);
    }
}

Test(dewarp, makes_a_slanted_line_level) {
    for (int phase = 0; phase < 2; phase++) {
        uint8_t pixels[16 * 9] = {0};
        for (int x = 0; x < 16; x++) {
            pixels[(x + phase) / 2 * 16 + x] = PIXEL_INK;
        }
        for (int mirrored = 0; mirrored < 2; mirrored++) {
            g_auto(WallPatch) patch = dewarp(&(Sprite){16, 9, pixels}, mirrored, !mirrored);
            const uint8_t *first = memchr(patch.texels, PIXEL_INK, patch.width * patch.height);
            for (int x = 0; x < 16; x++) {
                cr_expect_eq(first[x], PIXEL_INK);
            }
        }
    }
}

Test(dewarp, every_wall_of_every_room_projects_back_to_where_the_game_draws_it) {
    g_autofree Game *game = start_real_game();
    g_autoptr(SpriteSet) sprites = sprites_decode(&knight_lore, game->spectrum.memory);
    g_autoptr(GArray) rooms = rooms_decode(&knight_lore, game->spectrum.memory);
    int walls = 0;
    for (guint i = 0; i < rooms->len; i++) {
        cr_assert(pilot_send_to_room(game, &g_array_index(rooms, Room, i)));
        run_ticks(game, 0, 2);
        for (int slot = 0; slot < knight_lore.slots; slot++) {
            const SceneObject *object = &game->scene.room.objects[slot];
            if (object->role == ROLE_WALL) {
                int x = 0;
                int y = 0;
                sprite_place(object, &x, &y);
                const uint8_t *drawn_at =
                    game->spectrum.memory + knight_lore.at.objects + slot * RECORD_BYTES + 26;
                cr_assert(drawn_at[0] == x && drawn_at[1] == y);
                cr_assert_gt(
                    expect_projects_back(&game->scene.room, object, &sprites->of[object->graphic]),
                    50);
                walls++;
            }
        }
    }
    cr_expect_eq(walls, 1734);
}
