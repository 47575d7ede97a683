#include "app/atlas/page.h"

#include "app/atlas/page_data.h"
#include "app/files/output.h"

#include <stb_image_write.h>
#include <string.h>

/* stb keeps colour at full resolution above 90, which doubles the size and the time. */
enum { JPEG_QUALITY = 80, OUTLINE_STEP = 4, STRIPS = PLATE_COLUMNS / OUTLINE_STEP };

/* The rows that a room fills in each upright strip of its plate, and in all of them. */
typedef struct {
    int top[STRIPS], bottom[STRIPS]; /* the bottom is 0 in an empty strip */
    int left, width, first_row, height;
} Outline;

static Outline outline_of(const uint8_t *plate) {
    Outline outline = {.left = PLATE_COLUMNS, .first_row = PLATE_ROWS};
    int right = 0;
    for (int y = 0; y < PLATE_ROWS; y++) {
        for (int strip = 0; strip < STRIPS; strip++) {
            const int x = strip * OUTLINE_STEP;
            if (plate[(y * PLATE_COLUMNS + x + OUTLINE_STEP / 2) * PLATE_CHANNELS + 3]) {
                outline.top[strip] = outline.bottom[strip] ? outline.top[strip] : y;
                outline.bottom[strip] = y + 1;
                outline.left = MIN(outline.left, x);
                right = MAX(right, x + OUTLINE_STEP);
                outline.first_row = MIN(outline.first_row, y);
                outline.height = y + 1 - outline.first_row;
            }
        }
    }
    outline.width = right - outline.left;
    return right ? outline : (Outline){.width = 1, .height = 1};
}

static void append_bytes(void *string, void *data, int size) {
    g_string_append_len(string, data, size);
}

/* Of the box round its outline, in base 64. */
static char *jpeg_of(const uint8_t *plate, const Outline *outline) {
    const size_t stride = (size_t)outline->width * PLATE_CHANNELS;
    g_autofree uint8_t *cropped = g_malloc(stride * (size_t)outline->height);
    for (int y = 0; y < outline->height; y++) {
        memcpy(cropped + (size_t)y * stride,
               plate + ((outline->first_row + y) * PLATE_COLUMNS + outline->left) * PLATE_CHANNELS,
               stride);
    }
    g_autoptr(GString) jpeg = g_string_new(nullptr);
    stbi_write_jpg_to_func(append_bytes, jpeg, outline->width, outline->height, PLATE_CHANNELS,
                           cropped, JPEG_QUALITY);
    return g_base64_encode((const guchar *)jpeg->str, jpeg->len);
}

/* Along the top, and back along the bottom. */
static void append_outline(GString *svg, const Outline *outline) {
    for (int i = 0; i < 2 * STRIPS; i++) {
        const int strip = i < STRIPS ? i : 2 * STRIPS - 1 - i;
        if (outline->bottom[strip]) {
            g_string_append_printf(svg, "%d,%d ", strip * OUTLINE_STEP + OUTLINE_STEP / 2,
                                   i < STRIPS ? outline->top[strip] : outline->bottom[strip]);
        }
    }
}

/* A JPEG has no alpha, so the outline cuts it out. That is also what is clicked, and what glows. */
static void append_room(GString *svg, const Mark *mark, const uint8_t *plate) {
    const int id = mark->room->id;
    const Outline outline = outline_of(plate);
    g_autofree char *jpeg = jpeg_of(plate, &outline);
    g_string_append_printf(svg,
                           "<a id='r0x%02X' href='#0x%02X' class='room' tabindex='-1' "
                           "transform='translate(%.0f %.0f) scale(%g)'><title>Room 0x%02X</title>"
                           "<clipPath id='c%d'><use href='#o%d'/></clipPath>"
                           "<polygon id='o%d' points='",
                           id, id, mark->points[0].x, mark->points[0].y, 1.0 / PLATE_DETAIL, id, id,
                           id, id);
    append_outline(svg, &outline);
    g_string_append_printf(svg,
                           "'/><image clip-path='url(#c%d)' x='%d' y='%d' width='%d' height='%d' "
                           "href='data:image/jpeg;base64,%s'/></a>\n",
                           id, outline.left, outline.first_row, outline.width, outline.height,
                           jpeg);
}

static void append_shape(GString *svg, const Mark *mark) {
    g_string_append_printf(svg, "<path fill='#%06X' d='M", mark->colour);
    for (int i = 0; i < mark->count; i++) {
        g_string_append_printf(svg, "%.1f %.1f ", mark->points[i].x, mark->points[i].y);
    }
    g_string_append(svg, "z'/>\n");
}

static void append_text(GString *svg, const Mark *mark) {
    g_autofree char *text = g_markup_escape_text(mark->text, -1);
    g_string_append_printf(
        svg, "<text fill='#%06X' x='%.1f' y='%.1f' font-size='%g' text-anchor='%s'>%s</text>\n",
        mark->colour, mark->points[0].x, mark->points[0].y, mark->size,
        mark->kind == MARK_TEXT ? "start" : "middle", text);
}

static char *svg_of(const GArray *marks, Plates *plates) {
    vec2s box[2];
    sketch_bounds(marks, box);
    GString *svg = g_string_new(nullptr);
    g_string_append_printf(svg, "<svg viewBox='%.0f %.0f %.0f %.0f'>\n", box[0].x - 1, box[0].y - 1,
                           box[1].x - box[0].x + 2, box[1].y - box[0].y + 2);
    for (guint i = 0; i < marks->len; i++) {
        const Mark *mark = &g_array_index(marks, Mark, i);
        switch (mark->kind) {
        case MARK_SHAPE: append_shape(svg, mark); break;
        case MARK_ROOM: append_room(svg, mark, plates_draw(plates, mark->room)); break;
        default: append_text(svg, mark);
        }
    }
    return g_string_free(g_string_append(svg, "</svg>"), FALSE);
}

static char *text_of(const char *asset) {
    g_autoptr(GBytes) bytes = asset_read(asset);
    return g_strdup(g_bytes_get_data(bytes, nullptr));
}

/* The template's gaps are names between two @ signs. What fills them is not looked at again. */
static GBytes *fill_in(const char *template, GHashTable *fillings) {
    g_auto(GStrv) pieces = g_strsplit(template, "@", -1);
    GString *page = g_string_new(nullptr);
    for (int i = 0; pieces[i]; i++) {
        g_string_append(page, i % 2 ? g_hash_table_lookup(fillings, pieces[i]) : pieces[i]);
    }
    return g_string_free_to_bytes(page);
}

bool page_save(const char *path, const Chart *chart, Plates *plates, GError **error) {
    g_autoptr(GArray) legend = signs_legend(chart->profile, chart->all_signs);
    g_autoptr(GArray) compass = signs_compass(&chart->lens);
    g_autoptr(GHashTable) fillings =
        g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, g_free);
    g_hash_table_insert(fillings, "title", g_markup_escape_text(chart->profile->title, -1));
    g_hash_table_insert(fillings, "world", g_strdup(chart->profile->words.world));
    g_hash_table_insert(fillings, "item", g_strdup(chart->profile->words.item));
    g_hash_table_insert(fillings, "style", text_of("atlas/page.css"));
    g_hash_table_insert(fillings, "script", text_of("atlas/page.js"));
    g_hash_table_insert(fillings, "rooms", page_data(chart));
    g_hash_table_insert(fillings, "map", svg_of(chart->marks, plates));
    g_hash_table_insert(fillings, "legend", svg_of(legend, plates));
    g_hash_table_insert(fillings, "compass", svg_of(compass, plates));
    g_autofree char *template = text_of("atlas/page.html");
    g_autoptr(GBytes) page = fill_in(template, fillings);
    return output_bytes(path, page, error);
}
