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
        fill(hud, (Box){x, PAD, ICON, ICON}, RADIUS - PAD, recess);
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
}

void hud_draw_notice(Overlay *overlay, int width, int height, const char *text, float opacity) {
    const float u = overlay_begin(overlay, width, height);
    const float text_width = overlay_text_width(overlay, text, SMALL_TEXT * u);
    const float x = ((float)width - text_width) / 2;
    const bool between_panels = x > (3 * MARGIN + CARRIED_WIDTH) * u;
    const float y =
        (float)height - (MARGIN + LINE + (between_panels ? 0 : PANEL_HEIGHT + 2 * PAD)) * u;
    overlay_panel(
        overlay,
        (Box){x - MARGIN * u, y - 8 * u, text_width + 2 * MARGIN * u, (SMALL_TEXT + 16) * u},
        RADIUS * u, (Tint){backing.hex, 0.8F * opacity});
    overlay_text(overlay, text, x, y, SMALL_TEXT * u, (Tint){bright.hex, opacity});
}

void hud_draw_sheet(Overlay *overlay, int width, int height, const char *text) {
    const float u = overlay_begin(overlay, width, height);
    const float size = SMALL_TEXT * u;
    const float gap = 2 * MARGIN * u;
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    const guint count = g_strv_length(lines);
    g_autofree const char **seconds = g_new0(const char *, count);
    float columns[2] = {0, 0};
    for (guint i = 0; i < count; i++) {
        char *tab = strchr(lines[i], '\t');
        if (tab) {
            *tab = '\0';
            seconds[i] = tab + 1;
            columns[0] = fmaxf(columns[0], overlay_text_width(overlay, lines[i], size) + gap);
            columns[1] = fmaxf(columns[1], overlay_text_width(overlay, seconds[i], size));
        }
    }
    Box box = {.width = columns[0] + columns[1] + 2 * gap,
               .height = (float)count * LINE * u + 1.5F * gap};
    box.x = ((float)width - box.width) / 2;
    box.y = ((float)height - box.height) / 2;
    overlay_panel(overlay, box, RADIUS * u, (Tint){backing.hex, 0.97F});
    for (guint i = 0; i < count; i++) {
        const float y = box.y + 0.85F * gap + (float)i * LINE * u;
        overlay_text(overlay, lines[i], box.x + gap, y, size, seconds[i] ? gold : moonlight);
        if (seconds[i]) {
            overlay_text(overlay, seconds[i], box.x + gap + columns[0], y, size, bright);
        }
    }
}
