#include "render3d/model/parser.h"
#include "snapshots/broomhold/art/graphics.h"
#include "snapshots/broomhold/art/inking.h"
#include "snapshots/broomhold/art/outputs.h"

enum { MAX_WIDTH = 32 };

typedef enum {
    MODELLED,
    DRAWN,   /* the drawing "SOURCE", which has the frames side by side */
    FLAT,    /* the drawing "SOURCE FRAME" */
    ON_WALL, /* the same, slanted onto a wall that runs north */
} Form;

typedef struct {
    const char *name;
    int first, frames;
    const char *source;
    Form form;
    Compass facing;
    const char *pose; /* whose frames these are */
    int below;        /* the rows of a DRAWN one that are under the place that it stands on */
} Graphic;

static const Graphic graphics[] = {
#define GRAPHIC(its_name, count, ...)                                                              \
    {.name = #its_name, .first = (its_name), .frames = (count), .source = __VA_ARGS__},
#include "snapshots/broomhold/art/graphics.def"
#undef GRAPHIC
};

static bool draw_model(Bitmap *bitmap, const Graphic *graphic, int frame, GError **error) {
    g_autofree char *file = g_strconcat(graphic->source, ".model", nullptr);
    g_autoptr(Model) model = model_parse(file, nullptr, QUALITY_HIGH, error);
    g_autoptr(GArray) palette = g_array_new(FALSE, FALSE, sizeof(Paint));
    if (!model || !palette_read(palette, file, error)) {
        return false;
    }
    const PoseMix pose = {.name = graphic->pose, .frame = frame, .weight = 1};
    mat4s joints[MODEL_MAX_JOINTS];
    model_pose(model, glms_rotate_make(compass_angle(graphic->facing), v3(0, 0, 1)), &pose, 1, 0,
               joints);
    g_autofree View *view = raster_view(model, palette, joints);
    *bitmap = inking_draw(view);
    inking_edge_mask(bitmap);
    return true;
}

/* It is given a pixel all round, for the mask's edge. */
static bool cut_frame(Bitmap *bitmap, const Graphic *graphic, int frame, const char *path,
                      GError **error) {
    g_auto(Bitmap) strip = {};
    if (!bitmap_read(&strip, path, graphic->source, error)) {
        return false;
    }
    const int width = strip.sprite.width / graphic->frames;
    if (width * graphic->frames != strip.sprite.width) {
        g_set_error(error, ART_ERROR, 0, "%s: \"%s\" must be %d frames of one width", path,
                    graphic->source, graphic->frames);
        return false;
    }
    *bitmap = bitmap_new(width + 2, strip.sprite.height + 2, -width / 2 - 1, -graphic->below - 1);
    for (int y = 0; y < strip.sprite.height; y++) {
        memcpy(bitmap_at(bitmap, 1, y + 1), bitmap_at(&strip, frame * width, y), width);
    }
    inking_edge_mask(bitmap);
    return true;
}

/* Pairs of columns slide up, which is what the renderer's dewarping undoes. */
static Bitmap slanted(const Sprite *drawing) {
    const int width = drawing->width;
    const Bitmap bitmap = bitmap_new(width, drawing->height + width / 2, -width / 2, -width / 4);
    for (int y = 0; y < drawing->height; y++) {
        for (int x = 0; x < width; x++) {
            *bitmap_at(&bitmap, x, y + x / 2) = sprite_pixel(drawing, x, y);
        }
    }
    return bitmap;
}

static bool draw(Bitmap *bitmap, const Graphic *graphic, int frame, const char *folder,
                 GError **error) {
    g_autofree char *path = g_build_filename(folder, "drawings.txt", nullptr);
    if (graphic->form == MODELLED) {
        return draw_model(bitmap, graphic, frame, error);
    }
    if (graphic->form == DRAWN) {
        return cut_frame(bitmap, graphic, frame, path, error);
    }
    g_autofree char *name = g_strdup_printf("%s %d", graphic->source, frame);
    if (!bitmap_read(bitmap, path, name, error)) {
        return false;
    }
    if (graphic->form == ON_WALL) {
        g_auto(Bitmap) square_on = *bitmap;
        *bitmap = slanted(&square_on.sprite);
    }
    return true;
}

typedef struct {
    int left, right, bottom, top; /* the last two of each pair are just outside */
} Extent;

static Extent extent_of(const Sprite *sprite, uint8_t bit) {
    Extent extent = {sprite->width, 0, sprite->height, 0};
    for (int y = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++) {
            if (sprite_pixel(sprite, x, y) & bit) {
                extent = (Extent){MIN(extent.left, x), MAX(extent.right, x + 1),
                                  MIN(extent.bottom, y), y + 1};
            }
        }
    }
    return extent;
}

/* The ink settles how many bytes wide it is: the mask's edge is not worth another. */
static bool append_sprite(GString *text, GString *anchors, const Bitmap *bitmap) {
    const Extent ink = extent_of(&bitmap->sprite, PIXEL_INK);
    const Extent mask = extent_of(&bitmap->sprite, PIXEL_OPAQUE);
    const int width = (ink.right - ink.left + 7) / 8 * 8;
    if (width <= 0 || width > MAX_WIDTH) {
        return false;
    }
    const int left = MAX(ink.left - (width - (ink.right - ink.left)) / 2, 0);
    g_string_append_printf(text, "        defb %d,%d\n", width / 8, mask.top - mask.bottom);
    for (int y = mask.bottom; y < mask.top; y++) {
        uint8_t row[MAX_WIDTH / 4];
        for (int i = 0; i < width / 4; i++) {
            row[i] = bitmap_byte(bitmap, left + i / 2 * 8, y, i % 2 ? PIXEL_INK : PIXEL_OPAQUE);
        }
        art_append_bytes(text, row, width / 4);
    }
    const int ax = bitmap->left + left;
    const int ay = bitmap->bottom + mask.bottom;
    g_string_append_printf(anchors, "        defb %d,%d,%d,%d\n", ax, ay, -ax - width, ay);
    return true;
}

bool write_sprites(GString *text, const char *folder, GError **error) {
    g_autoptr(GString) anchors = g_string_new("sprite_anchors:\n        defs 8,0\n");
    g_string_append(
        text, "; sprite_pointers: a word for each graphic. A sprite is its width in bytes, its\n"
              "; height, and then pairs of mask and ink, bottom row first. Mask 1 is opaque.\n"
              "; sprite_anchors: for each graphic, signed ax and ay, then the same when mirrored.\n"
              "sprite_pointers:\n        defw sprite_none,sprite_none\n");
    for (int number = G_BEING_ERASED + 1; number < G_COUNT; number++) {
        g_string_append_printf(text, "        defw sprite_%d\n", number);
    }
    g_string_append(text, "sprite_none:\n        defb 0,0\n");
    for (const Graphic *graphic = graphics; graphic < graphics + G_N_ELEMENTS(graphics);
         graphic++) {
        for (int frame = 0; frame < graphic->frames; frame++) {
            g_auto(Bitmap) bitmap = {};
            if (!draw(&bitmap, graphic, frame, folder, error)) {
                return false;
            }
            g_string_append_printf(text, "sprite_%d: ; %s+%d\n", graphic->first + frame,
                                   graphic->name, frame);
            if (!append_sprite(text, anchors, &bitmap)) {
                g_set_error(error, ART_ERROR, 0, "%s: frame %d must be 1 to %d pixels wide",
                            graphic->source, frame, MAX_WIDTH);
                return false;
            }
        }
    }
    g_string_append(text, anchors->str);
    return true;
}

bool write_equates(GString *text, const char *, GError **) {
    for (size_t i = 0; i < G_N_ELEMENTS(graphics); i++) {
        g_string_append_printf(text, "%s equ %d\n", graphics[i].name, graphics[i].first);
    }
    g_string_append_printf(text, "G_COUNT equ %d\n", G_COUNT);
    return true;
}
