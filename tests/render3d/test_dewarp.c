/* A dewarped wall, placed in the world and seen by the original camera, must be the sprite. */
#include "hook/pilot.h"
#include "hook/rooms.h"
#include "hook/sprites.h"
#include "render3d/model/fit.h"
#include "render3d/room/dewarp.h"
#include "render3d/room/relief.h"
#include "tests/support/drawing.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

/* The game's own formula for where a sprite's bottom left pixel goes. y counts upwards. */
static void sprite_place(const Room *room, const SceneObject *object, int *x, int *y) {
    const uint8_t *at = object->position;
    *x = at[0] + at[1] - 128 + object->anchor[0];
    *y = (at[1] - at[0] + 256) / 2 - 128 + at[2] - room->floor + 88 + object->anchor[1];
}

/* Casts a ray through each pixel at the patch in its place. Returns the ink seen. */
static int expect_projects_back(const Room *room, const SceneObject *object, const Sprite *sprite) {
    const bool runs_north = object->size[0] == 0;
    g_auto(WallPatch) patch = dewarp(sprite, object->mirrored, runs_north);
    const RoomPlan plan = room_plan(room);
    const View view = view_default(CAMERA_ORIGINAL);
    const mat4s to_clip = camera_aim(&view, &plan, v3(0, 0, 0), 256.0F / 192).to_clip;
    vec3s corners[4];
    for (int i = 0; i < 4; i++) {
        float u = 0;
        float v = 0;
        wall_patch_corner(&patch, object, &u, &v);
        u += i == 1 || i == 2 ? (float)patch.width : 0;
        v += i >= 2 ? (float)patch.height : 0;
        const vec3s at = glms_vec3_add(world_position(room, object),
                                       from_game_units(runs_north ? v3(0, u, v) : v3(u, 0, v)));
        corners[i] =
            glms_vec3_mul(glms_vec3_adds(glms_mat4_mulv3(to_clip, at, 1), 1), v3(128, 96, 0));
    }
    int left = 0;
    int bottom = 0;
    int ink = 0;
    sprite_place(room, object, &left, &bottom);
    for (int y = -8; y < sprite->height + 8; y++) {
        for (int x = -8; x < sprite->width + 8; x++) {
            const float u =
                ((float)(left + x) + 0.5F - corners[0].x) / (corners[1].x - corners[0].x);
            const float v = ((float)(bottom + y) + 0.5F - glm_lerp(corners[0].y, corners[1].y, u)) /
                            (corners[3].y - corners[0].y);
            const Sprite texels = {patch.width, patch.height, patch.texels};
            const uint8_t seen = sprite_pixel(&texels, (int)floorf(u * (float)patch.width),
                                              (int)floorf(v * (float)patch.height));
            if (seen != sprite_pixel(sprite, object->mirrored ? sprite->width - 1 - x : x, y)) {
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
        wall->size[trial % 2] = 0;
        wall->mirrored = g_rand_boolean(random);
        wall->anchor[0] = g_rand_int_range(random, -20, 1);
        wall->anchor[1] = g_rand_int_range(random, -5, 1);
        cr_expect_gt(expect_projects_back(&scene.room, wall, &sprite), 0);
    }
}

Test(dewarp, makes_a_slanted_line_level) {
    for (int phase = 0; phase < 2; phase++) {
        uint8_t pixels[16 * 9] = {};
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

/* Expects every wall of every room to project back to where the game draws it, and counts them. */
static int count_walls_projected_back(const Profile *profile) {
    g_autofree Game *game = start_game_of(profile);
    g_autoptr(SpriteSet) sprites = sprites_decode(profile, game->spectrum.memory);
    g_autoptr(GArray) rooms = rooms_decode(profile, game->spectrum.memory);
    int walls = 0;
    for (guint i = 0; i < rooms->len; i++) {
        cr_assert(pilot_send_to_room(game, &g_array_index(rooms, Room, i)));
        run_ticks(game, 0, 2);
        for (int slot = 0; slot < profile->slots; slot++) {
            const SceneObject *object = &game->scene.room.objects[slot];
            if (object->role == ROLE_WALL) {
                int x = 0;
                int y = 0;
                sprite_place(&game->scene.room, object, &x, &y);
                const uint8_t *drawn_at =
                    game->spectrum.memory + profile->at.objects + slot * RECORD_BYTES + 26;
                cr_assert(drawn_at[0] == x && drawn_at[1] == y,
                          "graphic %d is at %d, %d and not %d, %d", object->graphic, drawn_at[0],
                          drawn_at[1], x, y);
                cr_assert_gt(
                    expect_projects_back(&game->scene.room, object, &sprites->of[object->graphic]),
                    50);
                walls++;
            }
        }
    }
    return walls;
}

Test(dewarp, every_wall_of_knight_lore_projects_back) {
    cr_expect_eq(count_walls_projected_back(&knight_lore), 1734);
}

Test(dewarp, every_wall_of_alien_8_projects_back) {
    cr_expect_eq(count_walls_projected_back(&alien_8), 1164);
}

Test(dewarp, every_wall_of_pentagram_projects_back) {
    cr_expect_eq(count_walls_projected_back(&pentagram), 1839);
}

/* Leaves only the triangles that lie in the plane of the game's patch. */
static void keep_faces(Model *model, int axis) {
    const Vertex *vertices = (Vertex *)model->mesh.vertices->data;
    uint32_t *index = (uint32_t *)model->mesh.indices->data;
    for (guint i = 0; i < model->mesh.indices->len; i += 3) {
        for (guint k = 0; k < 3; k++) {
            if (fabsf(vertices[index[i + k]].position.raw[axis]) > 1e-3F) {
                index[i] = index[i + 1] = index[i + 2];
            }
        }
    }
}

/* Counts the pixels that the model covers, [0] off the sprite's ink and [1] on it, and the ink. */
static int count_cover(const Model *model, const Specimen *specimen, const SpriteSet *sprites,
                       int covered[2]) {
    const Fit fit = fit_measure(model, specimen, sprites);
    g_auto(Portrait) portrait = portrait_of(specimen, sprites);
    int ink = 0;
    for (int i = 0; i < FIT_SIDE * FIT_SIDE; i++) {
        const bool inked =
            portrait_pixel(&portrait, i % FIT_SIDE - FIT_BASE_X, i / FIT_SIDE - FIT_BASE_Y) &
            PIXEL_INK;
        covered[inked] += (fit.pixels[i / FIT_SIDE][i % FIT_SIDE] & FIT_MODEL) != 0;
        ink += inked;
    }
    return ink;
}

/* In two rooms, whose walls differ. */
static void expect_relief_on_ink(const Profile *profile, uint8_t first, uint8_t second,
                                 double least_cover) {
    g_autofree Game *game = start_game_of(profile);
    g_autoptr(SpriteSet) sprites = sprites_decode(profile, game->spectrum.memory);
    for (int trial = 0; trial < 2 * QUALITY_COUNT; trial++) {
        visit_room(game, trial % 2 ? second : first);
        const RoomStyle *style = &room_styles[room_plan(&game->scene.room).style];
        int whole[2] = {0, 0};
        int faces[2] = {0, 0};
        int ink = 0;
        for (int slot = 0; slot < SCENE_SLOTS; slot++) {
            const Specimen wall = {.object = game->scene.room.objects[slot]};
            if (wall.object.role == ROLE_WALL) {
                const int axis = wall.object.size[0] != 0;
                g_autoptr(Model) model = relief_make(&(ReliefOrder){
                    &wall.object, &sprites->of[wall.object.graphic], style, trial / 2, false});
                vec3s bounds[2];
                model_bounds(model, bounds);
                const bool flat = style->pieces == PADS && trial / 2 == QUALITY_FAST;
                cr_expect(flat || bounds[1].raw[axis] - bounds[0].raw[axis] > 1);
                model->symmetric = true; /* it is mirrored already */
                ink += count_cover(model, &wall, sprites, whole);
                keep_faces(model, axis);
                count_cover(model, &wall, sprites, faces);
            }
        }
        cr_expect(whole[1] > least_cover * ink && faces[1] > 0.6 * ink &&
                      faces[1] > (least_cover - 0.05) * (faces[0] + faces[1]),
                  "trial %d: of %d, %d covered; faces on %d and off %d", trial, ink, whole[1],
                  faces[1], faces[0]);
    }
}

Test(relief, stands_out_with_its_faces_on_the_ink_of_knight_lore) {
    expect_relief_on_ink(&knight_lore, 0x44, 0x3F, 0.85);
}

Test(relief, stands_out_with_its_faces_on_the_ink_of_alien_8) {
    expect_relief_on_ink(&alien_8, 0x02, 0x23, 0.85);
}

Test(relief, stands_out_with_its_faces_on_the_ink_of_pentagram) {
    expect_relief_on_ink(&pentagram, 0x00, 0x01, 0.8); /* twigs a pixel wide are left out */
}
