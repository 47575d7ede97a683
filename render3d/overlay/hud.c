/* Lengths are in overlay_begin's layout units. */
#include "render3d/overlay/hud.h"

#include <string.h>

enum { MARGIN = 16, PANEL_HEIGHT = 60, ICON = 52, PAD = 4, RADIUS = 12 };
enum { CARRIED_WIDTH = PAD + SCENE_CARRIED * (ICON + PAD) };
enum { LARGE_TEXT = 28, SMALL_TEXT = 20, LINE = 28 };

static const Tint backing = {0x06060C, 0.82F};
static const Tint recess = {0xFFFFFF, 0.09F};
static const Tint bright = {0xF6F0E2, 1};
static const Tint gold = {0xFFD070, 1};
static const Tint moonlight = {0xA8C4FF, 1};

typedef struct {
    Overlay *overlay;
    Renderer *renderer;
    const Frame *frame;
    float unit;
    Box panel; /* the one being filled, in pixels */
} Hud;

static void open_panel(Hud *hud, float width, bool right, bool bottom) {
    const float u = hud->unit;
    Box box = {MARGIN * u, MARGIN * u, width * u, PANEL_HEIGHT * u};
    box.x = right ? (float)hud->frame->width - box.x - box.width : box.x;
    box.y = bottom ? (float)hud->frame->height - box.y - box.height : box.y;
    hud->panel = box;
    overlay_panel(hud->overlay, box, RADIUS * u, backing);
}

static void fill(const Hud *hud, Box box, float radius, Tint tint) {
    const float u = hud->unit;
    overlay_panel(
        hud->overlay,
        (Box){hud->panel.x + box.x * u, hud->panel.y + box.y * u, box.width * u, box.height * u},
        radius * u, tint);
}

static void icon(const Hud *hud, const char *model, float x, float size) {
    const float side = roundf(size * hud->unit);
    const Box box = {roundf(hud->panel.x + x * hud->unit),
                     roundf(hud->panel.y + (PANEL_HEIGHT - size) / 2 * hud->unit), side, side};
    overlay_image(hud->overlay, box,
                  renderer_icon(hud->renderer, model, hud->frame->quality, (int)side));
}

static void label(const Hud *hud, const char *text, float x, float y, float size) {
    overlay_text(hud->overlay, text, hud->panel.x + x * hud->unit, hud->panel.y + y * hud->unit,
                 size * hud->unit, bright);
}

static float width_of(const Hud *hud, const char *text, float size) {
    return overlay_text_width(hud->overlay, text, size * hud->unit) / hud->unit;
}

static void draw_counter(Hud *hud, const char *model, const char *text, bool bottom_right) {
    const float left = ICON + 3 * PAD;
    open_panel(hud, left + width_of(hud, text, LARGE_TEXT) + MARGIN, bottom_right, bottom_right);
    icon(hud, model, 2 * PAD, ICON);
    label(hud, text, left, (PANEL_HEIGHT - LARGE_TEXT) / 2.0F, LARGE_TEXT);
}

static void draw_clock(Hud *hud, const Status *status) {
    g_autofree char *day = g_strdup_printf("Day %d of %d", status->day, status->last_day);
    const float left = ICON + 2 * PAD;
    const float width = width_of(hud, day, SMALL_TEXT);
    open_panel(hud, left + width + MARGIN, true, false);
    icon(hud, status->night ? "moon" : "sun", 2 * PAD, ICON - 2 * PAD);
    label(hud, day, left, 11, SMALL_TEXT);
    fill(hud, (Box){left, 39, width, 8}, 4, recess);
    fill(hud, (Box){left, 39, glm_lerp(8, width, status->clock), 8}, 4,
         status->night ? moonlight : gold);
}

static void draw_carried(Hud *hud, const Status *status) {
    open_panel(hud, CARRIED_WIDTH, false, true);
    for (int i = 0; i < SCENE_CARRIED; i++) {
        const float x = (float)(PAD + i * (ICON + PAD));
        const bool drops_next = i == SCENE_CARRIED - 1 && status->carried[i].model;
        fill(hud, (Box){x, PAD, ICON, ICON}, RADIUS - PAD,
             drops_next ? (Tint){gold.hex, 0.4F} : recess);
        if (status->carried[i].model) {
            icon(hud, status->carried[i].model, x + PAD, ICON - 2 * PAD);
        }
    }
}

void hud_draw_status(Overlay *overlay, Renderer *renderer, const Frame *frame) {
    const Status *status = &frame->now->status;
    Hud hud = {overlay, renderer, frame,
               .unit = overlay_begin(overlay, frame->width, frame->height)};
    g_autofree char *lives = g_strdup_printf("%d", status->lives);
    g_autofree char *delivered = g_strdup_printf("%d / %d", status->delivered, status->wanted);
    draw_counter(&hud, frame->now->form, lives, false);
    draw_clock(&hud, status);
    draw_carried(&hud, status);
    draw_counter(&hud, "cauldron", delivered, true);
    if (frame->aids.wanted_charm && status->next_model) {
        const float width = width_of(&hud, "Wants", SMALL_TEXT) + ICON + MARGIN + 3 * PAD;
        hud.panel = (Box){hud.panel.x + hud.panel.width - width * hud.unit,
                          hud.panel.y - (PANEL_HEIGHT + 2 * PAD) * hud.unit, width * hud.unit,
                          hud.panel.height};
        overlay_panel(overlay, hud.panel, RADIUS * hud.unit, backing);
        label(&hud, "Wants", MARGIN, (PANEL_HEIGHT - SMALL_TEXT) / 2.0F, SMALL_TEXT);
        icon(&hud, status->next_model, width - ICON - PAD, ICON - 2 * PAD);
    }
}

void hud_draw_notice(Overlay *overlay, int width, int height, const char *text, NoticePlace place,
                     float opacity) {
    const float panel_unit = overlay_begin(overlay, width, height);
    const float u = overlay_reading_unit(overlay);
    const float size = SMALL_TEXT * u;
    g_auto(GStrv) lines = overlay_wrap(overlay, text, size, (float)width - 4 * MARGIN * u);
    const float count = (float)g_strv_length(lines);
    float widest = 0;
    for (char **line = lines; *line; line++) {
        widest = fmaxf(widest, overlay_text_width(overlay, *line, size));
    }
    const float x = ((float)width - widest) / 2;
    const bool lifted = place == NOTICE_ABOVE_PANELS ||
                        (place == NOTICE_BETWEEN_PANELS &&
                         x - MARGIN * u < (2 * MARGIN + CARRIED_WIDTH) * panel_unit);
    const float y = (float)height - LINE * count * u -
                    (float)(MARGIN + (lifted ? PANEL_HEIGHT + 2 * PAD : 0)) * panel_unit;
    overlay_panel(overlay,
                  (Box){x - MARGIN * u, y - 8 * u, widest + 2 * MARGIN * u, (LINE * count + 8) * u},
                  RADIUS * u, (Tint){backing.hex, 0.86F * opacity});
    for (int i = 0; lines[i]; i++) {
        overlay_text(overlay, lines[i], x, y + (float)i * LINE * u, size,
                     (Tint){bright.hex, opacity});
    }
}
