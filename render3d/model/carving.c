#include "render3d/model/carving.h"

#include "render3d/noise.h"

#include <stdlib.h>

/* Cells are a game unit each way. This holds any box or sprite that a game has. */
enum {
    SIDE = 64,
    HEIGHT = 96,
    BELOW = 24,
    CELLS = SIDE * SIDE * HEIGHT,
    THICKEST_LUMP = 4,
    MOST_SWEEPS = 8
};

static const Material inked = {.colour = {{0.70F, 0.68F, 0.64F}}, .ink = 0.8F};
static const Material blank = {.colour = {{0.09F, 0.09F, 0.10F}}, .ink = 0.8F};

typedef struct {
    int at[3];
} Cell;

typedef struct {
    uint8_t filled[CELLS];
    Portrait front, back;
    uint8_t *covered; /* for each pixel of `front` */
} Carving;

static Cell cell_numbered(int index) {
    return (Cell){
        {index % SIDE - SIDE / 2, index / SIDE % SIDE - SIDE / 2, index / SIDE / SIDE - BELOW}};
}

/* -1 outside the grid. */
static int number_of(Cell cell) {
    const int x = cell.at[0] + SIDE / 2;
    const int y = cell.at[1] + SIDE / 2;
    const int z = cell.at[2] + BELOW;
    const bool inside = x >= 0 && x < SIDE && y >= 0 && y < SIDE && z >= 0 && z < HEIGHT;
    return inside ? (z * SIDE + y) * SIDE + x : -1;
}

static bool is_filled(const Carving *carving, Cell cell) {
    return number_of(cell) >= 0 && carving->filled[number_of(cell)];
}

static vec3s corner_of(Cell cell, float inset) {
    return from_game_units(
        glms_vec3_adds(v3((float)cell.at[0], (float)cell.at[1], (float)cell.at[2]), inset));
}

/* A cell's middle falls on the line between two pixels, and it covers both. */
static int pixels_under(const Portrait *portrait, vec3s middle,
                        bool (*test)(const Portrait *, int, int)) {
    const vec2s at = picture_place(middle);
    const int x = (int)lrintf(at.x);
    const int y = (int)floorf(at.y + 0.25F);
    return test(portrait, x - 1, y) + test(portrait, x, y);
}

static bool is_ink(const Portrait *portrait, int x, int y) {
    return portrait_pixel(portrait, x, y) & PIXEL_INK;
}

static uint8_t *coverage_at(const Carving *carving, int x, int y) {
    const Portrait *front = &carving->front;
    return &carving->covered[(y - front->bottom) * front->sprite.width + x - front->left];
}

static void fill(Carving *carving, Cell cell) {
    const vec2s at = picture_place(corner_of(cell, 0.5F));
    for (int x = (int)lrintf(at.x) - 1; number_of(cell) >= 0 && x <= (int)lrintf(at.x); x++) {
        const int y = (int)floorf(at.y + 0.25F);
        carving->filled[number_of(cell)] = true;
        if (portrait_pixel(&carving->front, x, y)) {
            *coverage_at(carving, x, y) = true;
        }
    }
}

static bool is_in_every_view(const Carving *carving, Cell cell, bool has_back) {
    bool within = true;
    for (int view = 0; within && view < 4; view++) {
        const vec3s mirror = v3(view & 1 ? -1 : 1, view & 2 ? -1 : 1, 1);
        /* What has a back view is not the same from behind, so only half of the views hold. */
        within =
            (has_back && (view == 1 || view == 2)) ||
            pixels_under(view == 3 ? &carving->back : &carving->front,
                         glms_vec3_mul(corner_of(cell, 0.5F), mirror), portrait_shows_body) == 2;
    }
    return within;
}

static void cut_down_box(Carving *carving, const SceneObject *object) {
    const bool has_sprite = carving->front.sprite.width > 0;
    for (int index = 0; index < CELLS; index++) {
        const Cell cell = cell_numbered(index);
        if (abs(2 * cell.at[0] + 1) < 2 * object->size[0] &&
            abs(2 * cell.at[1] + 1) < 2 * object->size[1] && cell.at[2] >= 0 &&
            cell.at[2] < object->size[2] &&
            (!has_sprite || is_in_every_view(carving, cell, object->reverse != 0))) {
            fill(carving, cell);
        }
    }
}

/* How many rings of the body lie round that pixel. */
static int depth_in_body(const Portrait *portrait, int x, int y) {
    int rings = 0;
    while (rings < THICKEST_LUMP && portrait_shows_body(portrait, x - rings - 1, y) &&
           portrait_shows_body(portrait, x + rings + 1, y) &&
           portrait_shows_body(portrait, x, y - rings - 1) &&
           portrait_shows_body(portrait, x, y + rings + 1)) {
        rings++;
    }
    return rings;
}

/* The cell on the line of sight through a pixel that is so many steps towards the viewer. */
static Cell on_line_of_sight(int x, int y, int towards) {
    const int east =
        (x + 2 * SIDE) / 2 - SIDE + towards; /* its x + y is the pixel's x, or one less */
    return (Cell){{east, east - 2 * towards, y + towards}};
}

static int filled_around(const Carving *carving, Cell cell) {
    int count = 0;
    for (int i = 0; i < 27; i++) {
        count += is_filled(carving, (Cell){{cell.at[0] + i % 3 - 1, cell.at[1] + i / 3 % 3 - 1,
                                            cell.at[2] + i / 9 - 1}});
    }
    return count;
}

/* Adds a lump under a pixel, where it touches most of what is there. If it would touch nothing and
 * `may_float`, it goes on a wavy upright sheet through the box. Gives whether it was added. */
static bool add_lump(Carving *carving, int x, int y, bool may_float) {
    int best = (int)lrintf(8 * noise_smooth(v3((float)x / 5 + 20, (float)y / 5 + 20, 0.5F)));
    int most = 0;
    for (int towards = MAX(-SIDE / 4, -y); towards < SIDE / 4; towards++) {
        const int touching = filled_around(carving, on_line_of_sight(x, y, towards));
        best = touching > most ? towards : best;
        most = MAX(most, touching);
    }
    const int length = most > 0 || may_float ? 1 + depth_in_body(&carving->front, x, y) : 0;
    const int furthest = MAX(best - length / 2, -y); /* not under the floor */
    for (int towards = furthest; towards < furthest + length; towards++) {
        fill(carving, on_line_of_sight(x, y, towards));
    }
    return length > 0;
}

/* Lumps grow outwards from the solid, a sweep at a time. What they cannot reach starts afresh. */
static void cover_the_rest(Carving *carving) {
    const Portrait *front = &carving->front;
    bool stuck = false;
    for (int sweep = 0; sweep <= MOST_SWEEPS; sweep++) {
        bool grew = false;
        for (int i = 0; i < front->sprite.width * front->sprite.height; i++) {
            const int x = front->left + i % front->sprite.width;
            const int y = front->bottom + i / front->sprite.width;
            if (!carving->covered[i] && portrait_shows_body(front, x, y)) {
                grew |= add_lump(carving, x, y, stuck || sweep == MOST_SWEEPS);
            }
        }
        stuck = !grew;
    }
}

/* A corner's normal points away from the filled cells near it, which rounds the steps off. */
static vec3s normal_at(const Carving *carving, Cell corner, vec3s face) {
    vec3s sum = glms_vec3_scale(face, 2);
    for (int i = 0; i < 64; i++) {
        const int step[3] = {i % 4 - 2, i / 4 % 4 - 2, i / 16 - 2};
        const Cell cell = {
            {corner.at[0] + step[0], corner.at[1] + step[1], corner.at[2] + step[2]}};
        const vec3s way = glms_vec3_adds(v3((float)step[0], (float)step[1], (float)step[2]), 0.5F);
        sum = glms_vec3_muladds(way, is_filled(carving, cell) ? -1 / glms_vec3_norm2(way) : 0, sum);
    }
    /* It must stay on the face's side, which is how a quad knows its front. */
    return glms_vec3_normalize(
        glms_vec3_muladds(face, fmaxf(0, 1 - glms_vec3_dot(sum, face)), sum));
}

/* Faces that the sprite does not show take the colour of their mirror images. */
static Material colour_at(const Carving *carving, vec3s at, vec3s normal) {
    const bool shown = normal.x - normal.y + normal.z * HEIGHT_SCALE > 0;
    const vec3s mirror = v3(!shown && normal.x < 0 ? -1 : 1, !shown && normal.y > 0 ? -1 : 1, 1);
    const Portrait *portrait = mirror.x < 0 && mirror.y < 0 ? &carving->back : &carving->front;
    const vec3s inside = glms_vec3_mul(glms_vec3_muladds(normal, -0.5F, at), mirror);
    const int body = pixels_under(portrait, inside, portrait_shows_body);
    Material material = inked;
    material.colour = glms_vec3_lerp(inked.colour, blank.colour,
                                     (float)(body - pixels_under(portrait, inside, is_ink)) / 2);
    return material;
}

static void add_face(const Carving *carving, Cell cell, int axis, int side, Mesh *mesh) {
    vec3s face = {{0}};
    face.raw[axis] = side ? 1 : -1;
    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        Cell corner = cell;
        corner.at[axis] += side;
        corner.at[(axis + 1) % 3] += i == 1 || i == 2;
        corner.at[(axis + 2) % 3] += i >= 2;
        const vec3s normal = normal_at(carving, corner, face);
        corners[i] = (Vertex){.position = corner_of(corner, 0),
                              .normal = normal,
                              .material = colour_at(carving, corner_of(corner, 0), normal)};
    }
    mesh_add_quad(mesh, corners);
}

Model *carve(const Specimen *specimen, const SpriteSet *sprites) {
    g_autofree Carving *carving = g_new0(Carving, 1);
    const Specimen reversed = specimen_reversed(specimen);
    g_auto(Portrait) front = portrait_of(specimen, sprites);
    g_auto(Portrait) back = portrait_of(&reversed, sprites);
    g_autofree uint8_t *covered =
        g_malloc0((size_t)front.sprite.width * (size_t)front.sprite.height + 1);
    carving->front = front;
    carving->back = back;
    carving->covered = covered;
    cut_down_box(carving, &specimen->object);
    cover_the_rest(carving);

    Model *model = model_new();
    for (int index = 0; index < CELLS; index++) {
        for (int face = 0; carving->filled[index] && face < 6; face++) {
            Cell beyond = cell_numbered(index);
            beyond.at[face / 2] += face % 2 ? 1 : -1;
            if (!is_filled(carving, beyond)) {
                add_face(carving, cell_numbered(index), face / 2, face % 2, &model->mesh);
            }
        }
    }
    model_end_part(model, 0);
    return model;
}
