/* What the HUD covers. */
#include "render3d/gl/objects.h"
#include "render3d/overlay/hud.h"
#include "tests/support/drawing.h"

#include <criterion/criterion.h>

/* From above, the north door is under the caption. */
Test(hud, a_caption_lets_the_player_be_seen_through_it_and_hides_anything_else) {
    g_auto(Studio) studio = studio_open(320, 180, nullptr);
    override_with(studio.overrides, "lamp.model", "material m #ff0000 glow 1\nbox m 10 10 2");
    studio.frame.view = view_default(CAMERA_TOP);
    Overlay *overlay = overlay_new();
    float shown[2];
    for (int slot = 0; slot < 2; slot++) {
        Scene scene = empty_scene();
        g_strlcpy(scene.status.place, "The                    Hall", sizeof scene.status.place);
        g_strlcpy(scene.status.caption, "Go                    on", sizeof scene.status.caption);
        put_door(&scene.room, 4, NORTH, 0);
        put(&scene, SCENE_PLAYER_SLOT, "lamp", 0, 0, 2);
        put(&scene, slot, "lamp", 0, 68, 2);
        g_autofree uint8_t *bare = studio_shoot(&studio, &scene);
        Frame frame = studio.frame;
        frame.before = frame.now = &scene;
        hud_draw_status(overlay, studio.renderer, &frame);
        g_autofree uint8_t *picture = read_pixels(studio.width, studio.height);
        shown[slot] = (float)seen_at(&studio, picture, 0, 68, 3)[0] /
                      (float)seen_at(&studio, bare, 0, 68, 3)[0];
    }
    cr_expect(shown[SCENE_PLAYER_SLOT] > 0.6F && shown[1] < 0.3F, "%.2f, %.2f", shown[0], shown[1]);
    overlay_free(overlay);
}
