#include "tests/support/drawing.h"

#include "render3d/gl/objects.h"

#include <criterion/criterion.h>
#include <stb_image_write.h>

Scene empty_scene() {
    return (Scene){.room = {.half_size = {64, 64},
                            .floor = 128,
                            .ink = 7,
                            .objects = {{.position = {128, 128, 128}, .jumped = true}}},
                   .form = "man"};
}

SceneObject *put(Scene *scene, int slot, const char *model, int x, int y, int z) {
    const bool block = strcmp(model, "block") == 0;
    scene->room.objects[slot] =
        (SceneObject){.graphic = 2,
                      .position = {128 + x, 128 + y, 128 + z},
                      .size = {block ? 8 : 5, block ? 8 : 5, block ? 12 : 23},
                      .jumped = true,
                      .kind = model,
                      .model = model};
    return &scene->room.objects[slot];
}

void turn_to(SceneObject *object, Compass facing) {
    object->facing = object->drawn_facing = facing;
}

void put_door(Room *room, int slot, Compass side, int z) {
    for (int post = 0; post < 2; post++) {
        const Compass facing = (side + 1 + 2 * post) % COMPASS_POINTS;
        SceneObject *object = &room->objects[slot + post];
        *object = (SceneObject){
            .graphic = 2, .role = ROLE_ARCH, .kind = "arch", .model = "arch", .jumped = true};
        turn_to(object, facing);
        for (int axis = 0; axis < 2; axis++) {
            object->position[axis] =
                128 + 68 * compass_step(side, axis) - 13 * compass_step(facing, axis);
        }
        object->position[2] = 128 + z;
    }
}

void override_with(Overrides *overrides, const char *path, const char *text) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    overrides_add(overrides, path, bytes);
}

Studio studio_open(int width, int height, SpriteSet *sprites) {
    Studio studio = {
        .context = headless_new(width, height, nullptr),
        .sprites = sprites ? sprites : g_new0(SpriteSet, 1),
        .overrides = overrides_new(),
        .frame = {.blend = 1,
                  .view = view_default(CAMERA_ORIGINAL),
                  .quality = QUALITY_FAST,
                  .width = width,
                  .height = height},
        .width = width,
        .height = height,
    };
    cr_assert_not_null(studio.context, "there is no OpenGL 3.3");
    studio.renderer = renderer_new(studio.sprites, studio.overrides);
    return studio;
}

void studio_close(Studio *studio) {
    renderer_free(studio->renderer);
    overrides_free(studio->overrides);
    sprite_set_free(studio->sprites);
    headless_free(studio->context);
}

uint8_t *studio_shoot(const Studio *studio, const Scene *scene) {
    Frame frame = studio->frame;
    frame.before = frame.now = scene;
    renderer_draw_room(studio->renderer, &frame);
    cr_assert_eq(glGetError(), GL_NO_ERROR);
    return read_pixels(studio->width, studio->height);
}

const uint8_t *seen_at(const Studio *studio, const uint8_t *picture, float x, float y, float z) {
    const Scene scene = empty_scene();
    const RoomPlan plan = room_plan(&scene.room);
    const Camera camera = camera_aim(&studio->frame.view, &plan, v3(0, 0, 0),
                                     (float)studio->width / (float)studio->height);
    const vec4s clip = glms_mat4_mulv(camera.to_clip, glms_vec4(from_game_units(v3(x, y, z)), 1));
    const int column = (int)((1 + clip.x / clip.w) / 2 * (float)studio->width);
    const int row = (int)((1 - clip.y / clip.w) / 2 * (float)studio->height);
    cr_assert(column >= 0 && column < studio->width && row >= 0 && row < studio->height);
    return picture + (ptrdiff_t)3 * (row * studio->width + column);
}

int lightness(const uint8_t *pixel) {
    return pixel[0] + pixel[1] + pixel[2];
}

Difference difference(const Studio *studio, const uint8_t *left, const uint8_t *right) {
    Difference found = {};
    for (int i = 0; i < studio->width * studio->height; i++, left += 3, right += 3) {
        if (abs(left[0] - right[0]) + abs(left[1] - right[1]) + abs(left[2] - right[2]) > 40) {
            const div_t at = div(i, studio->width);
            found.pixels++;
            found.x += ((float)at.rem + 0.5F - found.x) / (float)found.pixels;
            found.y += ((float)at.quot + 0.5F - found.y) / (float)found.pixels;
        }
    }
    return found;
}

static void append_bytes(void *array, void *data, int size) {
    g_byte_array_append(array, data, size);
}

GBytes *plain_png(uint32_t colour) {
    uint8_t pixels[3 * 3 * 5];
    for (size_t i = 0; i < sizeof pixels; i++) {
        pixels[i] = colour >> (16 - 8 * (i % 3)) & 0xFF;
    }
    GByteArray *png = g_byte_array_new();
    cr_assert(stbi_write_png_to_func(append_bytes, png, 3, 5, 3, pixels, 0));
    return g_byte_array_free_to_bytes(png);
}
