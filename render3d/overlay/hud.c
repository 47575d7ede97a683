/* Lengths are in overlay_begin's layout units. */
#include "render3d/overlay/hud.h"

#include "render3d/model/actors.h"

#include <string.h>

enum { MARGIN = 16, PANEL_HEIGHT = 60, ICON = 52, PAD = 4, RADIUS = 12 };
enum { CARRIED_WIDTH = PAD + SCENE_CARRIED * (ICON + PAD) };
enum { SMALL_ICON = ICON - 2 * PAD, GAUGE = 8, LEAST_GAUGE = 96 };
enum { LARGE_TEXT = 28, SMALL_TEXT = 20, LINE = 28 };

static const Tint backing = {0x06060C, 0.82F};
static const Tint recess = {0xFFFFFF, 0.09F};

typedef struct {
    Overlay *overlay;
    Renderer *renderer;
    const Frame *frame;
    float unit;
    Box panel; /* the one being filled, in pixels */
    int stacked[PANEL_CORNERS];
    float widest_on_top;
} Hud;

static void open_panel(Hud *hud, float width, PanelCorner corner) {
    const bool right = corner == TOP_RIGHT || corner == BOTTOM_RIGHT;
    const bool bottom = corner == BOTTOM_LEFT || corner == BOTTOM_RIGHT;
    const float u = hud->unit;
    const int inset = MARGIN + hud->stacked[corner]++ * (PANEL_HEIGHT + 2 * PAD);
    Box box = {MARGIN * u, (float)inset * u, width * u, PANEL_HEIGHT * u};
    box.x = right ? (float)hud->frame->width - box.x - box.width : box.x;
    box.y = bottom ? (float)hud->frame->height - box.y - box.height : box.y;
    hud->panel = box;
    hud->widest_on_top = fmaxf(hud->widest_on_top, bottom ? 0 : width);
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
    const char *name = strcmp(model, PANEL_PLAYER) == 0 ? hud->frame->now->form : model;
    overlay_image(hud->overlay, box,
                  renderer_icon(hud->renderer, name, hud->frame->quality, (int)side));
}

static void label(const Hud *hud, const char *text, float x, float y, float size) {
    overlay_text(hud->overlay, text, hud->panel.x + x * hud->unit, hud->panel.y + y * hud->unit,
                 size * hud->unit, tint_bright);
}

static float width_of(const Hud *hud, const char *text, float size) {
    return overlay_text_width(hud->overlay, text, size * hud->unit) / hud->unit;
}

static void draw_gauge(const Hud *hud, const StatusPanel *panel, float left, float width) {
    label(hud, panel->text, left, 11, SMALL_TEXT);
    const float y = *panel->text ? 39 : (PANEL_HEIGHT - GAUGE) / 2.0F;
    fill(hud, (Box){left, y, width, GAUGE}, GAUGE / 2.0F, recess);
    fill(hud, (Box){left, y, glm_lerp(GAUGE, width, glm_clamp_zo(panel->gauge)), GAUGE},
         GAUGE / 2.0F, (Tint){panel->gauge_colour, 1});
}

static void draw_row(const Hud *hud, const StatusPanel *panel, float left, int count) {
    for (int i = 0; i < count; i++) {
        const float x = left + (float)(i * (SMALL_ICON + PAD));
        if (*panel->row[i]) {
            icon(hud, panel->row[i], x, SMALL_ICON);
        } else {
            fill(hud, (Box){x, 2 * PAD, SMALL_ICON, SMALL_ICON}, RADIUS - PAD, recess);
        }
    }
}

/* A count is large beside a large icon. Words with a gauge or a row are small. */
static void draw_panel(Hud *hud, const StatusPanel *panel) {
    int count = 0;
    while (count < PANEL_ROW && panel->row[count]) {
        count++;
    }
    const bool large = !panel->gauge_colour && count == 0;
    const float size = large ? LARGE_TEXT : SMALL_TEXT;
    const float icon_size = large ? ICON : SMALL_ICON;
    const float middle =
        fmaxf(width_of(hud, panel->text, size), panel->gauge_colour ? LEAST_GAUGE : 0);
    if (!panel->icon && middle == 0 && count == 0) {
        return;
    }
    const float left = panel->icon ? ICON + (large ? 3 : 2) * PAD : middle > 0 ? MARGIN : 0;
    const float row_left = left + middle + 2 * PAD;
    open_panel(
        hud, count ? row_left + (float)(count * (SMALL_ICON + PAD) + PAD) : left + middle + MARGIN,
        panel->corner);
    if (panel->icon) {
        icon(hud, panel->icon, 2 * PAD, icon_size);
    }
    if (panel->gauge_colour) {
        draw_gauge(hud, panel, left, middle);
    } else {
        label(hud, panel->text, left, (PANEL_HEIGHT - size) / 2, size);
    }
    draw_row(hud, panel, row_left, count);
}

static void draw_carried(Hud *hud, const Status *status) {
    open_panel(hud, (float)(PAD + status->pockets * (ICON + PAD)), BOTTOM_LEFT);
    for (int i = 0; i < MIN(status->pockets, SCENE_CARRIED); i++) {
        const float x = (float)(PAD + i * (ICON + PAD));
        const bool drops_next = i == status->pockets - 1 && status->carried[i].model;
        fill(hud, (Box){x, PAD, ICON, ICON}, RADIUS - PAD,
             drops_next ? (Tint){tint_gold.hex, 0.4F} : recess);
        if (status->carried[i].model) {
            icon(hud, status->carried[i].model, x + PAD, SMALL_ICON);
        }
    }
}

/* 1, falling as the player comes under that box, which is in pixels. */
static float opacity_over_player(const Frame *frame, Box box) {
    static const float chest = 12, faintest = 0.35F; /* by eye */
    const RoomPlan plan = room_plan(&frame->now->room);
    const vec3s at =
        actor_between(frame->before, frame->now, SCENE_PLAYER_SLOT, frame->blend).position;
    const vec4s viewport = {{0, 0, (float)frame->width, (float)frame->height}};
    const float aspect = viewport.z / viewport.w;
    const Shot shot = frame->shot ? *frame->shot : shot_for(&frame->view, &plan, at, aspect);
    const vec3s pixel = glms_project(v3(at.x, at.y, at.z + chest),
                                     camera_for(&shot, &plan, aspect).to_clip, viewport);
    const float apart =
        fmaxf(fabsf(pixel.x - box.x - box.width / 2) - box.width / 2,
              fabsf(viewport.w - pixel.y - box.y - box.height / 2) - box.height / 2);
    return frame->view.kind == CAMERA_FIRST_PERSON
               ? 1
               : fminf(fmaxf(apart / (0.05F * viewport.w), faintest), 1);
}

/* At the top, since notices have the foot: between the panels if it fits, or else under them. */
static void draw_words(const Hud *hud, const Status *status) {
    const char *const lines[] = {status->place, status->caption};
    const float u = hud->unit;
    const float across = (float)hud->frame->width / u;
    const float widest =
        fmaxf(width_of(hud, lines[0], SMALL_TEXT), width_of(hud, lines[1], SMALL_TEXT));
    if (widest == 0) {
        return;
    }
    const float shrink = fminf((across - 4 * MARGIN) / widest, 1);
    const float width = widest * shrink + 2 * MARGIN;
    const bool between = width + 2 * (hud->widest_on_top + MARGIN + PAD) <= across;
    const int above = between ? 0 : MAX(hud->stacked[TOP_LEFT], hud->stacked[TOP_RIGHT]);
    const int count = (*lines[0] != 0) + (*lines[1] != 0);
    float y = (float)(MARGIN + above * (PANEL_HEIGHT + 2 * PAD));
    const Box box = {(across - width) / 2 * u, y * u, width * u, (float)(count * LINE + PAD) * u};
    const float opacity = opacity_over_player(hud->frame, box);
    overlay_panel(hud->overlay, box, RADIUS * u, (Tint){backing.hex, backing.alpha * opacity});
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const float size = SMALL_TEXT * shrink;
        overlay_text(hud->overlay, lines[i], (across - width_of(hud, lines[i], size)) / 2 * u,
                     (y + 1.5F * PAD) * u, size * u,
                     (Tint){(i == 0 ? tint_gold : tint_bright).hex, opacity});
        y += *lines[i] ? LINE : 0;
    }
}

void hud_draw_status(Overlay *overlay, Renderer *renderer, const Frame *frame) {
    const Status *status = &frame->now->status;
    Hud hud = {overlay, renderer, frame,
               .unit = overlay_begin(overlay, frame->width, frame->height)};
    if (status->pockets > 0) {
        draw_carried(&hud, status);
    }
    for (int i = 0; i < STATUS_PANELS; i++) {
        if (!status->panels[i].hint || frame->aids.wanted_charm) {
            draw_panel(&hud, &status->panels[i]);
        }
    }
    draw_words(&hud, status);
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
                     (Tint){tint_bright.hex, opacity});
    }
}
