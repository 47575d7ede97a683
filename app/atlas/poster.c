#include "app/atlas/poster.h"

#include "app/atlas/canvas.h"
#include "app/files/output.h"
#include "app/progress.h"

/* The corners go across and then down. Their sizes are by eye, and grow with the castle. */
enum { CORNERS = 4, MARGIN = 56, GROWTH = 20, IDS_IN_ROW = 8, INDEX_SIZE = 24, INDEX_ROW = 38 };
enum { BORDER = 0x6C6246 };

static const float width_per_scale = 3200;
static const float best_aspect = 1.4F;

static GArray *title_of(const Chart *chart) {
    GArray *marks = sketch_new();
    g_autofree char *line =
        g_strdup_printf("A map of the %s: %d room%s", chart->profile->words.world,
                        chart->room_count, chart->room_count == 1 ? "" : "s");
    sketch_text(marks, MARK_TEXT, chart->profile->title, v2(0, 0), 120, sign_colours[SIGN_DOOR]);
    sketch_text(marks, MARK_TEXT, line, v2(9, 112), 36, DIM_INK);
    return marks;
}

/* Gives the y of the next heading. */
static float add_index_of(GArray *marks, const Chart *chart, Sign sign, float y) {
    sketch_text(marks, MARK_TEXT, sign_words(chart->profile, sign).meaning, v2(0, y), INDEX_SIZE,
                sign_colours[sign]);
    int count = 0;
    for (int id = 0; id < ROOM_IDS; id++) {
        if (chart->signs[id] >> sign & 1) {
            const int column = count++ % IDS_IN_ROW;
            y += column == 0 ? INDEX_ROW : 0;
            g_autofree char *text = g_strdup_printf("%02X", id);
            sketch_text(marks, MARK_TEXT, text, v2((float)column * 2.3F * INDEX_SIZE, y),
                        INDEX_SIZE, PALE_INK);
        }
    }
    return y + 1.6F * INDEX_ROW;
}

static GArray *index_of(const Chart *chart) {
    GArray *marks = sketch_new();
    float y = 0;
    for (Sign sign = SIGN_START; sign <= SIGN_HOME; sign++) {
        y = chart->all_signs >> sign & 1 ? add_index_of(marks, chart, sign, y) : y;
    }
    return marks;
}

static bool meets_any(const GArray *marks, const vec2s box[2]) {
    bool met = false;
    for (guint i = 0; i < marks->len && !met; i++) {
        vec2s other[2];
        mark_bounds(&g_array_index(marks, Mark, i), other);
        met = other[0].x < box[1].x && box[0].x < other[1].x && other[0].y < box[1].y &&
              box[0].y < other[1].y;
    }
    return met;
}

/* Adds a panel in that corner of the sheet, unless it would come near what is there. */
static bool add_corner(GArray *marks, const GArray *panel, float scale, const vec2s sheet[2],
                       int corner) {
    if (panel->len == 0) {
        return true;
    }
    vec2s box[2];
    sketch_bounds(panel, box);
    const vec2s by = v2(sheet[corner % 2].x - scale * box[corner % 2].x,
                        sheet[corner / 2].y - scale * box[corner / 2].y);
    box[0] = glms_vec2_muladds(glms_vec2_subs(box[0], GROWTH), scale, by);
    box[1] = glms_vec2_muladds(glms_vec2_adds(box[1], GROWTH), scale, by);
    if (meets_any(marks, box)) {
        return false;
    }
    sketch_add(marks, panel, scale, by);
    return true;
}

static void grow(vec2s box[2], float by) {
    box[0] = glms_vec2_subs(box[0], by);
    box[1] = glms_vec2_adds(box[1], by);
}

static void grow_towards_shape(vec2s sheet[2]) {
    const int axis = sheet[1].x - sheet[0].x > best_aspect * (sheet[1].y - sheet[0].y);
    sheet[0].raw[axis] -= GROWTH;
    sheet[1].raw[axis] += GROWTH;
}

/* A whole castle leaves the corners free. Round any other, the sheet grows until they are. */
static GArray *with_corners(const Chart *chart, float scale, vec2s sheet[2]) {
    GArray *panels[CORNERS] = {title_of(chart), signs_compass(&chart->lens),
                               signs_legend(chart->profile, chart->all_signs), index_of(chart)};
    GArray *marks = g_array_copy(chart->marks);
    for (int corner = 0; corner < CORNERS;) {
        const float own_scale = corner == 1 ? 2 * scale : scale;
        if (add_corner(marks, panels[corner], own_scale, sheet, corner)) {
            corner++;
        } else {
            g_array_set_size(marks, chart->marks->len);
            grow_towards_shape(sheet);
            corner = 0;
        }
    }
    for (int corner = 0; corner < CORNERS; corner++) {
        g_array_unref(panels[corner]);
    }
    return marks;
}

/* In short strips, since a shape can be no larger than 4,096 pixels. */
static void add_border(GArray *marks, vec2s size, float inset, float width) {
    const vec2s outer[2] = {v2(inset, inset), glms_vec2_subs(size, inset)};
    const int steps = (int)ceilf(fmaxf(size.x, size.y) / PLATE_WIDTH);
    for (int i = 0; i < 4 * steps; i++) {
        const int along = i % 2;
        const int far = i / 2 % 2;
        const int step = i / 4;
        vec2s points[4];
        for (int p = 0; p < 4; p++) {
            const int end = step + (p == 1 || p == 2);
            points[p].raw[along] = roundf(
                glm_lerp(outer[0].raw[along], outer[1].raw[along], (float)end / (float)steps));
            points[p].raw[!along] = outer[far].raw[!along] + (p < 2 ? 0 : far ? -width : width);
        }
        sketch_shape(marks, points, 4, BORDER);
    }
}

GArray *poster_lay_out(const Chart *chart, vec2s *size) {
    vec2s sheet[2];
    sketch_bounds(chart->marks, sheet);
    const float scale = glm_clamp((sheet[1].x - sheet[0].x) / width_per_scale, 0.5F, 2.75F);
    g_autoptr(GArray) loose = with_corners(chart, scale, sheet);
    grow(sheet, MARGIN * scale);
    const vec2s by = v2(-floorf(sheet[0].x), -floorf(sheet[0].y));
    *size = v2(ceilf(sheet[1].x + by.x), ceilf(sheet[1].y + by.y));
    GArray *marks = sketch_new();
    add_border(marks, *size, roundf(MARGIN * scale / 3), ceilf(2 * scale));
    sketch_add(marks, loose, 1, by);
    return marks;
}

bool poster_save(const char *path, const Chart *chart, Plates *plates, GError **error) {
    vec2s size;
    g_autoptr(GArray) marks = poster_lay_out(chart, &size);
    const Raster canvas = canvas_new((int)size.x, (int)size.y);
    g_autofree uint8_t *pixels = canvas.pixels;
    if (!pixels) {
        return fail(error, "%s: there is not enough memory for %dx%d pixels. Try an .html atlas",
                    path, canvas.width, canvas.height);
    }
    canvas_paint(&canvas, marks, plates);
    progress_show("Packing the picture", 1);
    return output_png(path, pixels, canvas.width, canvas.height, 3, error);
}
