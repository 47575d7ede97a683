#include "tests/support/likeness.h"

#include "emu/display.h"
#include "hook/pilot.h"
#include "hook/rooms.h"
#include "hook/sprites.h"
#include "render3d/model/fit.h"
#include "render3d/model/library.h"
#include "tests/support/drawing.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>
#include <stdio.h>

static double f1_of_ink(const uint8_t *picture, const Display *display, ShowsRoom shows_room) {
    int ours = 0;
    int theirs = 0;
    int both = 0;
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        const int x = i % SCREEN_WIDTH;
        const int y = i / SCREEN_WIDTH;
        const uint8_t *pixel = picture + (ptrdiff_t)3 * i;
        const int our_ink = (pixel[2] > 127) | (pixel[0] > 127) << 1 | (pixel[1] > 127) << 2;
        const int their_ink = display->colours[BORDER_HEIGHT + y][BORDER_WIDTH + x] % 8;
        if (shows_room(x, y)) {
            ours += our_ink != 0;
            theirs += their_ink != 0;
            both += our_ink != 0 && our_ink == their_ink;
        }
    }
    return 2.0 * both / (ours + theirs);
}

static int lowest_first(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

void expect_classic_likeness(Game *game, ShowsRoom shows_room, Likeness least) {
    const Profile *profile = game->profile;
    g_autoptr(GArray) rooms = rooms_decode(profile, game->spectrum.memory);
    g_auto(Studio) studio =
        studio_open(SCREEN_WIDTH, SCREEN_HEIGHT, sprites_decode(profile, game->spectrum.memory));
    g_autofree Display *display = g_new0(Display, 1);
    studio.frame.classic = true;
    double scores[QUALITY_COUNT][UINT8_MAX + 1];
    cr_assert(rooms->len > 1 && rooms->len <= G_N_ELEMENTS(scores[0]));
    for (guint i = 0; i < rooms->len; i++) {
        const uint8_t id = g_array_index(rooms, Room, i).id;
        visit_room(game, id);
        pilot_paint_tick(game, display);
        for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
            studio.frame.quality = quality;
            g_autofree uint8_t *picture = studio_shoot(&studio, &game->scene);
            scores[quality][i] = f1_of_ink(picture, display, shows_room);
            cr_expect_geq(scores[quality][i], least.worst, "%s, room %02X, %s: %.4f", profile->name,
                          id, quality_names[quality], scores[quality][i]);
        }
    }
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        qsort(scores[quality], rooms->len, sizeof(double), lowest_first);
        const double median = scores[quality][(rooms->len - 1) / 2];
        printf("%s, F1 of %u rooms at %s quality: worst %.4f, median %.4f\n", profile->name,
               rooms->len, quality_names[quality], scores[quality][0], median);
        cr_expect_geq(median, least.median, "%s: %.4f", profile->name, median);
    }
    fflush(stdout);
}

void expect_models_to_fit(const Game *game, const GArray *specimens,
                          float (*least_fit)(const SceneObject *object)) {
    g_autoptr(SpriteSet) sprites = sprites_decode(game->profile, game->spectrum.memory);
    cr_assert_gt(specimens->len, 0);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        g_autoptr(Model) model = nullptr;
        for (guint i = 0; i < specimens->len; i++) {
            const Specimen *specimen = &g_array_index(specimens, Specimen, i);
            const SceneObject *object = &specimen->object;
            if (i == 0 || strcmp(specimen[-1].object.model, object->model) != 0) {
                model_free(model);
                model = model_load(object->model, nullptr, quality);
            }
            const bool particles = model && model->parts->len == 0 && model->emitters->len > 0;
            const float score = !model      ? 0
                                : particles ? 1
                                            : fit_measure(model, specimen, sprites).score;
            cr_expect(model && score >= least_fit(object), "%s: %s (%d and %d) facing %s, %s: %.3f",
                      game->profile->name, object->model, object->graphic, specimen->part.graphic,
                      compass_name(object->facing), quality_names[quality], score);
        }
    }
}
