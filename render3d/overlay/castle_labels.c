#include "render3d/overlay/castle_labels.h"

enum { TEXT = 15, ICON = 32, STEM = 26, LEAST_LABELLED = 100 };

static const Tint backing = {0x06060C, 0.8F};

static void draw_id(Overlay *overlay, const Frame *frame, const Sight *sight, float u,
                    bool picked) {
    g_autofree char *text = g_strdup_printf("%02X", sight->room->id);
    const float width = overlay_text_width(overlay, text, TEXT * u);
    const vec2s at = glms_vec2_sub(sight_pixel(sight, frame, v3(0, 0, 0)), (vec2s){{width / 2, 0}});
    overlay_panel(overlay, (Box){at.x - 5 * u, at.y - 2 * u, width + 10 * u, (TEXT + 4) * u}, 6 * u,
                  picked ? tint_gold : backing);
    overlay_text(overlay, text, at.x, at.y, TEXT * u,
                 picked ? (Tint){backing.hex, 1} : tint_bright);
}

/* A pin with his likeness on it, over his head. */
static void draw_pin(Overlay *overlay, Renderer *renderer, const Frame *frame, const Sight *sight,
                     float u) {
    const vec3s head = glms_vec3_add(
        world_position(sight->room, &sight->room->objects[SCENE_PLAYER_SLOT]), v3(0, 0, 30));
    const float x = sight_pixel(sight, frame, head).x;
    const float y = sight_pixel(sight, frame, head).y;
    const float side = roundf(ICON * u);
    const Box icon = {roundf(x - side / 2), roundf(y - STEM * u - side), side, side};
    overlay_panel(overlay, (Box){x - 1.5F * u, y - STEM * u, 3 * u, STEM * u}, u, tint_gold);
    overlay_panel(overlay, (Box){icon.x - 6 * u, icon.y - 6 * u, side + 12 * u, side + 12 * u},
                  side / 2 + 6 * u, tint_gold);
    overlay_panel(overlay, (Box){icon.x - 3 * u, icon.y - 3 * u, side + 6 * u, side + 6 * u},
                  side / 2 + 3 * u, (Tint){backing.hex, 1});
    overlay_image(overlay, icon,
                  renderer_icon(renderer, frame->now->form, frame->quality, (int)side));
}

void castle_labels_draw(Overlay *overlay, Renderer *renderer, const Frame *frame,
                        const Castle *castle, int aimed_at) {
    const float u = overlay_begin(overlay, frame->width, frame->height);
    g_autoptr(GArray) sights = castle_sights(castle, frame);
    const Sight *here = nullptr;
    for (guint i = 0; i < sights->len; i++) {
        const Sight *sight = &g_array_index(sights, Sight, i);
        if (sight->pixels > LEAST_LABELLED * u || sight->room->id == aimed_at) {
            draw_id(overlay, frame, sight, u, sight->room->id == aimed_at);
        }
        here = sight->room == castle->live ? sight : here;
    }
    if (here) {
        draw_pin(overlay, renderer, frame, here, u);
    }
}
